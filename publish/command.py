"""What the commands that measure into results/ have in common."""

import sys
from collections.abc import Callable

import typer

from lwcbench.errors import BenchError


def run_command(main: Callable[..., None]) -> None:
    try:
        typer.run(main)
    except (BenchError, OSError) as error:
        sys.exit(f"error: {error}")
