"""The text of each published file."""

import re
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, UndefinedError

from lwcbench.errors import BenchError
from lwcbench.implementations import Opt
from lwcbench.records import Record
from lwcbench.reports import markdown, summary
from lwcbench.reports.columns import LONG, columns
from lwcbench.reports.drawing import figure
from lwcbench.reports.panels import Entry, Panel, PlotKind
from publish.contests import RIVALS, Scores, best_peer, contests
from publish.cores import CoreTable
from publish.cpus import ALIKE, cpu_rows
from publish.estimates import EstimateTable
from publish.field import COLUMNS, PLOT_INCHES, Field
from publish.figures import Figures, by_platform
from publish.host import HostTable
from publish.library import LibraryTable
from publish.peers import Peers, name_of, own_records
from publish.rankings import by_size, with_public_code
from publish.tables import StoredTable

# By their names in the templates.
TABLES: dict[str, type[StoredTable]] = {
    "x86_64": HostTable,
    "estimates": EstimateTable,
    "synthesis": CoreTable,
}
# Our back ends on Ibex, each with the figure by which its peer is chosen.
AIMS = {
    "rv32imac_asm": "long",
    "rv32_zbb_asm": "long",
    "rv32_zbkb_asm": "long",
    "rv32imac_compact": "code",
    "rv32imac_small": "code",
}
PLOTTED = "asconaead128"
# Jinja drops the blank line that follows a line statement.
END_OF_TABLE = re.compile(r"(?<=\|\n)(?=[^|\n])")
README_TEMPLATES = ("headline.md.j2",)
README_TABLE = re.compile(r"(?s)(?<=<!-- `make docs` writes this table -->\n).*?(?=<!-- end -->)")


def pages(root: Path) -> dict[Path, str]:
    own, peers = own_records(root / "results"), Peers.load(root / "results")
    figures = by_platform(own)
    field = Field(figures["ibex"])
    templates = _templates()
    templates.globals |= {name.replace("-", "_"): each for name, each in figures.items()}
    templates.globals |= {name: table.load(root / "results") for name, table in TABLES.items()}
    templates.globals |= {
        "AIMS": AIMS,
        "ALIKE": ALIKE,
        "RIVALS": RIVALS,
        "FIELD_COLUMNS": COLUMNS,
        "columns": columns,
        "field": field,
        "cpu_rows": partial(cpu_rows, [r for r in own if not r.subject.tree], peers.records),
        "built_for_size": by_platform(own, Opt.SIZE),
        "by_size": by_size,
        "with_public_code": partial(with_public_code, peers=peers),
        "platforms": figures,
        "peers": peers,
        "scores": Scores,
        "best_peer": partial(best_peer, peers),
        "contests": partial(contests, figures, peers),
    }
    try:
        tables = [templates.get_template(name).render() for name in README_TEMPLATES]
        results = templates.get_template("results.md.j2").render()
    except UndefinedError as error:
        raise BenchError(f"the pages quote what results/ lacks: {error}") from error
    library = templates.get_template("library.md.j2").render(
        library=LibraryTable.load(root / "results")
    )
    return {
        root / "README.md": _with_tables(root / "README.md", tables),
        root / "sdk/README.md": _with_tables(
            root / "sdk/README.md", [END_OF_TABLE.sub("\n", library)]
        ),
        root / "docs/results.md": END_OF_TABLE.sub("\n", results),
        root / "docs/finalists.svg": field.plot(),
        root / "docs/speed-and-size.svg": _plot(figures["ibex"], peers),
    }


def _with_tables(page: Path, tables: list[str]) -> str:
    text, waiting = page.read_text("utf-8"), iter(tables)
    if len(README_TABLE.findall(text)) != len(tables):
        raise BenchError(f"{page} must have the comments around {len(tables)} tables")
    return README_TABLE.sub(lambda _: next(waiting), text)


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
        "build": _build,
        "text": markdown.escape,
        "name": name_of,
        "marks": lambda record: "".join(summary.marks(record)),
        "change": lambda new, old: f"{new / old - 1:+.1%}",
    }
    return templates


def _build(record: Record) -> str:
    compiler = "clang" if "clang" in record.setup.compiler else "GCC"
    flags = ["-Os"] * (record.setup.opt is Opt.SIZE) + [*record.setup.cflags]
    return f"{compiler} `{' '.join(flags)}`" if flags else compiler


def _plot(ibex: Figures, peers: Peers) -> str:
    """Our assembly, and the smallest build of each peer."""
    ours = {
        backend: ibex.record(f"{PLOTTED}/{backend}") for backend in [*AIMS, "rv32_zbkb_compact"]
    }
    entries = [Entry(record, f"our {name}", highlighted=True) for name, record in ours.items()]
    theirs: dict[str, Record] = {}
    for record in peers.beside(ours["rv32_zbb_asm"]):
        label = name_of(record) + "".join(f" with {each.title()}" for each in record.extensions)
        theirs[label] = min(theirs.get(label, record), record, key=lambda r: Scores(r).code)
    entries += [Entry(record, name, highlighted=False) for name, record in sorted(theirs.items())]
    panel = Panel("Ascon-AEAD128 on Ibex (RTL): ours filled, ascon-c hollow", LONG, entries)
    return figure.render([panel], PlotKind.SIZE, "svg", PLOT_INCHES).decode()
