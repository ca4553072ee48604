"""What someone should know of an edit before the next build tells them."""

from collections.abc import Iterator, Sequence

from wordkiln.triage.forecast import Forecast, Obstacle, has_rules, size_gate
from wordkiln.triage.lists import Lists


def of_languages(lists: Lists, reached: Sequence[str], named: Sequence[str]) -> Iterator[str]:
    codes = dict.fromkeys(lists.language(name).iso_code for name in reached)
    if len(codes) > 1 and not named:
        yield f"this goes to dictionaries in {', '.join(codes)}; -d chooses among them"


def of_addition(forecast: Forecast, dictionaries: Sequence[str]) -> Iterator[str]:
    """Where an added word will still not be offered."""
    word, recipes = forecast.word, forecast.lists.project.dictionaries
    fates: dict[str, list[str]] = {}
    for name in dictionaries:
        if not forecast.fits(name):
            fate = "does not fit the letters or the limits of"
        elif not forecast.is_kept(name):
            fate = "is still kept out of"
        elif forecast.is_hidden(name):
            fate = "stays hidden in"
        elif has_rules(recipes[name], "drop") and not forecast.is_allowed(name):
            fate = "must still pass the rules of"
        else:
            continue
        fates.setdefault(fate, []).append(name)
    for fate, names in fates.items():
        yield f"{word} {fate} {', '.join(names)}"


def of_gates(forecasts: Sequence[Forecast], growth: int) -> Iterator[str]:
    """`growth` is 1 if the words are added, and -1 if they are blocked."""
    lists = forecasts[0].lists
    failing: dict[Obstacle, list[str]] = {}
    for forecast in forecasts:
        for obstacle in forecast.obstacles():
            failing.setdefault(obstacle, []).append(forecast.word)
    alike: dict[str, list[str]] = {}
    for obstacle, words in failing.items():
        through = f" through the list {obstacle.through}" if obstacle.through else ""
        failure = (
            f"{'will' if obstacle.is_certain else 'may'} fail the gate `{obstacle.gate}` in "
            f"{lists.project.recipe_file(obstacle.dictionary)}, which names "
            f"{', '.join(words)}{through}"
        )
        alike.setdefault(failure, []).append(obstacle.dictionary)
    for name in lists.project.dictionaries:
        count = sum(each.reaches(name) and each.fits(name) for each in forecasts)
        if gate := size_gate(lists, name, growth * count):
            failure = f"may fail the gate `{gate}` in {lists.project.recipe_file(name)}"
            alike.setdefault(failure, []).append(name)
    for failure, names in alike.items():
        yield f"{', '.join(names)} {failure}; change the gate, or undo this edit"
