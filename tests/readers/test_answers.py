"""One set of cases for both readers. The right answers come from the solver or plain code."""

import zipfile
from random import Random

import pytest

from tests.readers.support import ask, package_in
from tests.support import make_build
from wordkiln import solver
from wordkiln.config.languages import shipped
from wordkiln.formats import package
from wordkiln.language import Language

OUTPUTS = ["primes", "kwg", "npm", "wheel"]
FILLERS = map(chr, range(0x4E00, 0x4E00 + 200))
# Each language, with a few tiles from which its words are made, so that racks and boards hold many.
LANGUAGES = {
    "English": (shipped("en"), "a e q u s t"),
    "German": (shipped("de"), "a ä s t ü z"),
    "Croatian": (shipped("hr"), "a j l lj dž ž"),
    "Breton": (shipped("br"), "a ch c'h h z zh"),
    "205 tiles": (Language("xx", ("𐐨", "b", *FILLERS, "ｚ", "a", "ch")), "𐐨 b 丁 ｚ a ch"),
}
ENGLISH = ["cafe", "constructor", "darn", "quit", "ran", "rand", "tie"]


@pytest.fixture(params=["npm", "wheel"])
def output(request):
    return request.param


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    facts = {"definition": {"cafe": 'a "café" </script>\n\u2028', "darn": "to mend"}}
    folder = tmp_path_factory.mktemp("english") / "game"
    flagged = {"hidden": ["darn"], "common": ["ran", "darn"]}
    return make_build(folder, ENGLISH, outputs=OUTPUTS, facts=facts, **flagged)


@pytest.fixture(scope="module", params=LANGUAGES)
def cases(request, tmp_path_factory):
    """A build of random words, and pairs of a question and its right answer."""
    (language, tiles), random = LANGUAGES[request.param], Random(1)
    tiles = tiles.split()

    def some(choices, most):
        return random.choices(choices, k=random.randint(1, most))

    words = sorted({"".join(some(tiles, 6)) for _ in range(900)})
    hidden, common = random.sample(words, 100), random.sample(words, 200)
    facts = {"definition": {word: f"the sense of {word}" for word in random.sample(words, 300)}}
    folder = tmp_path_factory.mktemp("random") / "game"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(package, "PIECE_BYTES", 500)
        more = {"hidden": hidden, "common": common, "facts": facts}
        d = solver.load(make_build(folder, words, language, outputs=OUTPUTS, **more))

    def place(word):
        codes = [language.codes[tile] for tile in language.split(word)]
        return -len(codes), codes

    def listed(rack, **options):
        return sorted((w["word"] for w in solver.anagrams(d, rack, **options)["words"]), key=place)

    found = []
    others = ["".join(some([*tiles, *"".join(tiles), "é", "ß", "1"], 4)) for _ in range(300)]
    for word in [*words, *others, ""]:
        typed = random.choice([word, word.upper(), f" {word}\u00ad\n"])
        played = language.play(typed.strip())
        found += [
            (["has", typed], typed in d),
            (["is_common", typed], played in common),
            (["is_prefix", typed], any(each.startswith(played) for each in words)),
            (["define", typed], d.definition(typed)),
        ]
    for _ in range(15):
        options = {"min_length": random.choice([3, 4]), "common": random.random() < 0.3}
        options = random.choice([options, {}])
        rack, letters = random.choice(["", " "]).join(some([*tiles, "?"], 7)), some(tiles, 4)
        pattern = " ".join(some([*tiles, *"...**"], 5))
        faces = [*tiles, *tiles, *tiles, ".", tiles[2] + tiles[3]]
        cells = [random.choices(faces, k=4) for _ in range(random.choice([3, 4]))]
        rows = ["".join(c if len(c) == 1 else f"[{c}]" for c in row) for row in cells]
        hunted = sorted(solver.hunt(d, rows, **options)["words"], key=lambda w: place(w["word"]))
        on_board = [{"word": each["word"], "path": each["path"]} for each in hunted]
        found += [
            (["anagrams", rack, options], listed(rack, **options)),
            (["using", " ".join(letters), options], listed(" ".join(letters * 6), **options)),
            (["match", pattern, options], listed(" ".join(tiles * 6), pattern=pattern, **options)),
            (["board", rows, options], on_board),
            (["board", cells, options], on_board),
        ]
    return folder, found


def test_both_readers_agree_with_the_solver(cases, output):
    folder, found = cases
    questions = [question for question, _ in found]
    assert {method for (method, *_), right in found if right} == {each[0] for each in questions}
    answers = ask(package_in(folder, output), questions)
    for (question, right), answer in zip(found, answers, strict=True):
        assert answer == right, question


