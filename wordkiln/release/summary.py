"""The table that ends a build, with what the maintainer should know."""

import json
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import redirect_stdout
from typing import Final

from wordkiln.formats.manifest import STATISTICS, Build
from wordkiln.release import changes
from wordkiln.terminal import counted, describe_size, print_table

_COUNTS: Final = ("entries", "words", "common", "hidden")


def show(builds: Sequence[Build], compiled: Collection[str]) -> None:
    """`compiled` names the dictionaries that this run has compiled."""
    if not builds:
        return
    with redirect_stdout(sys.stderr):  # where Snakemake's own lines go
        print()
        print_table(["dictionary", *_COUNTS, "    size", "outputs"], map(_row, builds))
        print()
        for build in builds:
            found = changes.leading_to(build)
            if build.name in compiled and found and found["old_words"]:
                print(f"{build.name}: {changes.in_a_line(found, build)}")
        for remark in (remark for build in builds for remark in _remarks(build)):
            print(remark)
        for warning in dict.fromkeys(text for each in builds for text in each.manifest["warnings"]):
            print(f"warning: {warning}")


def _row(build: Build) -> list[str | int]:
    manifest = build.manifest
    return [
        build.name,
        *(manifest["counts"][count] for count in _COUNTS),
        describe_size(sum(file["bytes"] for file in manifest["files"].values())).rjust(8),
        " ".join(manifest["recipe"]["outputs"]),
    ]


def _remarks(build: Build) -> Iterator[str]:
    name, counts = build.name, build.manifest["counts"]
    statistics = build.parse(STATISTICS, json.loads)
    for rule in statistics.get("rules", []):
        if count := rule["unjudged"]:
            yield (
                f"{name}: the rule {rule['name']} could not judge {counted(count, 'word')}, "
                f"for which `{'` or `'.join(rule['unknown'])}` is unknown"
            )
    for listed, doubts in statistics.get("forms_not_taken", {}).items():
        yield f"{name}: {len(doubts):,} doubtful forms of {listed} were left alone; see the report"
    if (checked := counts.get("checked")) is not None:
        more = f"; check more with `wordkiln check -d {name}`"
        yield (
            f"{name}: {checked:,} of {counts['words']:,} words checked against Merriam-Webster "
            f"(verdicts stored: {counts['verdicts']:,}){more if checked < counts['words'] else ''}"
        )
