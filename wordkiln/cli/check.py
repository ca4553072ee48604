"""`wordkiln check`."""

import math
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordkiln.cli.common import JsonOption, print_json
from wordkiln.errors import SourceError, UsageError
from wordkiln.formats.manifest import Build, locate
from wordkiln.progress import progress

if TYPE_CHECKING:
    from wordkiln.merriam_webster.checking import Outcome
    from wordkiln.merriam_webster.store import Store

DEFAULT_DICTIONARY = "blossom-level3"
PUBLISHED_LISTS = {
    "medical": "published-medical",
    "proper-noun": "published-proper-nouns",
    "not-in-dictionary": "published-not-in-merriam",
}
SITE_WAY = "the dictionary's site (no flag)"
API_WAY = "the official API (--api)"
PAGES_WAY = "pages that you save from a browser (--pages DIR)"


def command(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORD", help="Ask about just these, checked before or not."),
    ] = None,
    dictionary: Annotated[
        str | None,
        typer.Option(
            "--dictionary",
            "-d",
            metavar="NAME",
            help=f"A folder of build/, or a path.  [default: {DEFAULT_DICTIONARY}]",
        ),
    ] = None,
    limit: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Stop after this many words.")
    ] = None,
    pages: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Judge the pages saved here as WORD.html, offline."),
    ] = None,
    api: Annotated[
        bool,
        typer.Option(
            "--api",
            help="Ask the official API, with the keys in WORDKILN_MW_COLLEGIATE_KEY and "
            "WORDKILN_MW_MEDICAL_KEY.",
        ),
    ] = False,
    published: Annotated[
        Path | None,
        typer.Option(
            "--import", metavar="RECIPE", help="Store this recipe's published lists, second-hand."
        ),
    ] = None,
    delay: Annotated[
        float, typer.Option(min=0, max=3600, metavar="SECONDS", help="The pause between requests.")
    ] = 2.0,
    store_path: Annotated[
        Path, typer.Option("--store", metavar="FILE", help="The verdict store.")
    ] = Path("raw/verdicts.tsv"),
    as_json: JsonOption = False,
) -> None:
    """Ask Merriam-Webster about a dictionary's unchecked words, likeliest first.

    Each answer is stored at once, so stop whenever you like: the next run resumes. The next build
    drops the medical words, the proper nouns and the words that Merriam-Webster lacks.

    \b
    Examples:
      wordkiln check --limit 100
      wordkiln check --api
      wordkiln check okay watts
      wordkiln check --pages saved --json
      wordkiln check --import config/upstream.yaml
    """
    from wordkiln.merriam_webster.store import Store

    if (pages is not None) + api + (published is not None) > 1:
        raise UsageError("give only one of --pages, --api and --import")
    if published and (words or dictionary is not None or limit is not None):
        raise UsageError("--import stores whole lists; give it no words, -d or --limit")
    if words and dictionary is not None:
        raise UsageError("give words or -d, not both")
    if math.isnan(delay):
        raise UsageError("--delay takes a number of seconds")
    if published:
        _import(published, store_path, as_json)
        return

    wanted = _wanted(words, dictionary, needs_default=pages is None and limit != 0)
    with Store.open(store_path, _note) as store:
        if pages is not None:
            total, outcomes = _from_pages(pages, wanted, limit, store, are_named=bool(words))
        else:
            total, outcomes = _from_service(
                wanted or [], limit, store, api=api, delay=delay, are_named=bool(words)
            )
        verdicts: dict[str, str] = {}
        try:
            _follow(outcomes, total, verdicts, quietly=as_json)
        finally:
            if as_json:
                print_json(verdicts)
            _summarise(verdicts, "Checked", store, None if words else wanted)


def _wanted(words: list[str] | None, name: str | None, *, needs_default: bool) -> list[str] | None:
    from wordkiln.merriam_webster.checking import as_word

    for word in words or ():
        if not as_word(word):
            raise UsageError(f"{word!r} is not one word; for a folder of pages, use --pages")
    if words:
        return list(dict.fromkeys(map(as_word, words)))
    if name is None and not needs_default:
        return None
    from wordkiln.merriam_webster.likelihood import likeliest_first

    return likeliest_first(Build.open(locate(DEFAULT_DICTIONARY if name is None else name)))


