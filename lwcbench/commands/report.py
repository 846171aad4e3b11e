"""The command that prints stored results."""

from typing import Annotated

from typer import Option

from lwcbench import reports
from lwcbench.commands import choosing, terminal
from lwcbench.commands.choosing import measured_column, words
from lwcbench.commands.options import DEFAULT_OUT
from lwcbench.commands.stored import load_and_name_gaps
from lwcbench.errors import BenchError
from lwcbench.reports import Format
from lwcbench.reports.baselines import find_baselines
from lwcbench.reports.choices import Scope, relabel
from lwcbench.reports.columns import CODE, EXAMPLES
from lwcbench.reports.ranking import Layout, Order

IMPLEMENTATION = "implementation"
TABLES = (Format.MARKDOWN, Format.LATEX, Format.LATEX_TABLE, Format.HTML)


def report(
    folders: choosing.Folders = None,
    form: Annotated[
        Format, Option("--format", metavar="FORMAT", help=f"One of {', '.join(Format)}.")
    ] = Format.MARKDOWN,
    only: choosing.Only = None,
    platforms: choosing.Platforms = None,
    task: choosing.OneTask = None,
    best: choosing.Best = False,
    smallest: choosing.Smallest = False,
    portable: choosing.Portable = False,
    columns: Annotated[
        list[str] | None,
        Option("--columns", metavar="NAME,...", help=f"Such as {IMPLEMENTATION}, {EXAMPLES}."),
    ] = None,
    sort: Annotated[
        str,
        Option("--sort", metavar="COLUMN|name|given", help="given is the order of --only."),
    ] = "",
    baselines: Annotated[
        list[str] | None,
        Option("--baseline", metavar="NAME,...", help="Add ratios to this AEAD or hash."),
    ] = None,
    labels: choosing.LabelFile = None,
    side_by_side: Annotated[
        bool, Option("--side-by-side", help="One short table, with columns for each set-up.")
    ] = False,
    caption: Annotated[
        str, Option("--caption", metavar="TEXT", help="A latex-table's first sentence.")
    ] = "",
    latex_label: Annotated[
        str, Option("--latex-label", metavar="KEY", help="A latex-table's key for \\ref.")
    ] = "",
) -> None:
    """Print the records of these output folders."""
    for flag, given, forms in (
        ("--columns", columns, TABLES),
        ("--sort", sort, TABLES),
        ("--baseline", baselines, TABLES),
        ("--labels", labels, TABLES),
        ("--side-by-side", side_by_side, (Format.MARKDOWN, Format.LATEX_TABLE)),
        ("--caption", caption, (Format.LATEX_TABLE,)),
        ("--latex-label", latex_label, (Format.LATEX_TABLE,)),
    ):
        if given and form not in forms:
            raise BenchError(f"{flag} is for --format {' or '.join(forms)}")
    scope = Scope(
        words(only), words(platforms), task, best, sort == Order.GIVEN, smallest, portable
    )
    stored = load_and_name_gaps(folders or [DEFAULT_OUT])
    chosen = scope.choose(stored)
    bases = find_baselines(words(baselines), chosen, stored)
    chosen = list(dict.fromkeys([*chosen, *(r for r in stored if r in bases.records)]))
    shown = chosen
    if (titles := side_by_side or form is Format.LATEX_TABLE) or labels:
        shown = relabel(chosen, choosing.labels_in(labels, stored), titles=titles)
    renamed = dict(zip(chosen, shown, strict=True))
    names = words(columns)
    order = Order(sort) if sort in list(Order) else measured_column(sort, chosen) if sort else None
    layout = Layout(
        columns=tuple(measured_column(name, chosen) for name in names if name != IMPLEMENTATION),
        implementations=not names or IMPLEMENTATION in names,
        order=order or (CODE if smallest else None),
        baselines=bases.renamed(renamed),
        side_by_side=side_by_side,
        caption=caption,
        latex_label=latex_label,
    )
    terminal.write(reports.render(shown, form, layout))
