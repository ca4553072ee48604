"""From a page of the dictionary to evidence.

The site ignores case, and one page covers related words, so its first headword is not enough: okay
leads to OK, and watts to a Mr Watts before watt. Every form in every main entry is compared.
"""

import re
from collections.abc import Iterator
from itertools import takewhile

from bs4 import BeautifulSoup, Tag

from wordkiln.merriam_webster.evidence import Evidence, UndecidedError, bare_spelling
from wordkiln.net.client import is_challenge

NOT_FOUND = "h1.mispelled-word, .words_fail_us_cont, .partial-match-blurb"  # sic
PART_OF_SPEECH = ".parts-of-speech, .fl"
SECTION_OF_PART = {"geographical name": "geog", "biographical name": "biog"}

Entry = list[Tag]  # the top-level elements that make up one entry


def parse(word: str, page: bytes, path: str = "", status: int = 200) -> list[Evidence]:
    """What a page says of a word. `path` is where the request for it ended."""
    if is_challenge(page):
        raise UndecidedError("the page is a bot challenge")
    if not page.strip():
        raise UndecidedError("the page is empty")
    soup = BeautifulSoup(page, "html.parser")
    markup = page.replace(b"\0", b"").lower()  # The zeros are those of UTF-16.
    if b"<html" in markup and b"</html" not in markup:
        raise UndecidedError("the page is cut short")

    for homograph_number in soup.select(".hword sup"):
        homograph_number.extract()
    content = soup.select_one("#left-content") if status == 200 else None
    entries = _main_entries(content) if content else []
    is_medical = any("/medical/" in address for address in (path, *_canonical_links(soup)))
    is_unabridged = soup.select_one("#unabridged-promo") is not None
    forms = [form for entry in entries for form in _forms(word, entry)]
    found = [form for form in forms if bare_spelling(form.spelling) == bare_spelling(word)]

    if not found and soup.select_one(NOT_FOUND):
        return [Evidence(word, "absent")]
    if is_medical and content and (headword := _text(content.select_one(".hword"))):
        # These pages shorten inflections to their endings, so the word may not be written out.
        if not found and bare_spelling(headword)[:3] != bare_spelling(word)[:3]:
            raise _about_another_word(headword)
        found = found or [Evidence(word, "medical", headword)]
        return [form._replace(section="medical") for form in dict.fromkeys(found)]
    if found:
        return [form._replace(unabridged=is_unabridged) for form in dict.fromkeys(found)]
    if phrase := next((form for form in forms if _is_piece_of(word, form.spelling)), None):
        return [Evidence(word, "absent", phrase.headword)]
    if forms:
        raise _about_another_word(forms[0].headword)
    raise UndecidedError("the page has neither a main entry nor a notice that there is none")


def _about_another_word(headword: str) -> UndecidedError:
    return UndecidedError(f"the page is about {headword!r}, and never gives this word")


def _canonical_links(soup: BeautifulSoup) -> list[str]:
    return [str(link.get("href")) for link in soup.select("link[rel=canonical]")]


def _main_entries(content: Tag) -> list[Entry]:
    if containers := content.select(":scope > .entry-word-section-container"):
        supplement = "entry-word-section-container-supplemental"
        return [[tag] for tag in containers if supplement not in _classes(tag)]

    # Until November 2022 an entry was a header and the elements that followed it.
    def is_in_entry(tag: Tag) -> bool:
        is_next_part = {"entry-header", "widget"} & _classes(tag)
        return not is_next_part and tag.get("id") != "anchor-seporator"  # sic

    return [
        [header, *takewhile(is_in_entry, header.find_next_siblings())]
        for header in content.select(":scope > .entry-header")
    ]


def _forms(word: str, entry: Entry) -> Iterator[Evidence]:
    """Every spelling that an entry lists, and the regular inflections that it leaves out."""
    if not (headword := _text(next(_select(entry, ".hword"), None))):
        return
    parts = (tag for tag in _select(entry, PART_OF_SPEECH) if not _run_on_of(tag))
    entry_part, labels = _text(next(parts, None)), _labels(entry)
    section = next((s for part, s in SECTION_OF_PART.items() if part in entry_part), "main")
    for tag in _select(entry, ".hword, .va, .if, .ure"):
        run_on = _run_on_of(tag)
        part = _text(run_on.select_one(PART_OF_SPEECH)) if run_on else entry_part
        part = re.sub(r"\s*\(\d+\)$", "", part)  # noun (2)
        is_abbreviation = "abbreviation" in part
        listed = _text(tag)
        implied = [] if "if" in _classes(tag) else _regular_inflections(listed, part)
        for spelling in filter(None, (listed, *implied)):
            yield Evidence(
                word, section, headword, spelling, part, labels, abbreviation=is_abbreviation
            )


def _run_on_of(tag: Tag) -> Tag | None:
    """The run-on that holds `tag`, if any. A run-on is a derived word: awesomely under awesome."""
    if "ure" in _classes(tag):
        return tag.find_parent(class_="uro") or tag.parent
    return tag.find_parent(class_="uro")


def _labels(entry: Entry) -> str:
    """Join an entry's labels, marking those of single senses so that mercury is not a name."""
    labels = (
        _text(tag).strip(", ") + (" (some senses)" if tag.find_parent(class_=_is_sense) else "")
        for tag in _select(entry, ".sl, .lb")
    )
    references = (_text(tag) for tag in _select(entry, ".cxl-ref"))
    return "; ".join(dict.fromkeys(filter(None, (*labels, *references))))


def _is_sense(name: str | None) -> bool:
    return name in ("sb", "sen", "sense", "uro", "dro")


def _regular_inflections(base: str, part: str) -> list[str]:
    kinds = set(part.split())
    stem = re.sub(r"(?<=[^aeiou])y$", "i", base)
    forms = []
    if kinds & {"noun", "verb", "name", "trademark"} or not part:
        forms += [base + "s"] if not base.endswith("s") else []
        forms += [stem + "es"] if re.search(r"([sxzoi]|[cs]h)$", stem) else []
    if "verb" in kinds or not part:
        forms += [stem.removesuffix("e") + "ed", base + "ing", base.removesuffix("e") + "ing"]
    if kinds & {"adjective", "adverb"} or not part:
        forms += [stem.removesuffix("e") + ending for ending in ("er", "est")]
    return forms


def _is_piece_of(word: str, spelling: str) -> bool:
    """Whether a word is only in a phrase or affix: hoc in ad hoc, icecream, ology in -ology."""
    pieces = re.findall(r"\w+", bare_spelling(spelling))
    return bare_spelling(word) in (*pieces, "".join(pieces))


def _select(entry: Entry, selector: str) -> Iterator[Tag]:
    return (tag for element in entry for tag in element.select(selector))


def _classes(tag: Tag) -> set[str]:
    return set(tag.get_attribute_list("class"))


def _text(tag: Tag | None) -> str:
    """Give an element's text, without the marks between syllables."""
    return " ".join(re.sub("[·\u200b\u00ad]", "", tag.get_text()).split()) if tag else ""
