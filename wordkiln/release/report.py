"""`build/report.html`: one page, with no scripts and no outside assets."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from wordkiln import __version__
from wordkiln.errors import BuildError
from wordkiln.formats import manifest
from wordkiln.formats.manifest import Build, built_names
from wordkiln.formats.manifest_types import Manifest
from wordkiln.release import notice
from wordkiln.terminal import describe_size

FILE = "report.html"
_BOARDS = "lexica/tuned/statistics.json"


@dataclass(frozen=True)
class Section:
    manifest: Manifest
    statistics: dict[str, Any]
    boards: dict[str, Any] | None


def render(root: Path, stale: Mapping[str, str]) -> str:
    sections, faults = [], list(stale.values())
    for name in built_names(root):
        try:
            sections.append(_section(Build.open(root / name)))
        except BuildError as error:  # It is not part of this build, or it would have been mended.
            faults.append(str(error))
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"n": "{:,.0f}".format, "size": describe_size}
    environment.tests["restricted"] = lambda record: notice.is_restricted(
        notice.settings_of(record)
    )
    page = environment.from_string(Path(__file__).with_suffix(".html.jinja").read_text("utf-8"))
    return page.render(sections=sections, faults=faults, version=__version__) + "\n"


def _section(build: Build) -> Section:
    boards = build.parse(_BOARDS, json.loads) if _BOARDS in build.manifest["files"] else None
    return Section(build.manifest, build.parse(manifest.STATISTICS, json.loads), boards)
