"""Reports as one HTML page that needs no other file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from lwcbench.operations import Operation
from lwcbench.records import Record
from lwcbench.reports import summary
from lwcbench.reports.columns import LONG
from lwcbench.reports.drawing import plots
from lwcbench.reports.ranking import USUAL, Layout, headlines, size_rankings
from lwcbench.reports.series import MOST_NAMED, Series, series_of
from lwcbench.reports.speedups import Speedup, speedups
from lwcbench.reports.tables import Section, Table, sections

TASKS = {operation: operation.facts.task for operation in Operation}
# Plots take most of a page's time. Only its first set-up has them for each primitive too.
MOST_PLOTTED_SETUPS, LEAST_FOR_OWN_PLOTS = 6, 4


@dataclass(frozen=True)
class Plots:
    overview: list[Markup]
    by_primitive: dict[str, list[Markup]]
    speedups: Markup
    speedup_table: Table


@dataclass(frozen=True)
class _Part:
    section: Section
    rankings: list[Table]
    plots: Plots | None

    def filter_keys(self) -> dict[str, dict[str, str]]:
        """What the filters know each row as, by the text of its cells."""
        records = self.section.records
        return {
            "primitive": {n: r.subject.primitive for r in records for n, _ in summary.rows(r)},
            "backend": {label: r.subject.implementation for r, label in self.section.labelled()},
        }


def render(records: Sequence[Record], layout: Layout = USUAL) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: value if isinstance(value, Markup) else summary.one_line(str(value)),
        trim_blocks=True,
        lstrip_blocks=True,
    )
    layout = replace(layout, order=layout.order or LONG, implementations=True)
    largest_first = sorted(sections(records), key=lambda section: -len(section.records))
    parts = [
        _Part(
            section,
            [*headlines(section, layout), *size_rankings(section)],
            _plots(section, each_primitive=not place) if place < MOST_PLOTTED_SETUPS else None,
        )
        for place, section in enumerate(largest_first)
    ]
    page = environment.get_template("page.html").render(
        parts=parts,
        primitives=sorted({record.subject.primitive for record in records}),
        backends=sorted({record.subject.implementation for record in records}),
        platforms=sorted({record.setup.platform for record in records}),
        unverified=summary.UNVERIFIED,
    )
    return page.encode("ascii", "xmlcharrefreplace").decode()


def _plots(section: Section, *, each_primitive: bool) -> Plots:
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
        if each_primitive and len(series) > MOST_NAMED and len(primitives) > 1:
            for name, own in primitives.items():
                if len(own) >= LEAST_FOR_OWN_PLOTS and (pair := _pair(own, unit, name)):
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
