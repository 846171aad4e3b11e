"""Reports as one HTML page that needs no other file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from lwcbench.operations import Operation
from lwcbench.records import Record
from lwcbench.reports import summary
from lwcbench.reports.drawing import plots
from lwcbench.reports.series import MOST_NAMED, Series, series_of
from lwcbench.reports.speedups import Speedup, speedups
from lwcbench.reports.tables import Section, Table, sections

TASKS = {operation: operation.facts.task for operation in Operation}


@dataclass(frozen=True)
class Plots:
    overview: list[Markup]
    by_primitive: dict[str, list[Markup]]
    speedups: Markup
    speedup_table: Table


def render(records: Sequence[Record]) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: value if isinstance(value, Markup) else summary.one_line(str(value)),
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("page.html").render(
        sections=[(section, _plots(section)) for section in sections(records)],
        unverified=summary.UNVERIFIED,
    )
    return page.encode("ascii", "xmlcharrefreplace").decode()


def _plots(section: Section) -> Plots:
    unit = section.records[0].setup.kind.unit
    overview: list[Markup] = []
    by_primitive: dict[str, list[Markup]] = {}
    for task in dict.fromkeys(TASKS.values()):
        members = [
            (r, label) for r, label in section.labelled() if TASKS[r.subject.operation] == task
        ]
        series = [series_of(r, f"{r.subject.primitive}/{label}") for r, label in members]
        overview += _pair(series, unit, task)
        primitives: dict[str, list[Series]] = {}
        for each, (_, label) in zip(series, members, strict=True):
            primitives.setdefault(each.primitive, []).append(replace(each, label=label))
        if len(series) > MOST_NAMED and len(primitives) > 1:
            for name, own in primitives.items():
                if len(own) > 1 and (pair := _pair(own, unit, name)):
                    by_primitive.setdefault(name, []).extend(pair)
    gains = list(speedups(section))
    bars = plots.of_speedups(gains, "Speed-up from each extension")
    return Plots(overview, by_primitive, Markup(bars), _speedup_table(gains))


def _pair(series: Sequence[Series], unit: str, subject: str) -> list[Markup]:
    drawn = (
        plots.against_length(series, unit, f"{subject}: {unit} per byte against length"),
        plots.against_size(series, unit, f"{subject}: speed against code size"),
    )
    return [Markup(svg) for svg in drawn if svg]


def _speedup_table(gains: Sequence[Speedup]) -> Table:
    headings = ["primitive", "extensions", "fastest with", "fastest without", "speed-up"]
    rows = [[g.primitive, g.extensions, g.fastest, g.baseline, f"{g.factor:.2f}"] for g in gains]
    return Table("", headings, rows, text_columns=4)
