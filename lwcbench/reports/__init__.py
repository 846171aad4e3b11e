"""Stored records as Markdown, CSV, JSON, LaTeX or HTML."""

from collections.abc import Callable, Sequence
from enum import StrEnum

from lwcbench.records import Record
from lwcbench.reports import data, latex, markdown, paper
from lwcbench.reports.ranking import USUAL, Layout


class Format(StrEnum):
    MARKDOWN = "md"
    CSV = "csv"
    JSON = "json"
    LATEX = "latex"
    LATEX_TABLE = "latex-table"
    HTML = "html"


def render(records: Sequence[Record], form: Format, layout: Layout = USUAL) -> str:
    renderers: dict[Format, Callable[[Sequence[Record], Layout], str]] = {
        Format.MARKDOWN: markdown.render,
        Format.CSV: lambda records, _: data.as_csv(records),
        Format.JSON: lambda records, _: data.as_json(records),
        Format.LATEX: latex.render,
        Format.LATEX_TABLE: paper.render,
        Format.HTML: _page,
    }
    return renderers[form](records, layout)


def _page(records: Sequence[Record], layout: Layout) -> str:
    # Importing matplotlib takes longer than most commands do.
    from lwcbench.reports import page

    return page.render(records, layout)
