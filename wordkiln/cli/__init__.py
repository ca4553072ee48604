"""The `wordkiln` command. Each subcommand is a module here with a function named `command`."""

import atexit
import gc
import sys
from importlib import import_module
from typing import Annotated

import typer

from wordkiln import __version__
from wordkiln.errors import WordkilnError
from wordkiln.solver.games import GAMES

COMMANDS = (
    *("init", "build", "audit", "why", "add", "block", "apply", "diff", "verify"),
    *("add-language", "lexica", "check", "define"),
    *GAMES,
    *("puzzles", "serve"),
)
EXAMPLES = """\b
Examples:
  wordkiln init my-words && cd my-words && wordkiln build
  wordkiln hunt catd/wofo/irdg/noas
  wordkiln why colour
"""


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    gc.set_threshold(100_000)  # Imports make many objects and no garbage.
    atexit.register(gc.freeze)  # Nor need they be searched for garbage as Python ends.
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        _app(arguments)(arguments, prog_name="wordkiln", obj=arguments)
    except WordkilnError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"error: {place}{error.strerror or error}", file=sys.stderr)
        sys.exit(1)


def _app(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(
        help="A compiler for word-game dictionaries.",
        epilog=EXAMPLES,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_options)
    # Loading only the command that was asked for keeps start-up short.
    for name in [name for name in arguments[:1] if name in COMMANDS] or COMMANDS:
        module = import_module(f"wordkiln.cli.{name.replace('-', '_')}")
        app.command(name, context_settings=getattr(module, "CONTEXT", None))(module.command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        print(f"wordkiln {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass
