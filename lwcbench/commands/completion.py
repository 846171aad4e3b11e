"""What a shell is offered when the user presses Tab."""

import os
from contextlib import suppress
from pathlib import Path

import typer

from lwcbench.errors import BenchError
from lwcbench.implementations import discover
from lwcbench.platforms import all_platforms

# Where Typer's scripts put the line so far: that for bash, and that for the other shells.
LINE_VARIABLES = ("COMP_WORDS", "_TYPER_COMPLETE_ARGS")


def words_being_completed() -> list[str]:
    """Without the program's name. Empty unless a shell is asking."""
    return [word for name in LINE_VARIABLES for word in os.environ.get(name, "").split()[1:]]


def platform_names() -> list[str]:
    return [platform.name for platform in all_platforms()]


def names(context: typer.Context, incomplete: str) -> list[str]:
    """Primitives and groups, and after a slash their directories. A first word may be a command."""
    is_first = not context.parent and len(words_being_completed()) <= bool(incomplete)
    offers = set(context.obj or ()) if is_first else set()
    with suppress(BenchError, OSError):
        for each in discover([Path(tree) for tree in context.params.get("trees") or ()]):
            tail = f"/{each.name}" if "/" in incomplete else ""
            groups = () if each.defect else each.manifest.groups
            offers |= {first + tail for first in (each.primitive, *groups)}
    return sorted(offers)
