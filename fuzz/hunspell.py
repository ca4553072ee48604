"""An affix file and its stems, with a line of `====` between them."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from fuzz import Target
from wordkiln.errors import SourceError
from wordkiln.sources import Member
from wordkiln.sources.forms import short_enough
from wordkiln.sources.hunspell.expansion import expand
from wordkiln.sources.hunspell.parsing import parse_affixes, parse_stems

_BETWEEN_FILES = b"\n====\n"


def _hunspell(data: bytes) -> bool:
    """Pruning by length must lose nothing that a full expansion has, and stems change no form."""
    aff, _, dic = data.partition(_BETWEEN_FILES)
    try:
        affixes = parse_affixes(Member("aff", aff))
        stems = parse_stems(Member("dic", dic), affixes)
    except SourceError:
        return False
    every, short = (list(chain.from_iterable(expand(affixes, stems, n))) for n in (None, 5))
    assert set(short) == set(short_enough(every, 5))
    tables: Iterable[Any] = expand(affixes, stems, 5, with_stems=True)
    with_stems = (batch["entry"].to_pylist() for batch in tables)
    assert set(chain.from_iterable(with_stems)) - {""} == set(short)
    return True


def _hunspell_seeds() -> list[bytes]:
    pairs = [
        ("SFX S Y 2;SFX S y ies [^aeiou]y;SFX S 0 s [^y]", "2;cat/S po:noun;pony/S;a\\/b"),
        (
            "FLAG long;NEEDAFFIX Nn;SFX Aa Y 1;SFX Aa 0 er/Ab .;SFX Ab Y 1;SFX Ab er s",
            "1;walk/AaNn",
        ),
        ("FLAG num;AF 2;AF 1,2;AF 2;FULLSTRIP;PFX 1 Y 1;PFX 1 go we/2 g", "1;go/1"),
        ("CIRCUMFIX X;PFX A Y 1;PFX A 0 ge/X;SFX B Y 1;SFX B en t/AX en", "1;sagen/B"),
        ("SET UTF-8;FLAG UTF-8;IGNORE -;COMPLEXPREFIXES;PFX é Y 1;PFX é ż ó", "1;żó-łw/é"),
        ("ICONV 1;ICONV _x ks;OCONV 1;OCONV ks_ x;FORBIDDENWORD !", "3;boks;ksi;bad/!"),
    ]
    return [_BETWEEN_FILES.join(f.replace(";", "\n").encode() for f in pair) for pair in pairs]


TARGETS = {
    "hunspell": Target(
        _hunspell,
        _hunspell_seeds,
        "SFX PFX AF ICONV OCONV SET UTF-8 ISO8859-2 FLAG long num IGNORE FULLSTRIP NEEDAFFIX "
        "CIRCUMFIX ONLYINCOMPOUND FORBIDDENWORD FORBIDWARN WARN COMPLEXPREFIXES [^ ] _ · \u0301",
    ),
}