@pytest.mark.parametrize("name", ["en", "ca", "tr", "fa", "ja", "vi"])
def test_javascript_folds_as_the_language_does(tmp_path, name):
    vietnamese = Language("vi", (*"aeou", "ơ", "ê"), strip_accents=True, folds={"ee": "ê"})
    language = vietnamese if name == "vi" else shipped(name)
    blocks = [(0xA1, 0x500), (0x620, 0x660), (0x900, 0x950), (0x1E00, 0x1F00), (0x200B, 0x2010)]
    blocks += [(0x3041, 0x3100), (0xFB00, 0xFB07), (0xFF21, 0xFFA0), (0x1D400, 0x1D410)]
    texts = [f"{lead}{chr(n)}" for block in blocks for n in range(*block) for lead in ("", "E")]
    folder = make_build(tmp_path, [language.tiles[0]], language, outputs=["npm"])
    folded = ask(folder / "npm", [["fold", text] for text in texts])
    assert dict(zip(texts, folded, strict=True)) == {text: language.play(text) for text in texts}


def test_answers_worked_out_by_hand(english, output):
    quit_ = [{"word": "quit", "path": [[0, 0], [0, 1], [1, 0]]}]
    cases = [
        (["has", "Café"], True),
        (["has", "cafe\u0301"], True),
        (["has", "__proto__"], False),
        (["has", "darn"], True),
        (["is_prefix", "dar"], True),
        (["anagrams", "DAR?"], ["rand", "ran"]),
        (["using", "darn", {"common": True}], ["ran"]),
        (["match", "*n*"], ["constructor", "rand", "ran"]),
        (
            ["board", ["da", "rn"], {"min_length": 4}],
            [{"word": "rand", "path": [[1, 0], [0, 1], [1, 1], [0, 0]]}],
        ),
        (["board", ["[Qu]i", "t."]], quit_),
        (["board", ["Qui", "t."]], quit_),
        (["board", ["qi", "t."]], []),
        (["define", "CAFÉ"], 'a "café" </script>\n\u2028'),
        (["define", "constructor"], None),
        (["define", "toString"], None),
    ]
    assert ask(package_in(english, output), [q for q, _ in cases]) == [right for _, right in cases]


def test_bad_arguments(english, output):
    cases = [
        (["has", None], "TypeError", "must be a string"),
        (["define", 7], "TypeError", "must be a string"),
        (["anagrams", ["a"]], "TypeError", "the rack must be a string"),
        (["anagrams", " "], "ValueError", "cannot be empty"),
        (["anagrams", "ab3"], "ValueError", "is not a letter of the language en"),
        (["using", "a?"], "ValueError", "is not a letter"),
        (["match", "a+", {}], "ValueError", "is not a letter"),
        (["match", "a", {"min_length": "4"}], "TypeError", "ength"),
        (["match", "a", {"min_length": 0}], "ValueError", "1 or more"),
        (["match", "a", {"hidden": True}], "TypeError", ""),
        (["board", "catd"], "TypeError", "of rows"),
        (["board", [1, 2]], "TypeError", "of rows"),
        (["board", [["a", None]]], "TypeError", "a cell must be a string"),
        (["board", []], "ValueError", "cannot be empty"),
        (["board", ["cat", "do"]], "ValueError", "rows have 3, 2 cells"),
        (["board", ["ca", "t?"]], "ValueError", "is not a letter"),
        (["board", ["ca", "t[]"]], "ValueError", "has no letter"),
    ]
    answers = ask(package_in(english, output), [question for question, *_ in cases])
    for (question, kind, text), answer in zip(cases, answers, strict=True):
        assert answer["error"][0] == kind and text in answer["error"][1], question


def test_a_search_without_end_is_refused(tmp_path):
    folder = make_build(tmp_path, ["a" * 30 + "b"], outputs=["npm"])
    (answer,) = ask(folder / "npm", [["board", ["a" * 8] * 8]])
    assert "more varied" in answer["error"][1]


@pytest.mark.parametrize("name", ["words.bin", "definitions-0.json"])
def test_damaged_or_missing_data(tmp_path, output, name):
    facts = {"definition": {"cat": "a pet"}}
    folder = make_build(tmp_path / "game", ["cat"], outputs=[output], facts=facts)
    installed = folder / "npm"
    if output == "wheel":
        zipfile.ZipFile(package_in(folder, output)).extractall(installed := tmp_path / "site")
    (path,) = installed.rglob(name)
    sound = path.read_bytes()
    for content in (b"", sound[:-1], sound[:-2] + b"x" + sound[-1:], b"<!doctype html>", None):
        path.unlink() if content is None else path.write_bytes(content)
        has, defined = ask(installed, [["has", "cat"], ["define", "cat"]])
        assert has is True or name == "words.bin", "definitions are read only on demand"
        kind, message = defined["error"]
        assert (kind, name in message, "install the package again" in message) == (
            "DataError",
            True,
            True,
        )
