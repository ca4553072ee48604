"""A project's lists: which of them may be edited, and which dictionaries an edit reaches."""

import os
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from wordkiln.config import edits
from wordkiln.config.project import Project
from wordkiln.config.schema import ROLES, Dictionary
from wordkiln.config.source import Source
from wordkiln.errors import BuildError, SourceError
from wordkiln.formats import ledger
from wordkiln.formats.manifest import DEFAULT_RECIPE_FILE, Build
from wordkiln.language import Language, iso_code
from wordkiln.pipeline import layout
from wordkiln.triage.list_file import ListFile

if TYPE_CHECKING:
    from wordkiln.triage.excerpts import Excerpts

# With one of these settings, a file's lines are not simply its words.
_REWORKING = {"sha256", "member", "top", "column", "columns", "only_capitalised", "phrases"}
# These settings mark a list as someone else's work, which `add` and `block` leave alone.
_FOREIGN = {"rot13", "credit", "version", "licence_file", "restricted", "labels"}
_LARGEST = 200_000  # bytes. A longer file is taken for a word list, not for corrections.
# An edit goes only to a list that recipes name in these roles, so that it has no side effects.
_AGREEING = {
    "add": {"allow", "include", "must_have"},
    "block": {"exclude", "hide", "must_not_have", "must_not_offer"},
    "common": {"common"},
}


