"""The commands that read stored results."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from lwcbench import reports, store
from lwcbench.commands import terminal
from lwcbench.commands.options import DEFAULT_OUT


def report(
    folders: Annotated[
        list[Path] | None, Argument(metavar="[DIR]...", help=f"Default: {DEFAULT_OUT}.")
    ] = None,
    form: Annotated[reports.Format, Option("--format")] = reports.Format.MARKDOWN,
) -> None:
    """Print the records of these output folders."""
    terminal.write(reports.render(store.load(folders or [DEFAULT_OUT]), form))
