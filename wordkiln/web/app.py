"""The routes: the page, the build report and the API."""

import mimetypes
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask, Response, jsonify, request
from werkzeug.exceptions import BadRequest, HTTPException, NotFound, RequestURITooLarge

from wordkiln.errors import UnsuitableError, UsageError, WordkilnError
from wordkiln.release.report import FILE as REPORT
from wordkiln.release.report import NAVIGATION
from wordkiln.web.api import ROUTES
from wordkiln.web.dictionaries import ServedDictionaries
from wordkiln.web.page import render_page

MAX_QUERY_BYTES = 4096

_LINK_TO_PAGE = '<p><a href="./">← Back to the solvers</a></p>'
_PAGE_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"

mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which modules refuse.


def create_app(root: Path, *, local_only: bool = False) -> Flask:
    """Serve the dictionaries in the folder `root`. Nothing is ever written.

    With `local_only`, a request must be addressed to localhost or to an IP address, so that another
    site cannot reach the server by pointing its own name at this machine.
    """
    app, served = Flask(__name__), ServedDictionaries(root)
    app.json.sort_keys = app.json.ensure_ascii = False  # type: ignore[attr-defined]

    @app.before_request
    def screen() -> None:
        if len(request.query_string) > MAX_QUERY_BYTES:
            raise RequestURITooLarge(f"the query is over {MAX_QUERY_BYTES:,} bytes; shorten it")
        if local_only and not _is_local(request.host):
            raise BadRequest("this server answers only to localhost; see `wordkiln serve --host`")

    @app.get("/")
    def page() -> str:
        return render_page(served, has_report=(served.root / REPORT).is_file())

    @app.get("/report")
    def report() -> Response:
        try:
            content = (served.root / REPORT).read_bytes()
        except FileNotFoundError:
            raise NotFound("there is no build report; run `wordkiln build`") from None
        content = content.replace(NAVIGATION.encode(), _LINK_TO_PAGE.encode(), 1)
        return Response(content, headers={"Content-Security-Policy": _REPORT_POLICY})

    @app.get("/api/<command>")
    def api(command: str) -> Response:
        if command not in ROUTES:
            choices = ", ".join(sorted(ROUTES))
            raise NotFound(f"the API has no {command!r}; choose from {choices}")
        for name, values in request.args.lists():
            if len(values) > 1:
                raise UsageError(f"{name!r} is given {len(values)} times; give it once")
        return jsonify(ROUTES[command](served, request.args.to_dict()))

    @app.errorhandler(WordkilnError)
    def refuse(error: WordkilnError) -> tuple[Response, int]:
        status = {UsageError: 400, UnsuitableError: 409}.get(type(error), 500)
        return jsonify(error=served.without_path(str(error))), status

    @app.errorhandler(HTTPException)
    def fail(error: HTTPException) -> tuple[Response, int, list[tuple[str, str]]]:
        headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
        message = served.without_path(error.description or "")
        return jsonify(error=message), error.code or 500, headers

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.setdefault("Content-Security-Policy", _PAGE_POLICY)
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cache-Control"] = "no-cache"
        return response

    return app


def _is_local(host: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name.rpartition(".")[2] == "localhost" or bool(ip_address(name))
    except ValueError:
        return False
