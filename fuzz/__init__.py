"""Fuzzing Wordkiln's parsers with atheris: `python -m fuzz TARGET [SECONDS]`.

A target takes any bytes. It returns if they were read soundly or refused with the parser's own
error, and whatever it raises is a finding. Only `__main__` needs atheris.
"""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    run: Callable[[bytes], bool]  # whether the parser accepted the input
    seeds: Callable[[], list[bytes]]  # inputs that it accepts
    tokens: str = ""  # what the fuzzer should try inserting, with spaces between


def targets() -> dict[str, Target]:
    """Imported late, so that atheris can instrument the parsers."""
    from fuzz import formats, hunspell, sources, user_input

    return sources.TARGETS | hunspell.TARGETS | formats.TARGETS | user_input.TARGETS
