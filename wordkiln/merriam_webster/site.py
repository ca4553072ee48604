"""Fetching pages from the dictionary's site, as far as its robots.txt allows."""

from functools import cached_property
from urllib.parse import quote, urlsplit

from wordkiln.encoding import to_text
from wordkiln.merriam_webster import pages
from wordkiln.merriam_webster.evidence import Evidence, UndecidedError
from wordkiln.net import RefusedError, UnreachableError
from wordkiln.net.client import PRODUCT, PoliteClient
from wordkiln.net.robots import Robots

ADDRESS = "https://www.merriam-webster.com"


class Site:
    def __init__(self, client: PoliteClient) -> None:
        self._client = client

    def ask(self, word: str) -> list[Evidence]:
        reply = self._client.get(f"dictionary/{quote(word, safe='')}", self._obey_robots)
        if reply.status not in (200, 404):
            raise UndecidedError(f"the site answered with HTTP {reply.status}")
        return pages.parse(word, reply.body, reply.path, reply.status)

    def _obey_robots(self, url: str) -> None:
        parts = urlsplit(url)
        path = f"{parts.path}?{parts.query}" if parts.query else parts.path
        if not self._robots.allows(path):
            raise RefusedError(f"the robots.txt of {self._client.host} disallows {path!r}")
        self._client.delay = max(self._client.delay, self._robots.crawl_delay)

    @cached_property
    def _robots(self) -> Robots:
        try:
            reply = self._client.get("/robots.txt")
        except UnreachableError as error:
            raise RefusedError(f"robots.txt cannot be read, as {error}") from None
        if reply.status >= 400:  # The client raises other errors, so this means there is no file.
            return Robots()
        return Robots.parse(to_text(reply.body, errors="replace"), PRODUCT)
