"""Trying a request again after a fault that may pass.

An address may hold a key, so no message here quotes an address, a reply or a library's error.
"""

import math
import re
import time
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from itertools import chain
from typing import NoReturn, TypeVar

import requests
import tenacity
import urllib3

from wordkiln.errors import SourceError
from wordkiln.net import RefusedError, UnreachableError

Result = TypeVar("Result")

# What to say of a host after each kind of fault. The first row that fits is used.
_FAULTS: dict[tuple[type[Exception], ...], str] = {
    (requests.Timeout, urllib3.exceptions.TimeoutError, TimeoutError): "took too long to answer",
    (requests.exceptions.SSLError,): "cannot be reached (no secure connection)",
    (requests.ConnectionError,): "cannot be reached (no connection)",
    (requests.exceptions.InvalidURL, requests.exceptions.InvalidSchema): (
        "cannot be reached (its address, or that of your proxy, cannot be used)"
    ),
    (requests.RequestException, urllib3.exceptions.HTTPError, ValueError): (
        "sent a broken or cut-off reply"
    ),
}


class _BusyError(Exception):
    """The server's status says that a later attempt may succeed."""

    def __init__(self, status: int, asked_pause: float) -> None:
        self.status, self.asked_pause = status, asked_pause


def retry_if_busy(status: int, headers: Mapping[str, str]) -> None:
    """Make `with_retries` try again if this reply says that the server is busy."""
    if status in (408, 429) or status >= 500:
        raise _BusyError(status, _seconds_to_wait(headers.get("Retry-After", "")))


def with_retries(
    attempt: Callable[[], Result],
    host: str,
    *,
    first_pause: float,
    longest_pause: float,
    notify: Callable[[str], None],
    attempts: int = 4,
) -> Result:
    """Call `attempt` until it succeeds, doubling the pause between calls. Pauses are in seconds.

    `Retry-After` lengthens a pause. If it asks for more than `longest_pause`, that is a refusal.
    """

    def give_up(state: tenacity.RetryCallState) -> NoReturn:
        problem, asked = _fault_of(state)
        if asked:
            raise RefusedError(f"{host} asks for a pause of {asked:,.0f} s")
        if problem.endswith("HTTP 429"):
            raise RefusedError(f"{host} keeps answering that there are too many requests")
        raise UnreachableError(f"{host} {problem}")

    _refuse_old_urllib3()
    backoff = tenacity.wait_exponential(first_pause)
    return tenacity.Retrying(
        retry=tenacity.retry_if_exception_type((_BusyError, *chain(*_FAULTS))),
        stop=lambda state: state.attempt_number == attempts or _fault_of(state)[1] > longest_pause,
        wait=lambda state: max(backoff(state), _fault_of(state)[1]),
        sleep=time.sleep,
        before_sleep=lambda state: notify(
            f"{host} {_fault_of(state)[0]}; trying again in {math.ceil(state.upcoming_sleep)} s"
        ),
        retry_error_callback=give_up,
    )(attempt)


def _fault_of(state: tenacity.RetryCallState) -> tuple[str, float]:
    """Describe why the last attempt failed, and give the pause that the server asked for."""
    fault = state.outcome and state.outcome.exception()
    if isinstance(fault, _BusyError):
        return f"answered with HTTP {fault.status}", fault.asked_pause
    return next(text for kinds, text in _FAULTS.items() if isinstance(fault, kinds)), 0.0


def _refuse_old_urllib3() -> None:
    """requests accepts versions that lack `read1`, or that take a cut-off reply for a whole one."""
    if not hasattr(urllib3.HTTPResponse, "read1"):
        raise SourceError(
            "the installed urllib3 is older than 2.2, which Wordkiln needs; "
            "run `python -m pip install --upgrade urllib3`"
        )


def _seconds_to_wait(retry_after: str) -> float:
    """The header holds either a number of seconds or a date."""
    if re.fullmatch(r"\s*\d+(\.\d+)?\s*", retry_after):
        return float(retry_after)
    try:
        moment = parsedate_to_datetime(retry_after)
    except (ValueError, OverflowError):
        return 0.0
    moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return max(0.0, (moment - datetime.now(UTC)).total_seconds())