class Lists:
    """Each file and each build is opened at most once."""

    def __init__(
        self, project: Project, root: Path = Path(), recipe_file: str = DEFAULT_RECIPE_FILE
    ) -> None:
        self.project, self.root, self.recipe_file = project, root, recipe_file
        self.files: dict[Path, ListFile] = {}
        self._languages: dict[str, Language] = {}
        self._builds: dict[str, Build | None] = {}
        self._recipes: dict[str, Dictionary] = {}
        self._own: dict[str, Source] = {}
        for name, recipe in project.dictionaries.items():
            own = edits.own_sources(name, iso_code(recipe.language))
            self._own |= dict(own.values())
            roles = {r: list(dict.fromkeys([n, *getattr(recipe, r)])) for r, (n, _) in own.items()}
            self._recipes[name] = recipe.model_copy(update=roles)
        sources = (self._own | project.sources).items()
        self._paths = {name: file for name, source in sources for file in source.files[:1]}

    @cached_property
    def excerpts(self) -> "Excerpts":
        from wordkiln.triage.excerpts import Excerpts  # Few questions need the sources themselves.

        return Excerpts(self)

    def source(self, name: str) -> Source | None:
        return self.project.sources.get(name) or self._own.get(name)

    def path(self, name: str) -> str:
        """The file of a list, or else its name."""
        return self._paths.get(name, name)

    def language(self, dictionary: str) -> Language:
        if dictionary not in self._languages:
            self._languages[dictionary] = self.project.language_of(dictionary)
        return self._languages[dictionary]

    def build(self, dictionary: str) -> Build | None:
        if dictionary not in self._builds:
            is_published = self.project.dictionaries[dictionary].publish
            self._builds[dictionary] = None
            with suppress(BuildError):
                folder = self.root / layout.folder_of(dictionary, is_published=is_published)
                self._builds[dictionary] = Build.open(folder)
        return self._builds[dictionary]

    def last_ledger(self, dictionary: str, words: Iterable[str]) -> dict[str, list[ledger.Entry]]:
        """What the last build made of some words, by played form. Empty if it cannot be read."""
        with suppress(BuildError):
            if build := self.build(dictionary):
                return ledger.by_word(ledger.look_up(build, *map(build.language.play, words)))
        return {}

    def bases(self, dictionary: str) -> list[str]:
        """The dictionaries that all its words come from, as answers come from the guesses."""
        recipe = self.project.dictionaries[dictionary]
        included = [name for name in recipe.include if "may_be_empty" not in self._settings(name)]
        names = [*(included if len(included) == 1 else []), *recipe.require]
        return [name for name in names if self.project.is_dictionary(name, dictionary)]

    def with_partners(self, dictionaries: Sequence[str], edit: str) -> list[str]:
        """These dictionaries, and those that a `must_have` gate ties to them for this edit.

        Where the guesses must have the answers, a new answer is added to the guesses too, and a
        blocked guess is blocked in the answers too.
        """
        pairs = [
            (holder, held) if edit == "block" else (held, holder)
            for holder, recipe in self.project.dictionaries.items()
            for held in recipe.gates.must_have.lists
            if self.project.is_dictionary(held, holder)
        ]
        found = list(dict.fromkeys(dictionaries))
        for name in found:
            found += [partner for own, partner in pairs if own == name and partner not in found]
        return found

    def reached_by(self, paths: Collection[str], *, with_gates: bool = False) -> list[str]:
        """The dictionaries whose words, or `with_gates` whose gates, depend on these files."""

        @cache
        def is_reached(user: str) -> bool:
            names = [name for role in ROLES for name in getattr(self.recipe(user), role)]
            return any(
                is_reached(name)
                if self.project.is_dictionary(name, user)
                else self.path(name) in paths
                for name in names + (self.project.lists_of(user) if with_gates else [])
            )

        return list(filter(is_reached, self.project.dictionaries))

    def recipe(self, dictionary: str) -> Dictionary:
        """A dictionary's recipe with its files in raw/edits/, even those that do not exist yet."""
        return self._recipes[dictionary]

    def place(self, dictionary: str, *keys: str | int) -> str:
        """The file and line of a setting, which may be in a recipe that this one extends."""
        if not (written := self.project.written.get("dictionaries")):
            return self.recipe_file
        return written[dictionary].place(*keys).removeprefix(f"{self.root}{os.sep}")

    def named_for(self, dictionary: str, edit: str) -> list[str]:
        """The lists in the role that an edit uses, such as `exclude` for block.

        The dictionary's own list comes first, even before its file exists.
        """
        return list(getattr(self.recipe(dictionary), edits.ROLE_OF_EDIT[edit]))

    def editable(self, dictionary: str, edit: str) -> list[str]:
        """The lists in that role which are plain files of the project's own corrections."""
        return [
            name
            for name in self.named_for(dictionary, edit)
            if not self.project.is_dictionary(name, dictionary)
            and not self._settings(name) & _FOREIGN
            and {role for _, role in self.uses(name)} <= _AGREEING[edit]
            and self.is_plain(name)
        ]

    def shared(self, dictionary: str, edit: str) -> str | None:
        """The list that an edit goes to when no dictionary is named."""

        def fitness(name: str) -> tuple[bool, bool]:
            return edit in Path(self.path(name)).name, "may_be_empty" in self._settings(name)

        names = [name for name in self.editable(dictionary, edit) if name not in self._own]
        return max(names, key=fitness, default=None)

    def uses(self, name: str) -> set[tuple[str, str]]:
        """Each dictionary that names a list, with the role or gate in which it does."""
        return {
            (user, keys[-1])
            for user in self.project.dictionaries
            for keys, named in self.project.references(user)
            if self.path(named) == self.path(name)
        }

    def brings_forms(self, name: str) -> bool:
        return "inflections" in self._settings(name)

    def is_text(self, name: str) -> bool:
        """Whether a source is a text file, taken whole, that is short or kept for corrections."""
        source = self.source(name)
        if not (source and source.path and source.path.endswith(".txt")):
            return False
        if self._settings(name) & _REWORKING or source.format not in (None, "text"):
            return False
        path = self.root / self.path(name)
        return source.may_be_empty or (path.is_file() and path.stat().st_size <= _LARGEST)

    def is_plain(self, name: str) -> bool:
        """Whether a source is such a text file, with a word on each line and nothing else."""
        with suppress(SourceError, OSError):
            return self.is_text(name) and self.file(name).is_plain
        return False

    def file(self, name: str) -> ListFile:
        if (path := self.root / self.path(name)) not in self.files:
            self.files[path] = ListFile(path, name, self.source(name) or Source(words=[]))
        return self.files[path]

    def _settings(self, name: str) -> set[str]:
        source = self.source(name)
        return set(source.model_dump(exclude_defaults=True)) if source else set()
