"""Adding and blocking words: which lists gain them, which lose them, and what to warn of."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from filelock import FileLock

from wordkiln.config import edits
from wordkiln.config.document import suggestion
from wordkiln.config.loading import load_project
from wordkiln.config.project import DEFAULT_FILE
from wordkiln.english.grammar import ENDINGS
from wordkiln.errors import BuildError, ConfigError, UsageError
from wordkiln.formats.manifest import BUILD_FOLDER, Build, built_names
from wordkiln.language import normalise
from wordkiln.pipeline import layout
from wordkiln.triage import cautions, typed_words
from wordkiln.triage.families import Families, Family
from wordkiln.triage.forecast import Forecast
from wordkiln.triage.lists import Lists

_LONGEST_NOTE = 1000
_UNDONE = {"add": ("block",), "block": ("add", "common")}


@dataclass(frozen=True)
class EditRequest:
    edit: Literal["add", "block"]
    words: Sequence[str]
    note: str = ""
    dictionaries: Sequence[str] = ()
    alone: bool = False
    parts_of_speech: Sequence[str] = ()
    recipe_file: Path | None = None
    common: bool = False


@dataclass(frozen=True)
class Outcome:
    changes: dict[Path, list[str]]  # the lines that each file gained and lost
    families: list[Family]
    warnings: list[str]


def apply(request: EditRequest) -> Outcome:
    """Edit the lists of the project in the working folder."""
    lists = Lists(load_project([request.recipe_file] if request.recipe_file else []))
    editing = _Editing(request, lists)
    Path(layout.LOCKS).mkdir(parents=True, exist_ok=True)
    with FileLock(Path(layout.LOCKS, "edits")):  # Two commands at once must not lose a line.
        editing.edit()
        warnings = list(dict.fromkeys(editing.warnings()))
        changed = [file for file in lists.files.values() if file.changes]
        for file in changed:
            file.check()
        for file in changed:
            file.save()
    return Outcome({file.path: file.changes for file in changed}, editing.families, warnings)


class _Editing:
    def __init__(self, request: EditRequest, lists: Lists) -> None:
        self.request, self.lists = request, lists
        self.dictionaries = _chosen(request, lists)
        self.words = list(dict.fromkeys(map(self._spelling, request.words)))
        self.note = _on_one_line(request.note)
        for part in request.parts_of_speech:
            if part not in ENDINGS:
                raise UsageError(f"--pos cannot be {part!r}; {suggestion(part, ENDINGS)}")
        if request.parts_of_speech and request.alone:
            raise UsageError("--pos brings a word's forms and --alone leaves them; give only one")
        self.families: list[Family] = []
        self._by_language: dict[str, list[Family]] = {}
        self._forecasts: dict[str, Forecast] = {}  # for each spelling that is written

    def edit(self) -> None:
        request = self.request
        self._refuse_unreadable_lists()
        families = {name: self._families(name) for name in self.dictionaries}
        for name in self.dictionaries:
            self._undo(name, families[name])
        for edit in (request.edit, "common") if request.common else (request.edit,):
            for name in self.dictionaries if not request.dictionaries else ():
                if shared := self.lists.shared(name, edit):
                    self._write(shared, name, families[name], edit)
            for name in self._parents_first():
                wanting = [f for f in families[name] if not self._is_served(name, f, edit)]
                self._write(edits.source_name(name, edit), name, wanting, edit)

    def warnings(self) -> Iterator[str]:
        forecasts, is_adding = list(self._forecasts.values()), self.request.edit == "add"
        yield from cautions.of_languages(self.lists, self.dictionaries, self.request.dictionaries)
        for word in self.words if is_adding else ():
            yield from cautions.of_addition(self._forecasts[word], self.dictionaries)
        for lists in (self.lists, *_other_recipe_files(self.lists)):
            own = [Forecast(lists, each.word, each.changes) for each in forecasts]
            yield from cautions.of_gates(own, growth=1 if is_adding else -1)

    def _refuse_unreadable_lists(self) -> None:
        """Or else the edit would pass them over, and leave them to contradict it."""
        for dictionary in self.dictionaries:
            for edit in edits.ROLE_OF_EDIT:
                for name in filter(self.lists.is_text, self.lists.named_for(dictionary, edit)):
                    self.lists.file(name)

    def _spelling(self, text: str) -> str:
        """A word as typed, but for the capitals in which games show every word."""
        word = normalise(typed_words.one_word(text))
        languages = [self.lists.language(name) for name in self.dictionaries]
        if all(language.first_stray(language.play(word)) for language in languages):
            bare = typed_words.without_punctuation(word, languages[0])
            remedy = f"{self.request.edit} {bare} instead" if bare else "correct it"
            fault = typed_words.describe_stray(word, languages[0])
            raise UsageError(f"{word!r} cannot be played, as {fault}; {remedy}")
        word = languages[0].lower_case(word) if word.isupper() else word
        # A list must spell out a ligature that the language takes only from a keyboard.
        as_built = languages[0].fold(languages[0].lower_case(word))
        return word if as_built == languages[0].play(word) else languages[0].play(word)

    def _families(self, dictionary: str) -> list[Family]:
        """The families of the words that a dictionary can spell."""
        language, request = self.lists.language(dictionary), self.request
        words = [word for word in self.words if not language.first_stray(language.play(word))]
        if request.alone:
            return [Family(word) for word in words]
        if (key := repr((language.iso_code, words))) not in self._by_language:
            known = Families(self.lists, language, words, adds_words=request.edit == "add")
            names = {name for each in self.dictionaries for name in self._opposing(each)}
            undone = [self.lists.file(name) for name in sorted(names)]
            self._by_language[key] = [known.of(w, request.parts_of_speech, undone) for w in words]
            self.families += self._by_language[key]
        return self._by_language[key]

    def _opposing(self, dictionary: str) -> list[str]:
        undone = _UNDONE[self.request.edit]
        return [name for edit in undone for name in self.lists.editable(dictionary, edit)]

    def _undo(self, dictionary: str, families: list[Family]) -> None:
        spellings = [each for family in families for each in (family.word, *family.forms)]
        names = self._opposing(dictionary)
        if self.request.dictionaries:  # Its own lists outweigh the shared ones, which stay.
            names = [edits.source_name(dictionary, edit) for edit in _UNDONE[self.request.edit]]
        for name in names:
            self.lists.file(name).take_out(spellings, self.lists.language(dictionary))
            for spelling in spellings:
                self._forecast(spelling).change(name, has_word=False)

    def _write(self, name: str, dictionary: str, families: list[Family], edit: str) -> None:
        file, language = self.lists.file(name), self.lists.language(dictionary)
        if families and not file.is_plain:
            raise ConfigError(f"{file.path} has more than a word on its lines; edit it by hand")
        for family in families:
            spellings = [family.word, *family.forms]
            if edit == "block":
                file.remember_forms(family.word, family.only_in_builds, language)
            file.put(spellings, language, self.note)
            for spelling in spellings:
                self._forecast(spelling).change(name, has_word=True)

    def _is_served(self, dictionary: str, family: Family, edit: str) -> bool:
        """Whether the shared lists do for a dictionary, so that it needs no list of its own."""
        if self.request.dictionaries:
            return False
        forecasts = [self._forecast(spelling) for spelling in (family.word, *family.forms)]
        recipe, forecast = self.lists.project.dictionaries[dictionary], forecasts[0]
        allowing = filter(None, map(self.lists.source, recipe.allow))
        if edit == "block" and any(source.inflections for source in allowing):
            return False  # The word may be allowed as a form of another, with no line to remove.
        if edit == "block" and any(each.is_allowed(dictionary) for each in forecasts):
            return not any(each.is_kept(dictionary) for each in forecasts)
        if self.lists.shared(dictionary, edit):
            return True
        parents = set(forecast.parents(dictionary)) & set(self.dictionaries)
        if edit == "block":
            return parents >= set(recipe.include)
        is_included = any(forecast.changes.get(self.lists.path(name)) for name in recipe.include)
        return edit == "add" and bool(parents or is_included)

    def _parents_first(self) -> list[str]:
        ancestors = self.lists.project.with_ancestors
        return sorted(self.dictionaries, key=lambda name: len(ancestors([name])))

    def _forecast(self, spelling: str) -> Forecast:
        return self._forecasts.setdefault(spelling, Forecast(self.lists, spelling))


def _chosen(request: EditRequest, lists: Lists) -> list[str]:
    recipes = lists.project.dictionaries
    names = [
        Path(name).name if Path(name).parent == BUILD_FOLDER else name
        for name in request.dictionaries
    ]
    for name in names:
        if name not in recipes:
            raise UsageError(
                f"{request.recipe_file or DEFAULT_FILE} has no dictionary called {name!r}; "
                f"{suggestion(name, recipes)} (--configfile names another recipe file)"
            )
    everyone = lists.project.targets if request.recipe_file else recipes
    return list(dict.fromkeys(names)) or [name for name in everyone if recipes[name].publish]


def _on_one_line(note: str) -> str:
    if len(note) > _LONGEST_NOTE:
        raise UsageError(f"the note has over {_LONGEST_NOTE:,} characters; shorten it")
    return " ".join("".join(c if c.isprintable() else " " for c in normalise(note)).split())


def _other_recipe_files(lists: Lists) -> Iterator[Lists]:
    """The recipes of the other built dictionaries, which may share the edited lists."""
    files = set()
    for name in set(built_names()) - set(lists.project.dictionaries):
        with suppress(BuildError):
            files.add(Build.open(BUILD_FOLDER / name).recipe_file)
    for file in sorted(files):
        with suppress(ConfigError):
            yield Lists(load_project([Path(file)]))
