"""What the user sees in the terminal. Names and messages are never read as markup."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.table import Table

from lwcbench import summary
from lwcbench.implementations import Implementation
from lwcbench.platforms import Platform
from lwcbench.records import Record

PIPED_WIDTH = 100
ROOMY_WIDTH = 96


def console(*, stderr: bool = False) -> Console:
    result = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not result.is_terminal:
        result.width = PIPED_WIDTH
    return result


def say(text: str, *, style: str | None = None, stderr: bool = False) -> None:
    console(stderr=stderr).print(summary.printable(text), style=style, soft_wrap=True)


def complain(text: str) -> None:
    say(f"error: {text}", style="red", stderr=True)


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[Implementation, float], None]]:
    """Gives a function to call with the fraction done. Without a terminal, it prints lines."""
    output = console(stderr=True)
    columns = (TextColumn("Measuring"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    fractions: dict[Implementation, float] = {}
    with Progress(*columns, console=output, transient=True, disable=not output.is_terminal) as bar:
        task = bar.add_task("", total=total)

        def update(implementation: Implementation, fraction: float) -> None:
            fractions[implementation] = fraction
            done = list(fractions.values())
            bar.update(task, completed=sum(done))
            if fraction == 1 and not output.is_terminal:
                say(f"[{done.count(1)}/{total}] {implementation}", stderr=True)

        yield update


def print_results(records: Sequence[Record]) -> None:
    """The records share one set-up. The fastest row of each primitive is highlighted."""
    setup = records[0].setup
    table = _table("primitive", "implementation")
    for heading in summary.headings(setup.kind.unit):
        narrow = heading.replace("instructions", "instr.").replace(" for", "\nfor")
        table.add_column(narrow, justify="right", no_wrap=True)
    groups: dict[tuple[str, str], list[tuple[Record, str]]] = {}
    for record, label in zip(records, summary.implementation_labels(records), strict=True):
        key = (record.subject.operation, record.subject.primitive)
        groups.setdefault(key, []).append((record, label))
    for (_, primitive), rows in groups.items():
        rows.sort(key=lambda row: -_long_cost(row[0]))
        for record, label in rows:
            fastest = len(rows) > 1 and 0 < _long_cost(record) == _long_cost(rows[-1][0])
            names = map(summary.printable, (primitive, label))
            table.add_row(*names, *summary.cells(record), style="bold green" if fastest else None)
        table.add_section()
    say(setup.headline(), style="bold")
    say(setup.build_line() + "\n")
    console().print(table)
    console().print("\n" + summary.legend(setup.kind.unit))


def print_catalogue(
    platforms: Sequence[Platform], implementations: Sequence[Implementation]
) -> None:
    machines = _table("platform", "what it is", "features")
    for platform in platforms:
        machines.add_row(platform.name, platform.description, " ".join(sorted(platform.features)))
    directories = _table("implementation", "requires", "runs on")
    for each in implementations:
        row = (
            str(each),
            " ".join(sorted(each.manifest.requires)) or summary.ABSENT,
            " ".join(p.name for p in platforms if not each.lacks_on(p)) or summary.ABSENT,
        )
        directories.add_row(*map(summary.printable, row))
    console().print(machines, "", directories)


def _table(*headings: str) -> Table:
    gap = 1 if console().width >= ROOMY_WIDTH else 0
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, gap))
    for heading in headings:
        table.add_column(heading, overflow="fold")
    return table


def _long_cost(record: Record) -> float:
    figure = summary.headline_figure(record, "long")
    return figure.value if figure else 0
