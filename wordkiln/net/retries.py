"""Trying a request again after a fault that may pass.

An address may hold a key, so no message here quotes an address, a reply or a library's error.
"""

import math
import re
import time
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import TypeVar

import requests
import urllib3

from wordkiln.errors import SourceError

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
_ANY_FAULT = tuple(kind for kinds in _FAULTS for kind in kinds)


class RefusedError(SourceError):
    """The service does not want these requests. Send it no more."""


class UnreachableError(SourceError):
    """One request failed at every attempt. Another may still succeed."""


class _BusyError(Exception):
    def __init__(self, status: int, asked_pause: float) -> None:
        self.status, self.asked_pause = status, asked_pause


def retry_if_busy(status: int, headers: Mapping[str, str]) -> None:
    """End an attempt of `with_retries` if its reply means that a later one may succeed."""
    if status in (408, 429) or status >= 500:
        raise _BusyError(status, _seconds_to_wait(headers.get("Retry-After", "")))


def with_retries(
    attempt: Callable[[], Result],
    host: str,
    *,
    pauses: Sequence[float],
    longest_pause: float,
    notify: Callable[[str], None],
) -> Result:
    """Call `attempt` until it succeeds: at once, and again after each of `pauses`, in seconds.

    `Retry-After` lengthens a pause. If it asks for more than `longest_pause`, that is a refusal.
    """
    _refuse_old_urllib3()
    for pause in (*pauses, None):
        status, asked_pause = None, 0.0
        try:
            return attempt()
        except _BusyError as busy:
            status, asked_pause = busy.status, busy.asked_pause
            problem = f"answered with HTTP {status}"
        except _ANY_FAULT as fault:
            problem = next(text for kinds, text in _FAULTS.items() if isinstance(fault, kinds))
        if pause is None or asked_pause > longest_pause:
            break
        pause = max(pause, asked_pause)
        notify(f"{host} {problem}; trying again in {math.ceil(pause)} s")
        time.sleep(pause)
    if asked_pause:
        raise RefusedError(f"{host} asks for a pause of {asked_pause:,.0f} s")
    if status == 429:
        raise RefusedError(f"{host} keeps answering that there are too many requests")
    raise UnreachableError(f"{host} {problem}")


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
