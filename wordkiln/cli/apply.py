from pathlib import Path
from typing import Annotated

import typer

from wordkiln.cli import editing


def command(
    sheet: Annotated[Path, typer.Argument(metavar="FILE.csv", help="A sheet of decisions.")],
    is_dry_run: Annotated[
        bool, typer.Option("--dry-run", "-n", help="Show the changes, and save none.")
    ] = False,
    recipe_file: editing.RecipeFileOption = None,
) -> None:
    """Carry out a sheet of decisions, from `audit` or typed in a spreadsheet.

    It needs the columns `word` and `action`, and may have `definition`, `note` and `dictionary`.
    An action is add, block, common, define or empty. If any row is wrong, nothing changes.

    \b
    Examples:
      wordkiln apply review.csv --dry-run
      wordkiln apply complaints.csv
    """
    from wordkiln.triage.applying import apply_sheet

    outcome = apply_sheet(sheet, recipe_file, is_dry_run=is_dry_run)
    editing.print_outcome(outcome, is_dry_run=is_dry_run)
