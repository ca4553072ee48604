"""Adding, blocking and defining words: which lists gain them, and which lose them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from filelock import FileLock

from wordkiln.config import edits
from wordkiln.config.document import suggestion
from wordkiln.config.loading import load_project
from wordkiln.english.grammar import ENDINGS
from wordkiln.errors import BuildError, ConfigError, UsageError
from wordkiln.formats.manifest import BUILD_FOLDER, DEFAULT_RECIPE_FILE, Build
from wordkiln.language import Language, normalise
from wordkiln.pipeline import layout
from wordkiln.triage import own_glossary, typed_words
from wordkiln.triage.cautions import Cautions, Edited
from wordkiln.triage.families import Families, Family
from wordkiln.triage.lists import Lists
from wordkiln.triage.trial import Change, Trial

Edit = Literal["add", "block", "common"]
_UNDONE = {"add": ("block",), "block": ("add", "common"), "common": ()}


@dataclass(frozen=True)
class EditRequest:
    edit: Edit
    words: Sequence[str]
    note: str = ""
    dictionaries: Sequence[str] = ()
    alone: bool = False
    parts_of_speech: Sequence[str] = ()
    recipe_file: Path | None = None
    common: bool = False
    notes: Mapping[str, str] = field(default_factory=dict)  # for single words, in place of `note`


@dataclass
class Outcome:
    changes: dict[Path, list[str]] = field(default_factory=dict)  # each file's lost and new lines
    families: list[Family] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    build_commands: list[str] = field(default_factory=list)


def apply(request: EditRequest) -> Outcome:
    """Edit the lists of the project in the working folder."""
    with editing(request.recipe_file, request.dictionaries) as editor:
        editor.make(request)
    return editor.outcome


@contextmanager
def editing(
    recipe_file: Path | None, dictionaries: Sequence[str], *, is_dry_run: bool = False
) -> Iterator["Editor"]:
    """Save all the edits that the block makes, or none of them."""
    editor = Editor(recipe_file, dictionaries)
    Path(layout.LOCKS).mkdir(parents=True, exist_ok=True)
    with FileLock(Path(layout.LOCKS, "edits")):  # Two commands at once must not lose a line.
        yield editor
        editor.conclude()
        changed = [editor.lists.files[path] for path in editor.outcome.changes]
        for file in changed:
            file.check()
        for file in () if is_dry_run else changed:
            file.save()


class Editor:
    """Edits the lists in memory. `dictionaries` are all those that its requests will name."""

    def __init__(self, recipe_file: Path | None, dictionaries: Sequence[str]) -> None:
        self._recipe_file = recipe_file
        files = [recipe_file] if recipe_file else _recipe_files_of(dictionaries)
        self.lists, self.outcome = Lists(load_project(files)), Outcome()
        # The words that have edits of their own. They are never taken as another word's forms.
        self.reserved: set[str] = set()
        self._changes: list[Change] = []
        self._edited: list[Edited] = []

    def chosen(self, named: Sequence[str]) -> list[str]:
        """The dictionaries that are named or, if none is, all those of the recipe file."""
        project, recipes = self.lists.project, self.lists.project.dictionaries
        for name in (names := list(map(_dictionary_name, named))):
            if name not in recipes:
                raise UsageError(
                    f"{self._recipe_file or DEFAULT_RECIPE_FILE} has no dictionary called "
                    f"{name!r}; {suggestion(name, recipes)} (--configfile names another file)"
                )
        usual = [name for name in recipes if project.recipe_file(name) == DEFAULT_RECIPE_FILE]
        everyone = project.targets if self._recipe_file else usual
        return list(dict.fromkeys(names)) or [name for name in everyone if recipes[name].publish]

    def spelling(self, text: str, dictionaries: Sequence[str], edit: str) -> str:
        """How to write a typed word in a list. One typed all in capitals is put in lower case."""
        word = normalise(typed_words.one_word(text))
        languages = [self.lists.language(name) for name in dictionaries]
        if all(language.first_stray(language.play(word)) for language in languages):
            bare = typed_words.without_punctuation(word, languages[0])
            remedy = f"{edit} {bare} instead" if bare else "correct it"
            fault = typed_words.describe_stray(word, languages[0])
            raise UsageError(f"{word!r} cannot be played, as {fault}; {remedy}")
        word = languages[0].lower_case(word) if word.isupper() else word
        # A player may type œ for oe, but a build would drop an entry that is written with it.
        as_built = languages[0].fold(languages[0].lower_case(word))
        return word if as_built == languages[0].play(word) else languages[0].play(word)

    def make(self, request: EditRequest) -> None:
        _check_parts_of_speech(request)
        names = self.lists.with_partners(self.chosen(request.dictionaries), request.edit)
        notes = {
            self.spelling(word, names, request.edit): request.notes.get(word, request.note)
            for word in request.words
        }
        notes = {word: typed_words.on_one_line(note, "note") for word, note in notes.items()}
        request = replace(request, words=list(notes), notes=notes)
        if request.edit == "common" and (missing := self._missing(request.words, names)):
            self.make(replace(request, edit="add", words=missing))
        self._refuse_unreadable_lists(names)
        families = self._families(request, names)
        for name in names:
            self._undo(request, name, families[name])
        for edit in (request.edit, "common") if request.common else (request.edit,):
            self._write_everywhere(replace(request, edit=edit), families)
        self._edited.append(Edited(request.edit, request.words, names, bool(request.dictionaries)))

    def language_of(self, dictionaries: Sequence[str]) -> Language:
        languages = {each.iso_code: each for each in map(self.lists.language, dictionaries[::-1])}
        if len(languages) > 1:
            codes = ", ".join(sorted(languages))
            raise UsageError(f"a definition is for one language of {codes}; name a dictionary")
        return languages.popitem()[1]

    def define(self, word: str, definition: str, named: Sequence[str]) -> None:
        """Write a definition in the user's glossary for the dictionaries' language."""
        language = self.language_of(names := self.chosen(named))
        word = self.spelling(word, names, "define")
        word = word if language.capitalised_nouns else language.lower_case(word)
        if not (definition := typed_words.on_one_line(definition, "definition")):
            raise UsageError("the definition is empty; give its text")
        name = edits.glossary_name(language.iso_code)
        own_glossary.put(self.lists.file(name), word, definition, language)
        self._changes.append(Change(self.lists.path(name), word, True, definition))
        self._edited.append(Edited("define", [word], names, are_named=True))

    def conclude(self) -> None:
        files, outcome = self.lists.files, self.outcome
        outcome.changes = {path: file.changes for path, file in files.items() if file.changes}
        cautions = Cautions(self.lists, self._changes, self._edited)
        outcome.warnings = list(dict.fromkeys(cautions.all(outcome.families)))
        outcome.build_commands = cautions.build_commands()

    def _missing(self, words: Sequence[str], dictionaries: Sequence[str]) -> list[str]:
        trial = Trial(self.lists, words, self._changes)
        return [w for w in words if not any(trial[name].fate(w).is_kept for name in dictionaries)]

    def _refuse_unreadable_lists(self, dictionaries: Sequence[str]) -> None:
        """An unreadable list would be skipped, and could later contradict the edit."""
        for dictionary in dictionaries:
            for edit in edits.ROLE_OF_EDIT:
                for name in filter(self.lists.is_text, self.lists.named_for(dictionary, edit)):
                    self.lists.file(name)

    def _families(self, request: EditRequest, names: Sequence[str]) -> dict[str, list[Family]]:
        """For each dictionary, the families of the words that it can spell."""
        opposing = {each for name in names for each in self._opposing(request, name)}
        undone = [self.lists.file(name) for name in sorted(opposing)]

        def look_up(language: Language, words: Sequence[str]) -> list[Family]:
            if request.alone:
                return [Family(word) for word in words]
            known = Families(
                self.lists, language, words, undone, adds_words=request.edit != "block"
            )
            reserved = set(map(language.play, self.reserved))
            families = [known.of(word, request.parts_of_speech, reserved) for word in words]
            self.outcome.families += families
            return families

        by_language: dict[tuple[str, ...], list[Family]] = {}
        found = {}
        for name in names:
            language = self.lists.language(name)
            words = [
                word for word in request.words if not language.first_stray(language.play(word))
            ]
            if (key := (language.iso_code, *words)) not in by_language:
                by_language[key] = look_up(language, words)
            found[name] = by_language[key]
        return found

    def _opposing(self, request: EditRequest, dictionary: str) -> list[str]:
        undone = _UNDONE[request.edit]
        return [name for edit in undone for name in self.lists.editable(dictionary, edit)]

    def _undo(self, request: EditRequest, dictionary: str, families: list[Family]) -> None:
        spellings = [each for family in families for each in family.spellings]
        names = self._opposing(request, dictionary)
        if request.dictionaries:  # A dictionary's own lists outweigh the shared ones.
            names = [edits.source_name(dictionary, edit) for edit in _UNDONE[request.edit]]
        for name in names:
            file = self.lists.file(name)
            lost = file.take_out(spellings, self.lists.language(dictionary))
            self._changes += [Change(self.lists.path(name), each, is_listed=False) for each in lost]

    def _write_everywhere(self, request: EditRequest, families: dict[str, list[Family]]) -> None:
        """Use the shared lists where they will do, and else each dictionary's own."""
        lists, edit = self.lists, request.edit
        shared = {n: None if request.dictionaries else lists.shared(n, edit) for n in families}
        for name, listed in shared.items():
            if listed:
                self._write(request, listed, name, families[name])
        for name in sorted(families, key=lambda name: len(lists.project.with_ancestors([name]))):
            wanting = families[name]
            if not request.dictionaries and self._is_served(name, edit, shared):
                wanting = self._still_allowed(name, wanting) if edit == "block" else []
            self._write(request, edits.source_name(name, edit), name, wanting)

    def _is_served(self, dictionary: str, edit: str, shared: Mapping[str, str | None]) -> bool:
        """Whether an edit reaches a dictionary through a shared list or another dictionary."""
        project, recipe = self.lists.project, self.lists.project.dictionaries[dictionary]
        is_edited = [
            name in shared if project.is_dictionary(name, dictionary) else name in shared.values()
            for name in recipe.include
        ]
        if edit == "block":
            return bool(shared[dictionary]) or all(is_edited)
        # With `allow: []`, a recipe declines the additions that the others share.
        declines = "allow" in recipe.model_fields_set and any(shared.values())
        declines &= set(recipe.allow) <= {edits.source_name(dictionary, edit)}
        return bool(shared[dictionary]) or (edit == "add" and (any(is_edited) or declines))

    def _still_allowed(self, dictionary: str, families: list[Family]) -> list[Family]:
        """The families that an `allow` list keeps. Only the dictionary's own blocklist wins."""
        allowing = self.lists.project.dictionaries[dictionary].allow
        editable = self.lists.editable(dictionary, "add")
        if all(name in editable and not self.lists.brings_forms(name) for name in allowing):
            return []
        words = [each for family in families for each in family.spellings]
        draft = Trial(self.lists, words, self._changes)[dictionary]
        fates = [list(map(draft.fate, family.spellings)) for family in families]
        return [
            family
            for family, own in zip(families, fates, strict=True)
            if any(fate.is_kept or not fate.is_sure for fate in own)
        ]

    def _write(
        self, request: EditRequest, name: str, dictionary: str, families: list[Family]
    ) -> None:
        file, language = self.lists.file(name), self.lists.language(dictionary)
        if families and not file.is_plain:
            raise ConfigError(f"{file.path} has more than a word on its lines; edit it by hand")
        if request.edit == "block":
            file.remember_forms({each.word: each.only_in_builds for each in families}, language)
        notes = {each: request.notes[f.word] for f in families for each in f.spellings}
        file.put(notes, language)
        self._changes += [Change(self.lists.path(name), each, is_listed=True) for each in notes]


def _check_parts_of_speech(request: EditRequest) -> None:
    for part in request.parts_of_speech:
        if part not in ENDINGS:
            raise UsageError(f"--pos cannot be {part!r}; {suggestion(part, ENDINGS)}")
    if request.parts_of_speech and request.alone:
        raise UsageError("--pos brings a word's forms and --alone leaves them; give only one")


def _dictionary_name(typed: str) -> str:
    return Path(typed).name if Path(typed).parent == BUILD_FOLDER else typed


def _recipe_files_of(dictionaries: Sequence[str]) -> list[Path]:
    """If a named dictionary was built from a file other than config.yaml, find that file."""
    for name in dictionaries:
        with suppress(BuildError):
            file = Path(Build.open(BUILD_FOLDER / _dictionary_name(name)).recipe_file)
            if file != Path(DEFAULT_RECIPE_FILE) and file.is_file():
                return [file]
    return []
