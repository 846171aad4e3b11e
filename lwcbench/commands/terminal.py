"""What the user sees in the terminal. Names and messages are never read as markup."""

import sys
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.table import Table as RichTable

from lwcbench.building.failures import in_one_line
from lwcbench.campaigns.jobs import Failure, Job, Measured, Result, Skipped
from lwcbench.implementations import Implementation
from lwcbench.platforms import Platform
from lwcbench.records import Record
from lwcbench.reports import summary
from lwcbench.reports.fairness import comparable
from lwcbench.reports.tables import sections
from lwcbench.support.files import writing

PIPED_WIDTH = 100
ROOMY_WIDTH = 96
STDOUT = "standard output"


def console(*, stderr: bool = False) -> Console:
    result = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not result.is_terminal:
        result.width = PIPED_WIDTH
    return result


def say(text: str, *, style: str | None = None, stderr: bool = False) -> None:
    with writing("standard error" if stderr else STDOUT):
        console(stderr=stderr).print(summary.printable(text), style=style, soft_wrap=True)


@writing(STDOUT)
def write(document: str) -> None:
    """As it is, for a file or another program."""
    sys.stdout.write(document)
    sys.stdout.flush()


def complain(text: str) -> None:
    say(f"error: {text}", style="red", stderr=True)


@contextmanager
def progress_bar(
    total: int, doing: str = "Measuring", outcomes: Mapping[Any, Result] | None = None
) -> Iterator[Callable[[object, float], None]]:
    """Gives a function to call with a job and its fraction done.

    A finished job gets a line if `outcomes` has its result, or if there is no terminal.
    """
    output = console(stderr=True)
    columns = (TextColumn(doing), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    fractions: dict[object, float] = {}
    lock = Lock()
    with Progress(*columns, console=output, transient=True, disable=not output.is_terminal) as bar:
        task = bar.add_task("", total=total)

        def update(job: object, fraction: float) -> None:
            with lock:
                fractions[job] = fraction
                done = list(fractions.values())
            bar.update(task, completed=sum(done))
            result = outcomes.get(job) if outcomes else None
            if fraction == 1 and (result or not output.is_terminal):
                line = f"[{done.count(1)}/{total}] {job}{_in_brief(result) if result else ''}"
                with writing("standard error"):
                    output.print(summary.printable(line), soft_wrap=True)

        yield update


def _in_brief(result: Result) -> str:
    if not isinstance(result, Measured):
        return ": skipped" if isinstance(result, Skipped) else ": failed"
    record = result.record
    figures = {"": summary.headline_figure(record, "long"), " of code": record.figure("code")}
    text = ", ".join(f"{summary.show(f)} {f.unit}{what}" for what, f in figures.items() if f)
    return f": {text or 'done'}{'' if summary.is_verified(record) else summary.UNVERIFIED}"


def print_campaign(results: Mapping[Job, Result], out: Path) -> None:
    """The tables, then why each other row is not in them."""
    measured = [result for result in results.values() if isinstance(result, Measured)]
    unsaved = [r.unsaved for r in results.values() if isinstance(r, Failure) and r.unsaved]
    print_results([result.record for result in measured] + unsaved)
    for job, result in results.items():
        for note in result.record.notes if isinstance(result, Measured) else ():
            say(f"Note on {job}: {note}.")
    if alone := [
        str(j) for j, r in results.items() if isinstance(r, Measured) and not r.record.witness
    ]:
        say(f"No other implementation confirms the timed output of: {', '.join(alone)}.")
    if reused := sum(result.reused for result in measured):
        say(f"{reused} of {len(results)} were up to date; --fresh measures them again.")
    if measured and not unsaved:
        say(f"All figures are in {out}/; the command `report` prints them.")
    for job, result in results.items():
        if isinstance(result, Skipped):
            say(f"Skipping {job}: {result.reason}.", stderr=True)
        elif isinstance(result, Failure) and len(results) > 1:
            complain(f"{job}: {in_one_line(result.reason)}")
        elif isinstance(result, Failure):
            complain(f"{job}:\n{textwrap.indent(result.reason, '  ')}")


def print_results(records: Sequence[Record]) -> None:
    """A table for each set-up. The fastest row of each primitive is highlighted."""
    for number, section in enumerate(sections(comparable(records))):
        if number:
            say("")
        _print_table(section.records)


@writing(STDOUT)
def _print_table(records: Sequence[Record]) -> None:
    setup = records[0].setup
    table = _table("primitive", "implementation")
    cold, ram = summary.has_cold(records), summary.has_ram(records)
    for heading in summary.headings(setup.kind, cold=cold, ram=ram):
        narrow = heading.replace("instructions", "instr.").replace(" for", "\nfor")
        table.add_column(narrow, justify="right", no_wrap=True)
    groups: dict[tuple[str, str, str], list[tuple[Record, str]]] = {}
    for record, label in zip(records, summary.implementation_labels(records), strict=True):
        for name, metric in summary.rows(record):
            groups.setdefault((record.subject.operation, name, metric), []).append((record, label))
    for (_, name, metric), rows in groups.items():
        costed = [(_long_cost(record, metric), record, label) for record, label in rows]
        costed.sort(key=lambda row: -row[0])
        for cost, record, label in costed:
            style = "bold green" if len(rows) > 1 and 0 < cost == costed[-1][0] else None
            names = map(summary.printable, (name, label))
            table.add_row(*names, *summary.cells(record, metric, cold=cold, ram=ram), style=style)
        table.add_section()
    say(records[0].headline(), style="bold")
    say(setup.build_line() + "\n")
    console().print(table)
    console().print("\n" + summary.legend(records))


@writing(STDOUT)
def print_titled(title: str, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """A table whose rows start with two names, and go on with figures."""
    table = _table(*headings[:2])
    for heading in headings[2:]:
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(*map(summary.printable, row))
    say(f"\n{title}\n", style="bold")
    console().print(table)


@writing(STDOUT)
def print_catalogue(
    platforms: Sequence[Platform], implementations: Sequence[Implementation]
) -> None:
    machines = _table("platform", "what it is", "features")
    for platform in platforms:
        machines.add_row(platform.name, platform.description, " ".join(sorted(platform.features)))
    directories = _table("implementation", "requires", "runs on")
    directories.columns[0].no_wrap = True  # so that a name can be copied
    for each in implementations:
        row = (
            str(each),
            " ".join(sorted(each.manifest.requires)) or summary.ABSENT,
            " ".join(p.name for p in platforms if not each.lacks_on(p)) or summary.ABSENT,
        )
        directories.add_row(*map(summary.printable, row))
    console().print(machines, "", directories)


def _table(*headings: str) -> RichTable:
    gap = 1 if console().width >= ROOMY_WIDTH else 0
    table = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, gap))
    for heading in headings:
        table.add_column(heading, overflow="fold")
    return table


def _long_cost(record: Record, metric: str) -> float:
    figure = summary.headline_figure(record, "long", metric)
    return figure.value if figure else 0
