"""What must hold between the parts of a project. Each check yields all the mistakes it finds."""

from collections.abc import Collection, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from wordkiln.config import expressions, languages
from wordkiln.config.document import Document, suggestion
from wordkiln.config.project import Project
from wordkiln.config.schema import WORD_GATES
from wordkiln.config.source import Source
from wordkiln.errors import ConfigError
from wordkiln.formats import OUTPUTS
from wordkiln.formats.package_names import Package
from wordkiln.known_facts import (
    FACTS,
    GLOSSARY_LABELS,
    LABELS,
    PARTS_OF_SPEECH,
    RATINGS,
    WORD_COLUMNS,
    Kind,
)


def report_all(errors: Iterable[ConfigError]) -> None:
    if messages := list(dict.fromkeys(map(str, errors))):
        raise ConfigError("\n".join(messages))


def references(project: Project, selection: Document) -> Iterator[ConfigError]:
    known_languages = [*project.languages, *languages.shipped_names()]
    known_lists = [*project.sources, *project.dictionaries]
    parents: dict[str, list[str]] = {}
    for user, recipe in project.dictionaries.items():
        entry, parents[user] = project.written["dictionaries"][user], []
        if recipe.language not in known_languages:
            hint = suggestion(recipe.language, known_languages)
            yield entry.error(f"no language is called {recipe.language!r}; {hint}", "language")
        else:
            yield from _gate_words(project, user, known_lists)
        yield from _package_name(project, user)
        for keys, name in project.references(user):
            if project.is_dictionary(name, user):
                parents[user].append(name)
                if name in project.sources:
                    yield entry.error(f"{name!r} is a source and a dictionary; rename one", *keys)
            elif name not in project.sources:
                hint = suggestion(name, known_lists)
                yield entry.error(f"no source or dictionary is called {name!r}; {hint}", *keys)
    if not project.plugins:
        yield from plugin_names(project, facts=(), outputs=())
    for name in project.targets:
        if name not in project.dictionaries:
            hint = suggestion(name, project.dictionaries)
            yield selection.error(f"no dictionary is called {name!r}; {hint}", "build")
    try:
        TopologicalSorter(parents).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        problem = f"a cycle, {' -> '.join(cycle)}; remove one of these references"
        yield project.written["dictionaries"][cycle[0]].error(problem)


def plugin_names(
    project: Project, *, facts: Collection[str], outputs: Collection[str]
) -> Iterator[ConfigError]:
    """Only a build runs the plugins, so only a build learns which names they offer."""
    for user, recipe in project.dictionaries.items():
        entry = project.written["dictionaries"][user]
        for name in project.plugin_facts(user):
            if name not in facts:
                hint = suggestion(name, [*project.sources, *facts])
                yield entry.error(f"no source or plugin's fact is called {name!r}; {hint}", "facts")
        for number, name in enumerate(recipe.outputs):
            if name not in OUTPUTS and name not in outputs:
                hint = suggestion(name, [*OUTPUTS, *outputs])
                yield entry.error(f"{name!r} is unknown; {hint}", "outputs", number)


def facts_and_rules(project: Project) -> Iterator[ConfigError]:
    for user, recipe in project.dictionaries.items():
        entry, facts = project.written["dictionaries"][user], _fact_columns(project, user)
        for number, name in enumerate(recipe.export or []):
            if name not in facts:
                hint = suggestion(name, facts)
                yield entry.error(f"no fact is called {name!r}; {hint}", "export", number)
        yield from _families(project, user)
        flags: dict[str, Kind | None] = dict.fromkeys(_flag_names(project, user), "flag")
        for number, rule in enumerate(recipe.rules):
            if rule.name in (other.name for other in recipe.rules[:number]):
                problem = f"{rule.name!r} already names a rule; choose another name"
                yield entry.error(problem, "rules", number, "name")
            try:
                expressions.check(expressions.parse(rule.expression), flags | WORD_COLUMNS | facts)
            except ValueError as error:
                yield entry.error(str(error), "rules", number, rule.action)


def _givers_of_facts(project: Project, user: str) -> Iterator[Source | str]:
    """Each source whose facts reach a dictionary, and the name of each plugin's fact."""
    recipe, from_plugins = project.dictionaries[user], project.plugin_facts(user)
    for name in (*recipe.facts, *recipe.include, *recipe.allow):
        if name in from_plugins:
            yield name
        elif project.is_dictionary(name, user):
            yield from _givers_of_facts(project, name)
        else:
            yield project.sources[name]


def _fact_columns(project: Project, user: str) -> dict[str, Kind | None]:
    givers = _givers_of_facts(project, user)
    own = (
        name for giver in givers for name in ([giver] if isinstance(giver, str) else giver.columns)
    )
    return {**(RATINGS if _has_glossary(project, user) else {}), **dict.fromkeys(own), **FACTS}


def _has_glossary(project: Project, user: str) -> bool:
    return any(
        isinstance(each, Source) and each.glossary for each in _givers_of_facts(project, user)
    )


def _flag_names(project: Project, user: str) -> list[str]:
    givers = (giver for giver in _givers_of_facts(project, user) if isinstance(giver, Source))
    own_labels = [label for source in givers for label in source.labels]
    own_labels += GLOSSARY_LABELS if _has_glossary(project, user) else ()
    lists = [name for keys, name in project.references(user) if keys[0] != "gates"]
    return [*PARTS_OF_SPEECH, *LABELS, *own_labels, *lists]


def _families(project: Project, user: str) -> Iterator[ConfigError]:
    if _knows_families(project, user):
        return
    for keys, name in project.references(user):
        if not project.is_dictionary(name, user) and project.sources[name].inflections:
            yield project.written["dictionaries"][user].error(
                f"{name} has `inflections: true`, but nothing here knows the forms of words; name "
                "a WordNet, Wiktextract, simplemma, Aspell or Hunspell source under `facts`",
                *keys,
            )


def _knows_families(project: Project, user: str) -> bool:
    def gives_lemmas(name: str) -> bool:
        if project.is_dictionary(name, user):
            return _knows_families(project, name)
        source = project.sources[name]
        if source.kind in ("aspell", "hunspell"):
            return project.takes_stems(user, name)
        is_database = source.kind == "simplemma" or source.format in ("wordnet", "wiktextract")
        return is_database or "lemmas" in source.columns

    roles = ("facts", "include", "allow")
    return any(gives_lemmas(name) for keys, name in project.references(user) if keys[0] in roles)


def _package_name(project: Project, user: str) -> Iterator[ConfigError]:
    recipe, entry = project.dictionaries[user], project.written["dictionaries"][user]
    try:
        for output in sorted({"npm", "wheel"}.intersection(recipe.outputs)):
            Package.of(user, recipe.record().get("package")).check(output)
    except ValueError as error:
        yield entry.error(f"{error}; name it with `package: {{name: my-words}}`", "package")


def _gate_words(project: Project, user: str, lists: list[str]) -> Iterator[ConfigError]:
    """A gate against something that could never be in the dictionary would always pass."""
    entry, language = project.written["dictionaries"][user], project.language_of(user)
    for gate in WORD_GATES:
        for word in getattr(project.dictionaries[user].gates, gate).words:
            is_explicit = gate == "must_have" or isinstance(entry.value["gates"][gate], dict)
            if word in lists and not is_explicit:
                problem = f"{word!r} names a list; write {{lists: {word}}} or {{words: {word}}}"
                yield entry.error(problem, "gates", gate)
            elif language.first_stray(language.play(word)):
                problem = f"{word!r} is not one word in {language.name}; write [one, two]"
                yield entry.error(problem, "gates", gate)
