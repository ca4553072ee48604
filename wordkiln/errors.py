"""Failures that a user can mend. Each message names the place, the cause and the remedy."""


class WordkilnError(Exception):
    """The base of every expected failure. Commands print its message, with no traceback."""

    exit_status = 1


class UsageError(WordkilnError, ValueError):
    """A rack, board, option or other argument makes no sense."""

    exit_status = 2


class ConfigError(WordkilnError):
    """A recipe or a language definition is wrong."""


class SourceError(WordkilnError):
    """A word list cannot be fetched or read."""


class DefinitionError(WordkilnError):
    """A source of definitions is missing or damaged."""


class BuildError(WordkilnError):
    """A dictionary cannot be built, or a built one is missing or damaged."""


class UnsuitableError(BuildError):
    """A dictionary is undamaged, but lacks an output or setting that the command needs."""
