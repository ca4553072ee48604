"""Stand-ins on loopback for Merriam-Webster, Wiktionary and a host of word lists."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

import pytest

from wordkiln.definitions import wiktionary
from wordkiln.net import client, retries

KEYS = {"collegiate": "c0ffee-collegiate-secret", "medical": "decaf-medical-secret"}
CHALLENGE = "<html><head><title>Just a moment...</title></head><body>One moment.</body></html>"
NOT_FOUND = '<html><body><h1 class="mispelled-word big">“zzz”</h1></body></html>'


def entry(headword, part="noun", *, tag="p", supplement=False, label="", sense_label="", **forms):
    """One entry in today's layout. `forms` are lists under `va`, `ifs` and `ure`."""
    kind = "entry-word-section-container" + ("-supplemental" if supplement else "")
    header = f'<{tag} class="hword big"><span>{headword} </span></{tag}>'
    header += f'<h2 class="parts-of-speech"><a>{part}</a></h2>' if part else ""
    header += f'<span class="lb">{label}</span>' if label else ""
    body = "".join(f'<span class="va">{form}</span>' for form in forms.get("va", ()))
    body += "".join(f'<span class="if">{form} </span>' for form in forms.get("ifs", ()))
    badge = f'<span class="sl badge">{sense_label}</span>' if sense_label else ""
    body += (
        f'<div class="sb"><div class="sense">{badge}<span class="dtText">: it</span></div></div>'
    )
    for form, its_part in forms.get("ure", ()):
        body += (
            f'<div class="uro"><span class="ure">{form}</span><span class="fl">{its_part}</span>'
        )
        body += "</div>"
    return f'<div class="{kind} wide"><div class="row entry-header">{header}</div>{body}</div>'


def old_entry(headword, part, inflection=""):
    return (
        f'<div class="row entry-header"><h1 class="hword">{headword}</h1>'
        f'<span class="fl">{part}</span></div>'
        f'<div class="row headword-row"><span class="if">{inflection}</span></div>'
        '<div id="dictionary-entry-1"><span class="dtText">: it</span></div>'
    )


def page(*parts, canonical="/dictionary/it"):
    return (
        f'<!DOCTYPE html><html><head><meta charset="utf-8"><title>It</title>'
        f'<link rel="canonical" href="https://example.org{canonical}"></head>'
        f'<body><a href="/medical">Medical</a><div id="left-content">{"".join(parts)}'
        '<div id="subscribe-unabridged">Subscribe</div></div></body></html>'
    )


def api_entry(headword, *stems, section="alpha", **fields):
    meta = {"id": f"{headword}:1", "section": section, "stems": [headword, *stems]}
    return {"meta": meta, "hwi": {"hw": headword}, "shortdef": [], **fields}


def article(*definitions, code="en", language="English"):
    """Wiktionary's answer for a noun."""
    senses = [{"definition": definition} for definition in definitions]
    return {code: [{"partOfSpeech": "Noun", "language": language, "definitions": senses}]}


class Clock:
    """Stands in for the module `time`. A sleep moves it forward at once."""

    def __init__(self):
        self.sleeps = []

    def sleep(self, seconds):
        self.sleeps.append(seconds)

    def monotonic(self):
        return time.monotonic() + sum(self.sleeps)

    def time(self):
        return time.time() + sum(self.sleeps)

    @property
    def waits(self):
        """The sleeps of half a second or more, rounded."""
        return [round(seconds) for seconds in self.sleeps if seconds >= 0.5]


@dataclass
class Answer:
    body: object = ""  # text, or else something to send as JSON
    status: int = 200
    headers: dict = field(default_factory=dict)  # None leaves a header out
    manner: str = ""  # cut, trickle or hang


class Service(ThreadingHTTPServer):
    """`answers` maps a path to a list of answers, whose last one repeats.

    An answer may be an `Answer`, just its body, or a function that gives either.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.reset()

    def reset(self):
        self.answers, self.requests, self.clock = {}, [], Clock()
        self.hanging, self.closing = threading.Event(), threading.Event()

    def page(self, word, *answers):
        self.answers[f"/dictionary/{word}"] = list(answers)

    def api(self, reference, word, *answers):
        self.answers[f"/api/v3/references/{reference}/json/{word}"] = list(answers)

    def wiktionary(self, word, *answers):
        self.answers[f"/api/rest_v1/page/definition/{word}"] = list(answers)

    def asked(self, under="/dictionary/"):
        return [path.rpartition("/")[2] for path, _, _ in self.requests if under in path]

    def answer(self, path, query):
        reference = path.split("/")[4] if path.startswith("/api/v3/") else None
        if reference and query != f"key={KEYS[reference]}":
            return Answer("Invalid API key. Not subscribed for this reference.")
        if queue := self.answers.get(path):
            answer = queue.pop(0) if len(queue) > 1 else queue[0]
            answer = answer() if callable(answer) else answer
            return answer if isinstance(answer, Answer) else Answer(answer)
        if path.startswith("/api/rest_v1/"):
            return Answer({"status": 404, "type": "Internal error"}, 404)
        return Answer([]) if reference else Answer(NOT_FOUND, 404)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, closing = urlsplit(self.path), self.server.closing
        self.server.requests.append(
            (unquote(url.path), self.server.clock.monotonic(), self.headers)
        )
        answer = self.server.answer(unquote(url.path), url.query)
        if answer.manner == "hang":
            self.server.hanging.set()
            closing.wait(60)
            return
        body = (answer.body if isinstance(answer.body, str) else json.dumps(answer.body)).encode()
        with suppress(ConnectionError):
            self.send_response(answer.status)
            for name, value in {"Content-Length": len(body), **answer.headers}.items():
                if value is not None:
                    self.send_header(name, value)
            self.end_headers()
            while answer.manner == "trickle" and body and not closing.wait(0.01):
                self.wfile.write(body[:1])
                body = body[1:]
            self.wfile.write(body[: len(body) // 2] if answer.manner == "cut" else body)

    def log_message(self, *arguments):
        pass


@cache
def _shared_service():
    server = Service()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


@pytest.fixture(autouse=True)
def service(tmp_path, monkeypatch):
    """Importing this replaces every address, the clock, the cache and the working folder."""
    server = _shared_service()
    server.reset()
    for module in (client, retries, wiktionary):
        monkeypatch.setattr(module, "time", server.clock)
    for name in ("MW_URL", "MW_API_URL", "WIKTIONARY_URL"):
        monkeypatch.setenv(f"WORDKILN_{name}", server.address)
    for reference, key in KEYS.items():
        monkeypatch.setenv(f"WORDKILN_MW_{reference.upper()}_KEY", key)
    for name in ("WORDKILN_CONTACT", "WORDKILN_MIRROR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("WORDKILN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.chdir(tmp_path)
    yield server
    server.closing.set()
