"""The server under load: many clients at once, each checking every answer."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from itertools import cycle, islice
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.measure import CHECKOUT, Result, checksum, default_project

CLIENTS, SECONDS = 20, 10
QUERIES = (
    "/api/hunt?board=catd/wofo/irdg/noas",
    "/api/blossom?letters=mustred&center=e",
    "/api/blossom?letters=majesty&center=s&level=1&hints",
    "/api/countdown?letters=gyhdnoeur&top=8&define",
    "/api/anagram?rack=retains",
    "/api/bee?letters=nceiost&center=n",
)


def run(scratch: Path) -> Iterator[Result]:
    with _server(default_project(scratch)) as place:
        with closing(HTTPConnection(place)) as connection:
            expected = {query: _get(connection, query) for query in QUERIES}
        alone, errors_alone = _ask_for(place, expected, SECONDS / 5, 0)
        start = time.perf_counter()
        with ThreadPoolExecutor(CLIENTS) as pool:
            runs = list(pool.map(lambda n: _ask_for(place, expected, SECONDS, n), range(CLIENTS)))
        seconds = time.perf_counter() - start
    waits = [wait for its_waits, _ in runs for wait in its_waits]
    errors = errors_alone + sum(its_errors for _, its_errors in runs)
    percentiles = statistics.quantiles(waits, n=100)
    yield Result(
        f"{CLIENTS} clients for {SECONDS} s, a mix of games",
        f"{len(waits) / seconds:,.0f} requests a second, {errors} errors; median "
        f"{percentiles[49] * 1000:.0f} ms, 99th percentile {percentiles[98] * 1000:.0f} ms",
        f"one client: {len(alone) / sum(alone):,.0f} a second",
        checksum(b"".join(expected.values())),
    )


@contextmanager
def _server(project: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "wordkiln", "serve", "--port", "0"]
    environment = {**os.environ, "PYTHONPATH": str(CHECKOUT)}
    with subprocess.Popen(command, cwd=project, env=environment, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            yield urlsplit(server.stdout.readline().decode().split()[-1]).netloc
        finally:
            server.terminate()


def _get(connection: HTTPConnection, query: str) -> bytes:
    connection.request("GET", query)
    response = connection.getresponse()
    body = response.read()
    if response.status != 200:
        raise HTTPException(f"{query}: {response.status} {body!r}")
    return body


def _ask_for(
    place: str, expected: dict[str, bytes], seconds: float, client: int
) -> tuple[list[float], int]:
    """How long each request took, and how many failed or gave another answer."""
    waits, errors, end = [], 0, time.perf_counter() + seconds
    queries = islice(cycle(expected), client, None)
    with closing(HTTPConnection(place, timeout=SECONDS)) as connection:
        while (start := time.perf_counter()) < end:
            query = next(queries)
            try:
                errors += _get(connection, query) != expected[query]
            except (OSError, HTTPException):
                errors += 1
                connection.close()
            waits.append(time.perf_counter() - start)
    return waits, errors
