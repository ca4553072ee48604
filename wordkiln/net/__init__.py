"""HTTP: `client` asks dictionary services, `transfer` downloads files, and both use `retries`."""

from wordkiln.errors import SourceError


class RefusedError(SourceError):
    """The service does not want these requests. Send it no more."""


class UnreachableError(SourceError):
    """One request failed at every attempt. Another may still succeed."""