def _from_pages(
    folder: Path, wanted: list[str] | None, limit: int | None, store: "Store", *, are_named: bool
) -> tuple[int, Iterator["Outcome"]]:
    from wordkiln.merriam_webster import checking

    saved = checking.find_pages(folder, _note)
    if are_named and (unsaved := [word for word in wanted or () if word not in saved]):
        raise UsageError(f"{folder} has no {unsaved[0]}.html; save it there, or leave the word out")
    chosen = list(saved) if wanted is None else [word for word in wanted if word in saved]
    if limit is not None:  # Pages cost nothing to judge again, but runs with a limit must move on.
        chosen = sorted(chosen, key=store.has_first_hand)[:limit]
    return len(chosen), checking.read_pages({word: saved[word] for word in chosen}, store)


def _from_service(
    wanted: list[str],
    limit: int | None,
    store: "Store",
    *,
    api: bool,
    delay: float,
    are_named: bool,
) -> tuple[int, Iterator["Outcome"]]:
    from wordkiln.cache import cache_folder
    from wordkiln.merriam_webster import api as official
    from wordkiln.merriam_webster import checking, site
    from wordkiln.merriam_webster.memory import Memory
    from wordkiln.net import client as polite

    if api:
        address = polite.address_of("WORDKILN_MW_API_URL", official.ADDRESS)
    else:
        address = polite.address_of("WORDKILN_MW_URL", site.ADDRESS)
    client = polite.PoliteClient(address, delay=delay, notify=_note)
    memory = Memory(cache_folder(), address)
    queue = wanted if are_named else checking.unchecked(wanted, store, memory)
    queue = queue[:limit]

    def outcomes() -> Iterator["Outcome"]:
        try:
            ask = official.Api(client, memory).ask if api else site.Site(client).ask
            yield from checking.ask_service(queue, ask, "api" if api else "page", store, memory)
        except official.QuotaSpentError as spent:
            _note(f"stopped at the daily quota: {spent}")
        except polite.RefusedError as refusal:
            raise SourceError(
                f"stopped: {refusal}.\nThe other two ways are {SITE_WAY if api else API_WAY} and "
                f"{PAGES_WAY}."
            ) from None

    return len(queue), outcomes()


def _import(recipe: Path, store_path: Path, as_json: bool) -> None:
    from wordkiln.config.project import load_project
    from wordkiln.merriam_webster.checking import import_lists
    from wordkiln.merriam_webster.store import Store
    from wordkiln.sources import Reading, download
    from wordkiln.sources.entries import read_entries

    project, lists = load_project([recipe]), {}
    for verdict, name in PUBLISHED_LISTS.items():
        reading = Reading(name, project.source(name))
        download.fetch(reading)
        lists[verdict] = read_entries(reading).to_pylist()
    with Store.open(store_path, _note) as store:
        verdicts = {word: verdict for word, verdict, _ in import_lists(lists, store)}
    if as_json:
        print_json(verdicts)
    _summarise(verdicts, "Imported", store, None)


def _follow(
    outcomes: Iterator["Outcome"], total: int, verdicts: dict[str, str], *, quietly: bool
) -> None:
    # The bar takes over standard output, which is right only if both are the terminal.
    out = None if sys.stdout.isatty() else sys.stdout
    with progress("checking", "words", total) as advance:
        for word, verdict, reason in outcomes:
            verdicts[word] = verdict
            if not quietly:
                why = f" ({reason})" if reason else ""
                print(f"{word:<20} {verdict}{why}", file=out, flush=True)
            elif reason:
                _note(f"{word} is undecided: {reason}")
            advance(1)


def _summarise(verdicts: dict[str, str], verb: str, store: "Store", of: list[str] | None) -> None:
    counts = Counter(verdicts.values())
    tally = ", ".join(f"{count:,} {verdict}" for verdict, count in counts.most_common())
    plural = "" if len(verdicts) == 1 else "s"
    lines = [f"{verb} {len(verdicts):,} word{plural}{f': {tally}' if tally else ''}."]
    if of is not None:
        known = sum(word in store.evidence for word in of)
        lines.append(f"{known:,} of the dictionary's {len(of):,} words have a verdict.")
    if counts.keys() - {"undecided"}:
        lines.append(f"The evidence is in {store.path}; run `wordkiln build` to apply it.")
    print("\n".join(lines), file=sys.stderr)


def _note(message: str) -> None:
    print(f"note: {message}", file=sys.stderr)
