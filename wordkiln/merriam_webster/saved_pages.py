"""Checking words against pages that the user saved from a browser, as WORD.html."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from urllib.parse import unquote

from wordkiln.errors import UsageError
from wordkiln.merriam_webster import pages
from wordkiln.merriam_webster.checking import Check, Outcome, as_word, record
from wordkiln.merriam_webster.evidence import UNDECIDED, UndecidedError, judge
from wordkiln.merriam_webster.store import Store


def check(
    folder: Path,
    words: Sequence[str] | None,
    store: Store,
    *,
    are_named: bool,
    limit: int | None,
    notify: Callable[[str], None],
) -> Check:
    """Judge the pages of `words`, or all pages. A word that the user named must have one."""
    saved = _find_pages(folder, notify)
    if are_named and (unsaved := [word for word in words or () if word not in saved]):
        raise UsageError(f"{folder} has no {unsaved[0]}.html; save it there, or leave the word out")
    chosen = list(saved) if words is None else [word for word in words if word in saved]
    if limit is not None:  # Unchecked words go first, so that each run gets further.
        chosen = sorted(chosen, key=store.has_first_hand)[:limit]
    return Check(len(chosen), _judge_pages({word: saved[word] for word in chosen}, store))


def _find_pages(folder: Path, notify: Callable[[str], None]) -> dict[str, Path]:
    """The saved page of each word."""
    if not folder.is_dir():
        raise UsageError(f"{folder} is no folder; --pages names a folder of files called WORD.html")
    found: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() not in (".html", ".htm") or path.name.startswith("."):
            continue
        if not (word := as_word(unquote(path.stem))) or not path.is_file():
            notify(f"{path} is skipped, as it is not a file called WORD.html")
        elif found.setdefault(word, path) != path:
            notify(f"{path} is skipped, as {found[word].name} is the page of the same word")
    if not found:
        notify(f"{folder} holds no file called WORD.html")
    return dict(sorted(found.items()))


def _judge_pages(saved: Mapping[str, Path], store: Store) -> Iterator[Outcome]:
    for word, path in saved.items():
        try:
            evidence = pages.parse(word, path.read_bytes())
        except UndecidedError as problem:
            yield Outcome(word, UNDECIDED, f"{path}: {problem}")
        except OSError as error:
            yield Outcome(word, UNDECIDED, f"{path}: {error.strerror}")
        else:
            record(store, evidence, "saved-page")
            yield Outcome(word, judge(evidence))
