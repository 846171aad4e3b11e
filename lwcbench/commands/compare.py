"""The command that sets two runs side by side."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from lwcbench import store
from lwcbench.commands import terminal
from lwcbench.commands.options import number_between
from lwcbench.reports import changes, comparison

LARGEST_THRESHOLD = 1_000_000


def _percentage(given: str | float) -> float:
    return number_between(str(given).removesuffix("%"), 0, LARGEST_THRESHOLD)


def compare(
    old: Annotated[Path, Argument(metavar="OLD", help="An output folder.")],
    new: Annotated[Path, Argument(metavar="NEW", help="Another.")],
    threshold: Annotated[
        float,
        Option(parser=_percentage, metavar="PERCENT", help="How much worse a figure may get."),
    ] = 1,
    allow_missing: Annotated[
        bool, Option("--allow-missing", help="Pass though NEW lacks rows of OLD.")
    ] = False,
    across_setups: Annotated[
        bool,
        Option("--across-setups", help="Compare a platform's figures though its set-up changed."),
    ] = False,
) -> None:
    """Show what changed between two output folders, and fail if anything got worse."""
    found = comparison.compare(store.load([old]), store.load([new]), across_setups)
    failures = found.failures(threshold, allow_missing)
    terminal.write(changes.render(found, threshold, failures))
    if failures:
        raise Exit(1)
