"""Running the application behind waitress."""

import logging
import socket
from ipaddress import ip_address
from pathlib import Path

from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from wordkiln.errors import WordkilnError
from wordkiln.web.app import create_app

THREADS = 4
MAX_CONNECTIONS = 200
MAX_HEADER_BYTES = 65_536  # A browser sends the cookies of every other server on localhost.


def listen(root: Path, host: str, port: int) -> tuple[BaseWSGIServer | MultiSocketServer, str]:
    """A server that is ready to `run`, and its address. Port 0 takes any free one."""
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:  # A name that cannot be encoded is a TypeError.
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise WordkilnError(
            f"cannot listen on {host}, port {port}: {cause}; choose another --port or --host"
        ) from None
    address, port = listener.getsockname()[:2]
    # Requests that wait for a thread are normal here, and waitress would warn of each.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        create_app(root, local_only=ip_address(address).is_loopback),
        sockets=[listener],
        threads=THREADS,
        connection_limit=MAX_CONNECTIONS,
        max_request_header_size=MAX_HEADER_BYTES,
        max_request_body_size=1024,
        ident="wordkiln",
    )
    return server, f"http://{f'[{address}]' if ':' in address else address}:{port}/"
