"""Tables for a paper, as LaTeX to \\input: one for encryption and one for hashing."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from lwcbench.errors import BenchError
from lwcbench.records import Record
from lwcbench.reports import summary
from lwcbench.reports.columns import ALL_RAM, LONG
from lwcbench.reports.latex import escape
from lwcbench.reports.ranking import USUAL, Layout, Ranking, Strip, rankings, setup_names
from lwcbench.reports.tables import Section

NEEDS = r"% The preamble needs \usepackage[T1]{fontenc} and \usepackage{booktabs,graphicx}."
# A table that is wider than the text shrinks, and no other does.
FIT = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"
# More would run off a page of LNCS, and a float cannot break.
MOST_ROWS = 32
MARKS = {
    summary.UNVERIFIED: ("a", "Not checked against known answers."),
    summary.EXCEEDS_CACHE: ("b", "Larger than the instruction cache."),
    summary.UNSETTLED: ("c", "A count was still moving after the warm-up."),
    summary.REFERENCE_ONLY: ("r", "Only reference code exists for this CPU."),
}
MEANINGS = {
    "code": "Code is all that lies in flash, library routines included.",
    "code-encrypt": "Code-encrypt and code-decrypt link one direction alone.",
    "ram": "Ram is static data.",
    ALL_RAM: "Ram+stack is static data and the deepest stack, without the caller's buffers.",
}
SHORT_UNITS = {
    "cycles/byte": "c/B",
    "instructions/byte": "instr./B",
    "instructions": "instr.",
    "nanoseconds/byte": "ns/B",
    "nanoseconds": "ns",
}
HEADING_WIDTH_PER_COLUMN, LEAST_HEADING_WIDTH = 8, 12


def render(records: Sequence[Record], layout: Layout = USUAL) -> str:
    if not re.fullmatch(r"[\w:.-]*", layout.latex_label, re.ASCII):
        raise BenchError("--latex-label takes letters, digits and the signs : . - _")
    every = rankings(records, replace(layout, order=layout.order or LONG), brief=True)
    tables = []
    for ranking in every:
        suffix = f"-{ranking.task}" if len(every) > 1 else ""
        label = layout.latex_label + suffix if layout.latex_label else f"tab:{ranking.task}"
        tables.append("\n".join(_table(ranking, layout.caption, label)))
    return "\n\n".join([NEEDS, *tables]) + "\n"


def _table(ranking: Ranking, lead: str, label: str) -> Iterator[str]:
    if len(ranking.rows) > MOST_ROWS:
        raise BenchError(
            f"the table of {ranking.task} has {len(ranking.rows)} rows, and a page holds "
            f"{MOST_ROWS}; choose with --only or --best, or use --format latex"
        )
    names = ["Primitive", "Implementation"] if ranking.shows_implementations else ["Primitive"]
    yield from (r"\begin{table}[tbp]", r"\centering")
    yield rf"\caption{{{escape(' '.join(_caption(ranking, lead)))}}}"
    yield from (rf"\label{{{label}}}", r"\setlength{\tabcolsep}{4pt}", FIT)
    yield rf"\begin{{tabular}}{{@{{}}{'l' * len(names)}{'r' * len(ranking.strips)}@{{}}}}"
    yield r"\toprule"
    if len(ranking.setups) > 1:
        yield from _setup_headings(ranking, len(names))
    subjects = ("ratio" if each.is_ratio else each.column.subject for each in ranking.strips)
    yield _line([*names, *map(escape, subjects)])
    yield _line([""] * len(names) + [escape(_unit(ranking, each)) for each in ranking.strips])
    yield r"\midrule"
    for number, row in enumerate(ranking.rows):
        # A mark that holds in only some set-ups stands at their first figures.
        marks = {setup: set(summary.marks(r)) for setup, (r, _) in row.entries.items()}
        everywhere = set.intersection(*marks.values())
        name = escape(row.name) + _superscript(everywhere)
        cells = [
            _superscript(marks.pop(each.setup, set()) - everywhere) + _cell(each, number)
            for each in ranking.strips
        ]
        words = [name, escape(" / ".join(row.names))][: len(names)]
        yield _line([*words, *cells])
    yield from (r"\bottomrule", r"\end{tabular}}", r"\end{table}")


def _superscript(marks: set[str]) -> str:
    letters = ",".join(sorted(MARKS[mark][0] for mark in marks))
    return rf"\textsuperscript{{{letters}}}" if letters else ""


def _line(cells: Sequence[str]) -> str:
    return " & ".join(cells) + r" \\"


def _cell(strip: Strip, row: int) -> str:
    text = strip.cells[row]
    if text == summary.ABSENT:
        return "--"
    return rf"\textbf{{{text}}}" if text in strip.best and len(strip.cells) > 1 else escape(text)


def _unit(ranking: Ranking, strip: Strip) -> str:
    unit = strip.column.unit(ranking.setups[strip.setup].records[0].setup.kind)
    return "" if strip.is_ratio else SHORT_UNITS.get(unit, unit)


def _setup_headings(ranking: Ranking, first: int) -> Iterator[str]:
    cells, rules, names = [""] * first, "", setup_names(ranking.setups)
    for setup, strips in groupby(ranking.strips, key=lambda strip: strip.setup):
        count = len(list(strips))
        width = max(LEAST_HEADING_WIDTH, HEADING_WIDTH_PER_COLUMN * count)
        texts = (names[setup], ranking.setups[setup].records[0].setup.kind.label)
        lines = [escape(line) for text in texts for line in textwrap.wrap(text, width)]
        stack = r"\begin{tabular}[b]{@{}c@{}}" + r"\\".join(lines) + r"\end{tabular}"
        cells.append(rf"\multicolumn{{{count}}}{{c}}{{{stack}}}")
        rules += rf"\cmidrule(l){{{first + 1}-{first + count}}}"
        first += count
    yield from (_line(cells), rules)


def _caption(ranking: Ranking, lead: str) -> Iterator[str]:
    yield lead or f"{ranking.task.capitalize()}; lower is better, and the best is bold."
    for name, section in zip(setup_names(ranking.setups), ranking.setups, strict=True):
        used = ", ".join(sorted({r.subject.implementation for r in section.records}))
        code = "" if ranking.shows_implementations else f"; code: {used}"
        yield f"On {name}: {_method(section)}{code}."
    shown = [strip.column for strip in ranking.strips]
    if any(column.size for column in shown):
        yield "A timing is of a whole call on aligned buffers, less the cost of an empty call."
    units = {c.unit(s.records[0].setup.kind) for c in shown for s in ranking.setups}
    if "cycles/byte" in units:
        yield "The unit c/B is cycles per byte."
    if any("+" in column.size for column in shown):
        yield "In m+a, m is the length of the message and a that of the associated data."
    if any("long" in column.size for column in shown):
        yield "Long is the cost of each further byte."
    if any(column.call == "cold" for column in shown):
        yield "Cold is the first call after the instruction cache is emptied."
    yield from (text for name, text in MEANINGS.items() if any(c.name == name for c in shown))
    if note := ranking.ratio_note():
        yield note.strip()
    used_marks = {mark for row in ranking.rows for mark in row.marks}
    yield from (f"({letter}) {text}" for m, (letter, text) in MARKS.items() if m in used_marks)


def _method(section: Section) -> str:
    record = section.records[0]
    setup = record.setup
    own = ([flag for flag in r.flags if flag.startswith("-O")][-1:] for r in section.records)
    levels = " or ".join(sorted({level for last in own for level in last}))
    others = [flag for flag in setup.cflags if not flag.startswith("-O")]
    if setup.lto:
        others.append("-flto")
    clock = f" at {record.clock_hz / 1e6:g} MHz" if record.clock_hz else ""
    medians = "" if setup.kind.repeats_exactly else ", medians after a warm-up"
    # In brackets is the packager's version.
    compiler = re.sub(r" \([^()]*\)", "", setup.compiler)
    build = " ".join(filter(None, [compiler, levels, *others]))
    return f"{setup.kind.label}{medians}; {setup.machine}{clock}; {build}"
