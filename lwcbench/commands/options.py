"""What several commands take alike."""

from pathlib import Path
from typing import Annotated

from typer import Option

from lwcbench.commands.help import Topic

DEFAULT_OUT = Path("out")

Trees = Annotated[
    list[Path] | None,
    Option(
        "--tree",
        metavar="DIR",
        help="Use this tree instead of the pack. Repeatable.",
        rich_help_panel=Topic.WHAT,
    ),
]
Timeout = Annotated[
    float,
    Option(
        "--timeout",
        metavar="SECONDS",
        min=0.1,
        help="Silence that means a hang.",
        rich_help_panel=Topic.WHERE,
    ),
]
