"""`wordkiln check`."""

import math
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from wordkiln.cli.common import JsonOption, print_json
from wordkiln.errors import UsageError
from wordkiln.formats.manifest import Build
from wordkiln.merriam_webster.checking import Check, as_word, import_lists
from wordkiln.merriam_webster.evidence import UNDECIDED
from wordkiln.merriam_webster.store import Store
from wordkiln.progress import progress
from wordkiln.solver.default_dictionary import choose_dictionary
from wordkiln.solver.games import GAMES

DEFAULT_DICTIONARY = GAMES["blossom"].dictionary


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
    from wordkiln.merriam_webster import online, saved_pages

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

    wanted = _words_to_check(words, dictionary, needs_default=pages is None and limit != 0)
    with Store.open(store_path, _note) as store:
        if pages is not None:
            check = saved_pages.check(
                pages, wanted, store, are_named=bool(words), limit=limit, notify=_note
            )
        else:
            check = online.check(
                wanted or [],
                store,
                are_named=bool(words),
                limit=limit,
                use_api=api,
                delay=delay,
                notify=_note,
            )
        verdicts: dict[str, str] = {}
        try:
            _run_and_print(check, verdicts, quietly=as_json)
        finally:
            if as_json:
                print_json(verdicts)
            _summarise(verdicts, "Checked", store, None if words else wanted)


def _words_to_check(
    words: list[str] | None, name: str | None, *, needs_default: bool
) -> list[str] | None:
    """The words that were named, or else those of the dictionary, if one is to be used."""
    for word in words or ():
        if not as_word(word):
            raise UsageError(f"{word!r} is not one word; for a folder of pages, use --pages")
    if words:
        return list(dict.fromkeys(map(as_word, words)))
    if name is None and not needs_default:
        return None
    from wordkiln.merriam_webster.likelihood import likeliest_first

    build = Build.open(choose_dictionary(name, DEFAULT_DICTIONARY))
    if name is None and build.language.iso_code != "en":
        raise UsageError(f"{build.folder} is not in English; name the dictionary to check with -d")
    return likeliest_first(build)


def _import(recipe: Path, store_path: Path, as_json: bool) -> None:
    from wordkiln.sources.published_verdicts import read_lists

    lists = read_lists(recipe)
    with Store.open(store_path, _note) as store:
        verdicts = {word: verdict for word, verdict, _ in import_lists(lists, store)}
    if as_json:
        print_json(verdicts)
    _summarise(verdicts, "Imported", store, None)


def _run_and_print(check: Check, verdicts: dict[str, str], *, quietly: bool) -> None:
    """Fills `verdicts` as it goes, so that the caller has them even if the run is stopped."""
    # The bar redirects sys.stdout to the terminal, so keep the real one if it is a file or pipe.
    out = None if sys.stdout.isatty() else sys.stdout
    with progress("checking", "words", check.word_count) as advance:
        for word, verdict, reason in check.outcomes:
            verdicts[word] = verdict
            if not quietly:
                why = f" ({reason})" if reason else ""
                print(f"{word:<20} {verdict}{why}", file=out, flush=True)
            elif reason:
                _note(f"{word} is undecided: {reason}")
            advance(1)


def _summarise(
    verdicts: dict[str, str], verb: str, store: Store, dictionary: list[str] | None
) -> None:
    counts = Counter(verdicts.values())
    tally = ", ".join(f"{count:,} {verdict}" for verdict, count in counts.most_common())
    plural = "" if len(verdicts) == 1 else "s"
    lines = [f"{verb} {len(verdicts):,} word{plural}{f': {tally}' if tally else ''}."]
    if dictionary is not None:
        known = sum(word in store.evidence for word in dictionary)
        lines.append(f"{known:,} of the dictionary's {len(dictionary):,} words have a verdict.")
    if counts.keys() - {UNDECIDED}:
        lines.append(f"The evidence is in {store.path}; run `wordkiln build` to apply it.")
    print("\n".join(lines), file=sys.stderr)


def _note(message: str) -> None:
    print(f"note: {message}", file=sys.stderr)
