"""What must hold between the parts of a project. Each check yields all the mistakes it finds."""

from collections.abc import Collection, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from wordkiln.config import expressions, languages
from wordkiln.config.document import Document, suggestion
from wordkiln.config.project import Project
from wordkiln.config.schema import WORD_GATES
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

Columns = dict[str, Kind | None]  # The kind of a project's own column is unknown until it is read.


def report_all(errors: Iterable[ConfigError]) -> None:
    if messages := list(dict.fromkeys(map(str, errors))):
        raise ConfigError("\n".join(messages))


def references(project: Project, selection: Document) -> Iterator[ConfigError]:
    known_languages = [*project.languages, *languages.shipped_names()]
    known_lists = [*project.sources, *project.dictionaries]
    for user, recipe in project.dictionaries.items():
        entry = project.written["dictionaries"][user]
        if recipe.language not in known_languages:
            yield entry.unknown("language", recipe.language, known_languages, "language")
        else:
            yield from _gate_words(project, user, known_lists)
        for keys, name in project.references(user):
            if project.is_dictionary(name, user) and name in project.sources:
                yield entry.error(f"{name!r} is a source and a dictionary; rename one", *keys)
            elif name not in known_lists:
                yield entry.unknown("source or dictionary", name, known_lists, *keys)
    if not project.plugins:
        yield from plugin_names(project, facts=(), outputs=())
    for name in project.targets:
        if name not in project.dictionaries:
            yield selection.unknown("dictionary", name, project.dictionaries, "build")
    try:
        TopologicalSorter({n: project.parents_of(n) for n in project.dictionaries}).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        problem = f"a cycle, {' -> '.join(cycle)}; remove one of these references"
        yield project.written["dictionaries"][cycle[0]].error(problem)


def plugin_names(
    project: Project, *, facts: Collection[str], outputs: Collection[str]
) -> Iterator[ConfigError]:
    """Check the names of facts and outputs. With plugins, only a build can, as it runs them."""
    for user, recipe in project.dictionaries.items():
        entry = project.written["dictionaries"][user]
        for name in project.plugin_facts(user):
            if name not in facts:
                choices = [*project.sources, *facts]
                yield entry.unknown("source or plugin's fact", name, choices, "facts")
        for number, name in enumerate(recipe.outputs):
            if name not in OUTPUTS and name not in outputs:
                hint = suggestion(name, [*OUTPUTS, *outputs])
                yield entry.error(f"{name!r} is unknown; {hint}", "outputs", number)
        yield from _package_name(project, user, outputs)


def facts_and_rules(project: Project) -> Iterator[ConfigError]:
    for user, recipe in project.dictionaries.items():
        entry, (facts, flags) = project.written["dictionaries"][user], _columns(project, user)
        for number, name in enumerate(recipe.export or []):
            if name not in facts:
                yield entry.unknown("fact", name, facts, "export", number)
        yield from _families(project, user)
        for number, rule in enumerate(recipe.rules):
            if rule.name in (other.name for other in recipe.rules[:number]):
                problem = f"{rule.name!r} already names a rule; choose another name"
                yield entry.error(problem, "rules", number, "name")
            try:
                expressions.check(expressions.parse(rule.expression), flags | WORD_COLUMNS | facts)
            except ValueError as error:
                yield entry.error(str(error), "rules", number, rule.action)


def _fact_sources(project: Project, user: str) -> Iterator[tuple[str, str]]:
    """Yield each source or plugin whose facts reach a dictionary, with the recipe that names it."""
    recipe = project.dictionaries[user]
    for name in (*recipe.facts, *recipe.include, *recipe.allow):
        if project.is_dictionary(name, user) and name not in project.plugin_facts(user):
            yield from _fact_sources(project, name)
        else:
            yield name, user


def _columns(project: Project, user: str) -> tuple[Columns, Columns]:
    """Return a dictionary's facts, and the labels and lists that its rules can test by name."""
    facts: Columns = {}
    flags = [*PARTS_OF_SPEECH, *LABELS]
    for name, _ in _fact_sources(project, user):
        source = project.sources.get(name)
        facts |= dict.fromkeys(source.columns if source else [name])
        flags += source.labels if source else ()
        if source and source.glossary:
            facts, flags = {**RATINGS, **facts}, [*flags, *GLOSSARY_LABELS]
    flags += [name for keys, name in project.references(user) if keys[0] != "gates"]
    return {**facts, **FACTS}, dict.fromkeys(flags, "flag")


def _families(project: Project, user: str) -> Iterator[ConfigError]:
    if any(_gives_lemmas(project, *each) for each in _fact_sources(project, user)):
        return
    for keys, name in project.references(user):
        if not project.is_dictionary(name, user) and project.sources[name].inflections:
            yield project.written["dictionaries"][user].error(
                f"{name} has `inflections: true`, but nothing here knows the forms of words; name "
                "a WordNet, Wiktextract, simplemma, Aspell or Hunspell source under `facts`",
                *keys,
            )


def _gives_lemmas(project: Project, name: str, user: str) -> bool:
    if not (source := project.sources.get(name)):
        return False
    if source.kind in ("aspell", "hunspell"):
        return project.takes_stems(user, name)
    is_database = source.kind == "simplemma" or source.format in ("wordnet", "wiktextract")
    return is_database or "lemmas" in source.columns


def _package_name(
    project: Project, user: str, from_plugins: Collection[str]
) -> Iterator[ConfigError]:
    recipe, entry = project.dictionaries[user], project.written["dictionaries"][user]
    try:
        for output in sorted(
            {"npm", "wheel"}.intersection(recipe.outputs).difference(from_plugins)
        ):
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
