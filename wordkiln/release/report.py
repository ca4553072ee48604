"""`build/report.html`: one page, with no scripts and no outside assets."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from wordkiln import __version__
from wordkiln.errors import BuildError
from wordkiln.formats import manifest
from wordkiln.formats.manifest import Build, built_names
from wordkiln.release import changes, notice
from wordkiln.terminal import counted, describe_size

FILE = "report.html"
PAGE = manifest.BUILD_FOLDER / FILE
NAVIGATION = "<!-- navigation -->"  # where a server may put a link


def render(root: Path, stale: Mapping[str, str], failure: str = "") -> str:
    """`stale` has a warning for each outdated dictionary, and `failure` the last build's errors."""
    sections, faults = [], []
    for name in built_names(root):
        try:
            build = Build.open(root / name)
            statistics = build.parse(manifest.STATISTICS, json.loads)
            news = {"changes": changes.leading_to(build), "stale": stale.get(name)}
            sections.append({"build": build, "statistics": statistics, **news})
        except BuildError as error:  # A dictionary that this run does not make may be damaged.
            faults.append(str(error))
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"n": "{:,.0f}".format, "size": describe_size, "code": _with_code}
    environment.filters |= {"in_a_line": changes.in_a_line, "sizes": manifest.sizes}
    environment.filters["counted"] = counted
    environment.tests["restricted"] = lambda each: notice.is_restricted(notice.settings_of(each))
    page = environment.get_template("report.html.jinja")
    about = {"version": __version__, "navigation": Markup(NAVIGATION)}
    return page.render(sections=sections, faults=faults, failure=failure, **about) + "\n"


def _with_code(message: str) -> Markup:
    """Messages mark keys and commands with backticks."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(message))))
