"""A client for dictionary services. It names itself, paces its requests and stops if refused.

An address may hold a key, so no message here quotes an address, a reply or a library's error.
"""

import os
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urljoin, urlsplit

import requests

from wordkiln import __version__
from wordkiln.errors import UsageError
from wordkiln.net import RefusedError, UnreachableError
from wordkiln.net.retries import retry_if_busy, with_retries

PRODUCT = "Wordkiln"
CONTACT = "WORDKILN_CONTACT"
MAX_BYTES = 8 << 20
MAX_REDIRECTS = 5

_CHALLENGE = re.compile(
    rb"<title>\s*(just a moment|attention required|access denied|pardon our interruption)"
    rb"|cf[-_]chl|challenge-(form|running|error)|px-captcha|captcha-delivery"
    rb"|verify(ing)? (that )?you are (a )?human|enable javascript and cookies to continue",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Reply:
    status: int
    path: str  # after any redirects
    headers: Mapping[str, str]
    body: bytes


def base_address(variable: str, default: str) -> str:
    """A service's base address, which an environment variable may replace."""
    address = os.environ.get(variable, "").strip() or default
    if not re.fullmatch(r"https?://([\w.-]+|\[[\da-fA-F:]+\])(:\d+)?(/[^\s?#]*)?", address):
        raise UsageError(f"{variable} is no http or https address; mend or unset it")
    return address.rstrip("/")


def contact() -> str:
    """Give the user's contact details, cleaned for the User-Agent header. They may be empty."""
    return "; ".join(re.findall(r"[!-~]+", os.environ.get(CONTACT, "")))


def is_challenge(body: bytes) -> bool:
    """Whether a page is a test for bots, and not a dictionary entry that quotes such a test."""
    is_entry = b"left-content" in body or body.lstrip().startswith((b"[", b"{"))
    return not is_entry and bool(_CHALLENGE.search(body))


class PoliteClient:
    """Requests to one site, `delay` seconds apart. The pause doubles before each retry."""

    def __init__(
        self,
        base: str,
        *,
        delay: float,
        timeout: float = 30.0,
        attempts: int = 4,
        longest_pause: float = 600.0,
        notify: Callable[[str], None] = lambda message: None,
    ) -> None:
        self.base, self.delay = base, delay
        self.host = urlsplit(base).netloc
        self._timeout, self._attempts, self._longest_pause = timeout, attempts, longest_pause
        self._notify = notify
        self._last_reply = -float("inf")
        self._session = requests.Session()
        about = "; ".join(filter(None, ["word-game dictionary compiler", contact()]))
        self._session.headers["User-Agent"] = f"{PRODUCT}/{__version__} ({about})"

    def get(self, path: str, before_each: Callable[[str], None] = lambda url: None) -> Reply:
        """Fetch a path under the base. `before_each` sees every request, and raises to stop it."""
        url = urljoin(self.base + "/", path)
        for _ in range(MAX_REDIRECTS + 1):
            reply = self._get_with_retries(url, before_each)
            if not (300 <= reply.status < 400 and "Location" in reply.headers):
                return reply
            try:
                url = urljoin(url, reply.headers["Location"])
            except ValueError:
                raise UnreachableError(f"{self.host} redirects to no valid address") from None
            if urlsplit(url)[:2] != urlsplit(self.base)[:2]:
                raise UnreachableError(f"{self.host} redirects to another site")
        raise UnreachableError(f"{self.host} redirects in a circle")

    def _get_with_retries(self, url: str, before_each: Callable[[str], None]) -> Reply:
        def attempt() -> Reply:
            before_each(url)
            time.sleep(max(0.0, self._last_reply + self.delay - time.monotonic()))
            try:
                reply = self._get_once(url)
            finally:
                self._last_reply = time.monotonic()
            self._stop_if_refused(reply)
            retry_if_busy(reply.status, reply.headers)
            return reply

        return with_retries(
            attempt,
            self.host,
            first_pause=2 * self.delay,
            attempts=self._attempts,
            longest_pause=self._longest_pause,
            notify=self._notify,
        )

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
            raise RefusedError(f"{self.host} refused the request with HTTP {reply.status}")
