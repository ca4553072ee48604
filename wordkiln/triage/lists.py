"""A project's lists: which of them may be edited, and which of them have a word."""

import codecs
from contextlib import suppress
from pathlib import Path

from wordkiln.config import edits
from wordkiln.config.project import Project
from wordkiln.config.source import Source
from wordkiln.errors import BuildError, SourceError
from wordkiln.formats import ledger
from wordkiln.formats.manifest import Build
from wordkiln.language import Language
from wordkiln.pipeline import layout
from wordkiln.sources import Reading
from wordkiln.triage.list_file import ListFile

# The settings that select or rework a file's lines, and those that mark it as someone else's.
_REWORKING = {"sha256", "member", "top", "column", "columns", "only_capitalised", "phrases"}
_FOREIGN = {"rot13", "credit", "version", "licence_file", "restricted", "labels"}
_LARGEST = 200_000  # bytes. A longer list is no list of corrections.
# The places in which recipes may name a list, if editing it is to have only the wanted effect.
_AGREEING = {
    "add": {"allow", "include", "must_have"},
    "block": {"exclude", "hide", "must_not_have", "must_not_offer"},
    "common": {"common"},
}


class Lists:
    """Reads each list at most once."""

    def __init__(self, project: Project, root: Path = Path()) -> None:
        self.project, self.root = project, root
        self.files: dict[Path, ListFile] = {}
        self._languages: dict[str, Language] = {}
        self._builds: dict[str, Build | None] = {}
        self._entries: dict[str, str] = {}
        self._played: dict[tuple[str, str, bool], set[str]] = {}
        self._own = {
            edits.source_name(name, edit): Source(
                path=edits.path_of(name, edit).as_posix(), may_be_empty=True
            )
            for name in project.dictionaries
            for edit in edits.ROLE_OF_EDIT
        }
        sources = (self._own | project.sources).items()
        self._paths = {name: file for name, source in sources for file in source.files[:1]}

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

    def ledger_rows(self, dictionary: str, word: str) -> list[ledger.Entry]:
        """What the last build made of a word, if that can be read."""
        with suppress(BuildError):
            if build := self.build(dictionary):
                return ledger.look_up(build, build.language.play(word))
        return []

    def named_for(self, dictionary: str, edit: str) -> list[str]:
        """A recipe's lists in the role of an edit. Its own comes first, even before it exists."""
        named = getattr(self.project.dictionaries[dictionary], edits.ROLE_OF_EDIT[edit])
        return list(dict.fromkeys([edits.source_name(dictionary, edit), *named]))

    def editable(self, dictionary: str, edit: str) -> list[str]:
        """Those of them that the project keeps for its corrections."""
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
        """Whether it also has a word on each line, and nothing else."""
        with suppress(SourceError, OSError):
            return self.is_text(name) and self.file(name).is_plain
        return False

    def file(self, name: str) -> ListFile:
        if (path := self.root / self.path(name)) not in self.files:
            self.files[path] = ListFile(path, name, self.source(name) or Source(words=[]))
        return self.files[path]

    def has(self, name: str, word: str, user: str) -> bool:
        """Whether a source has a word, as the dictionary `user` plays it."""
        if not (source := self.source(name)):
            return False
        language, recipe = self.language(user), self.project.dictionaries[user]
        is_quicker_in_ledger = (
            name in recipe.include and self.build(user) and not self.is_plain(name)
        )
        if source.inflections or is_quicker_in_ledger:
            if any(name in (row["source"], row["detail"]) for row in self.ledger_rows(user, word)):
                return True
            if is_quicker_in_ledger:
                return False
        if (key := (name, language.name, recipe.fold)) not in self._played:
            self._played[key] = set(language.play(self._read(name, source)).split("\n"))
        return language.play(word) in self._played[key]

    def _settings(self, name: str) -> set[str]:
        source = self.source(name)
        return set(source.model_dump(exclude_defaults=True)) if source else set()

    def _read(self, name: str, source: Source) -> str:
        """A source's entries as lines. One that cannot be read is for the build to report."""
        if name not in self._entries:
            self._entries[name] = ""
            with suppress(SourceError, OSError):
                if self.is_plain(name):
                    text = "\n".join(self.file(name).entries)
                    self._entries[name] = codecs.decode(text, "rot13") if source.rot13 else text
                else:
                    from wordkiln.sources.entries import read_entries  # It loads pandas.

                    moved = {"path": str(self.root / self.path(name))} if source.path else {}
                    entries = read_entries(Reading(name, source.model_copy(update=moved)))
                    texts = entries.to_pylist()
                    if source.only_capitalised:
                        texts = set(map(str.lower, texts)).difference(texts)
                    self._entries[name] = "\n".join(texts)
        return self._entries[name]
