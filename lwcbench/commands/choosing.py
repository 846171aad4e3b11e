"""The flags with which `report` and `plot` choose and name records."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from lwcbench.commands import terminal
from lwcbench.commands.options import DEFAULT_OUT
from lwcbench.errors import BenchError
from lwcbench.records import Record
from lwcbench.reports.choices import Labels, Task, read_labels, unused_labels
from lwcbench.reports.columns import Column

MOST_WORDS = 1000

Folders = Annotated[list[Path] | None, Argument(metavar="DIR", help=f"Default: {DEFAULT_OUT}.")]
Only = Annotated[
    list[str] | None,
    Option("--only", metavar="NAME,...", help="Primitives, directories, wildcards or groups."),
]
Platforms = Annotated[
    list[str] | None, Option("-p", "--platform", metavar="NAME,...", help="Only these platforms.")
]
OneTask = Annotated[
    Task | None, Option("--task", metavar="|".join(Task), help="Only AEADs, hashes or MACs.")
]
Best = Annotated[
    bool, Option("--best", help="Only the fastest of each primitive, for long messages.")
]
Smallest = Annotated[
    bool, Option("--smallest", help="Only the one with the least code of each primitive.")
]
Portable = Annotated[bool, Option("--portable", help="Only C without assembly or intrinsics.")]
LabelFile = Annotated[
    Path | None, Option("--labels", metavar="FILE", help='Names to print: "sha256" = "SHA-256".')
]


def words(values: Sequence[str] | None) -> list[str]:
    """A flag may be repeated, or take several words with commas between them."""
    every = [word.strip() for value in values or () for word in value.split(",")]
    if len(every) > MOST_WORDS:
        raise BenchError(f"a flag takes up to {MOST_WORDS} names, not {len(every)}")
    return every


def labels_in(path: Path | None, records: Sequence[Record]) -> Labels:
    labels = read_labels(path) if path else {}
    for note in unused_labels(labels, records):
        terminal.say(note, stderr=True)
    return labels


def measured_column(name: str, records: Sequence[Record]) -> Column:
    column = Column.named(name)
    if all(column.value(record) is None for record in records):
        raise BenchError(f"nothing that was chosen has a figure for the column '{name}'")
    return column
