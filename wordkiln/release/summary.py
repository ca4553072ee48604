"""The table that ends a build, with what the maintainer should know."""

import json
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

from wordkiln.formats.manifest import STATISTICS, Build
from wordkiln.terminal import describe_size, print_table


def show(folders: Sequence[Path]) -> None:
    if not (manifests := [Build.open(folder).manifest for folder in folders]):
        return
    rows: list[list[str | int]] = [
        [
            manifest["name"],
            *(manifest["counts"][count] for count in ("entries", "words", "common", "hidden")),
            describe_size(sum(file["bytes"] for file in manifest["files"].values())).rjust(8),
            " ".join(manifest["recipe"]["outputs"]),
        ]
        for manifest in manifests
    ]
    with redirect_stdout(sys.stderr):  # where Snakemake's own lines go
        print()
        print_table(
            ["dictionary", "entries", "words", "common", "hidden", "    size", "outputs"], rows
        )
        print()
        for warning in dict.fromkeys(text for each in manifests for text in each["warnings"]):
            print(f"warning: {warning}")
        for folder in folders:
            for rule in Build.open(folder).parse(STATISTICS, json.loads).get("rules", []):
                if rule["unjudged"]:
                    print(
                        f"{folder.name}: the rule {rule['name']} could not judge "
                        f"{rule['unjudged']:,} words, whose {' or '.join(rule['unknown'])} is unknown"
                    )
        for name, counts in ((manifest["name"], manifest["counts"]) for manifest in manifests):
            if (checked := counts.get("checked")) is not None:
                more = f"; check more with `wordkiln check -d {name}`"
                print(
                    f"{name}: {checked:,} of {counts['words']:,} words checked against "
                    f"Merriam-Webster (verdicts stored: {counts['verdicts']:,})"
                    f"{more if checked < counts['words'] else ''}"
                )
        print(f"The report is {folders[0].parent / 'report.html'}.")
