"""An HTTP client for other people's services: it names itself, waits its turn and takes a no.

An address may hold a key, so no message here quotes an address, a reply or a library's error.
"""

import os
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urljoin, urlsplit

import requests
import urllib3

from wordkiln import __version__
from wordkiln.errors import SourceError, UsageError

PRODUCT = "Wordkiln"
MAX_BYTES = 8 << 20
MAX_REDIRECTS = 5

_CHALLENGE = re.compile(
    rb"<title>\s*(just a moment|attention required|access denied|pardon our interruption)"
    rb"|cf[-_]chl|challenge-(form|running|error)|px-captcha|captcha-delivery"
    rb"|verify(ing)? (that )?you are (a )?human|enable javascript and cookies to continue",
    re.IGNORECASE,
)


class RefusedError(SourceError):
    """The service does not want these requests. Send it no more."""


class UnreachableError(SourceError):
    """One request failed at every attempt. Another may still succeed."""


@dataclass(frozen=True)
class Reply:
    status: int
    path: str  # after any redirects
    headers: Mapping[str, str]
    body: bytes


def address_of(variable: str, default: str) -> str:
    """A service's base address, which an environment variable may replace."""
    address = os.environ.get(variable, "").strip() or default
    if not re.fullmatch(r"https?://([\w.-]+|\[[\da-fA-F:]+\])(:\d+)?(/[^\s?#]*)?", address):
        raise UsageError(f"{variable} is no http or https address; mend or unset it")
    return address.rstrip("/")


def is_challenge(body: bytes) -> bool:
    """Whether a page tests for a human. A dictionary's own pages may quote the same phrases."""
    is_entry = b"left-content" in body or body.lstrip().startswith((b"[", b"{"))
    return not is_entry and bool(_CHALLENGE.search(body))


class PoliteClient:
    def __init__(
        self,
        base: str,
        *,
        delay: float,
        timeout: float = 30.0,
        attempts: int = 4,
        longest_wait: float = 600.0,
        notify: Callable[[str], None] = lambda message: None,
    ) -> None:
        self.base, self.delay = base, delay
        self.host = urlsplit(base).netloc
        self._timeout, self._attempts, self._longest_wait = timeout, attempts, longest_wait
        self._notify = notify
        self._last_reply = -float("inf")
        self._session = requests.Session()
        contact = os.environ.get("WORDKILN_CONTACT", "").encode("ascii", "ignore").decode()
        about = "; ".join(filter(None, ["word-game dictionary compiler", *contact.split()]))
        self._session.headers["User-Agent"] = f"{PRODUCT}/{__version__} ({about})"

    def get(self, path: str, before_each: Callable[[str], None] = lambda url: None) -> Reply:
        """Fetch a path under the base. `before_each` sees every request, and may veto it."""
        url = urljoin(self.base + "/", path)
        for _ in range(MAX_REDIRECTS + 1):
            reply = self._get_patiently(url, before_each)
            if not (300 <= reply.status < 400 and "Location" in reply.headers):
                return reply
            try:
                url = urljoin(url, reply.headers["Location"])
            except ValueError:
                raise UnreachableError(f"{self.host} redirects to no valid address") from None
            if urlsplit(url)[:2] != urlsplit(self.base)[:2]:
                raise UnreachableError(f"{self.host} redirects to another site")
        raise UnreachableError(f"{self.host} redirects in a circle")

    def _get_patiently(self, url: str, before_each: Callable[[str], None]) -> Reply:
        for attempt in range(1, self._attempts + 1):
            before_each(url)
            time.sleep(max(0.0, self._last_reply + self.delay - time.monotonic()))
            reply, asked_wait = None, 0.0
            try:
                reply = self._get_once(url)
            except (requests.Timeout, urllib3.exceptions.TimeoutError, TimeoutError):
                problem = "took too long to answer"
            except requests.ConnectionError:
                problem = "cannot be reached"
            except (requests.RequestException, urllib3.exceptions.HTTPError, ValueError):
                problem = "sent a broken or cut-off reply"
            self._last_reply = time.monotonic()
            if reply:
                self._stop_if_refused(reply)
                if reply.status not in (408, 429) and reply.status < 500:
                    return reply
                problem = f"answered with status {reply.status}"
                asked_wait = _seconds_to_wait(reply.headers.get("Retry-After", ""))
            is_last = attempt == self._attempts
            if asked_wait > self._longest_wait or (is_last and asked_wait):
                raise RefusedError(f"{self.host} asks for a pause of {asked_wait:,.0f} s")
            if is_last and reply and reply.status == 429:
                raise RefusedError(f"{self.host} keeps answering that there are too many requests")
            if not is_last:
                wait = max(asked_wait, self.delay * 2**attempt)
                self._notify(f"{self.host} {problem}; trying again in {wait:.0f} s")
                time.sleep(wait)
        raise UnreachableError(f"{self.host} {problem}")

    def _get_once(self, url: str) -> Reply:
        deadline = time.monotonic() + self._timeout
        request = self._session.prepare_request(requests.Request("GET", url))
        settings: Any = self._session.merge_environment_settings(url, {}, True, None, None)
        # The adapter, unlike the session, reads no body and follows no redirect by itself.
        with self._session.get_adapter(url).send(
            request, timeout=self._timeout, **settings
        ) as sent:
            body = bytearray()
            while chunk := sent.raw.read1(1 << 16, decode_content=True):
                body += chunk
                if time.monotonic() > deadline:  # The timeout above misses a reply that trickles.
                    raise TimeoutError
                if len(body) > MAX_BYTES:
                    raise UnreachableError(f"{self.host} sent more than {MAX_BYTES >> 20} MB")
            return Reply(sent.status_code, urlsplit(url).path, sent.headers, bytes(body))

    def _stop_if_refused(self, reply: Reply) -> None:
        is_marked = "cf-mitigated" in reply.headers or "x-amzn-waf-action" in reply.headers
        if is_marked or is_challenge(reply.body):
            raise RefusedError(f"{self.host} answered with a bot challenge")
        if reply.status in (401, 402, 403, 451):
            raise RefusedError(f"{self.host} refused the request with status {reply.status}")


def _seconds_to_wait(retry_after: str) -> float:
    if re.fullmatch(r"\s*\d+(\.\d+)?\s*", retry_after):
        return float(retry_after)
    try:
        moment = parsedate_to_datetime(retry_after)
    except ValueError:
        return 0.0
    moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return max(0.0, (moment - datetime.now(UTC)).total_seconds())
