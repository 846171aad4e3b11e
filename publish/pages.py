"""The text of each published file."""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, UndefinedError

from lwcbench import store
from lwcbench.errors import BenchError
from lwcbench.reports.drawing.plots import against_size
from lwcbench.reports.series import series_of
from publish.estimates import EstimateTable
from publish.figures import Figures
from publish.host import HostTable
from publish.peers import load_peers
from publish.tables import StoredTable

# By their names in the templates.
TABLES: dict[str, type[StoredTable]] = {"x86_64": HostTable, "estimates": EstimateTable}
PLOTTED = ("asconaead128", "schwaemm256128v2", "xoodyakround3")
# Jinja drops the blank line that follows a line statement.
END_OF_TABLE = re.compile(r"(?<=\|\n)(?=[^|\n])")
HEADLINE_TABLE = re.compile(r"(?s)(?<=<!-- `make docs` writes this table -->\n).*?(?=<!-- end -->)")


def pages(root: Path) -> dict[Path, str]:
    records = store.load([root / "results"])
    platforms = {record.setup.platform for record in records}
    figures = {name.replace("-", "_"): Figures(records, name) for name in platforms}
    templates = _templates()
    stored = {name: table.load(root / "results") for name, table in TABLES.items()}
    templates.globals |= {**figures, **stored, "peers": load_peers()}
    try:
        headline = templates.get_template("headline.md.j2").render()
        results = templates.get_template("results.md.j2").render()
    except UndefinedError as error:
        raise BenchError(f"the pages quote what results/ lacks: {error}") from error
    readme, tables = HEADLINE_TABLE.subn(
        lambda _: headline, (root / "README.md").read_text("utf-8")
    )
    if tables != 1:
        raise BenchError("README.md has lost the comments around its headline table")
    return {
        root / "README.md": readme,
        root / "docs/results.md": END_OF_TABLE.sub("\n", results),
        root / "docs/speed-and-size.svg": _plot(figures["ibex"]),
    }


def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
        line_statement_prefix="%%",
    )
    templates.filters |= {
        "whole": "{:,.0f}".format,
        "tenths": "{:.1f}".format,
        "hundredths": "{:.2f}".format,
        "change": lambda new, old: f"{new / old - 1:+.1%}",
    }
    return templates


def _plot(ibex: Figures) -> str:
    series = [
        series_of(record, directory)
        for directory, record in sorted(ibex.records.items())
        if record.subject.primitive in PLOTTED and record.subject.implementation.startswith("rv32")
    ]
    return against_size(series, "cycles", "The pack's AEAD assembly on Ibex (RTL)") + "\n"
