"""Reports in Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from lwcbench.records import Record
from lwcbench.reports import summary
from lwcbench.reports.columns import LONG
from lwcbench.reports.ranking import USUAL, Layout, headlines, rankings
from lwcbench.reports.tables import Section, Table, sections


def render(records: Sequence[Record], layout: Layout = USUAL) -> str:
    if layout.side_by_side:
        return "\n\n".join(_side_by_side(records, layout)) + "\n"
    return "\n\n".join(b for section in sections(records) for b in _section(section, layout)) + "\n"


def _side_by_side(records: Sequence[Record], layout: Layout) -> Iterator[str]:
    for ranking in rankings(records, replace(layout, order=layout.order or LONG), brief=True):
        yield from blocks(ranking.table())
    yield "\n".join(f"- {escape(f'{s.title}; {s.build_line}')}." for s in sections(records))


def _section(section: Section, layout: Layout) -> Iterator[str]:
    yield f"## {escape(section.title)}"
    yield f"{escape(section.build_line)}."
    for table in (*headlines(section, layout), *section.notes(), *section.details()):
        yield from blocks(table)


def blocks(table: Table) -> Iterator[str]:
    if table.title:
        yield f"### {escape(table.title)}"
    if table.note:
        yield escape(table.note)
    rows = ([escape(cell) for cell in row] for row in table.rows)
    yield grid([escape(heading) for heading in table.headings], rows, table.text_columns)


def grid(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1) -> str:
    """A table of cells that are Markdown already."""
    rule = ["---" if column < text_columns else "--:" for column in range(len(headings))]
    return "\n".join(f"| {' | '.join(line)} |" for line in (headings, rule, *rows))


def escape(text: str) -> str:
    # An underscore between letters or digits is not emphasis, and names are full of them.
    special = r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])|(?<=www)\."
    return re.sub(special, r"\\\g<0>", summary.one_line(text))
