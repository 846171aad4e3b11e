"""Reports as a LaTeX document. It is all ASCII, so that any engine and set of fonts will do."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from lwcbench.records import Record
from lwcbench.reports import summary
from lwcbench.reports.tables import Table, sections

PREAMBLE = r"""\documentclass{article}
\usepackage[T1]{fontenc}
\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
\usepackage[a4paper,landscape,margin=15mm,includefoot]{geometry}
\usepackage{array,booktabs,longtable}
\setlength{\parindent}{0pt}
\setlength{\tabcolsep}{4pt}
\setlength{\LTleft}{0pt}
\raggedright
\begin{document}
\small"""
# What fits across that page, and the gap between columns, in the width of a digit.
LINE_WIDTH, COLUMN_GAP = 160, 2
LONGEST_UNBROKEN_WORD = 24

SYMBOLS = {
    **{character: "\\" + character for character in "_$%&#{}"},
    # After the \\ that ends a row, these would be read as its arguments.
    **{character: f"{{{character}}}" for character in "[]*"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
}
LETTERS = {
    unicodedata.lookup(f"LATIN {case} {name}"): rf"\{spell(command)}{{}}"
    for name, command in (
        ("LETTER AE", "ae"),
        ("LIGATURE OE", "oe"),
        ("LETTER O WITH STROKE", "o"),
        ("LETTER L WITH STROKE", "l"),
        ("LETTER D WITH STROKE", "dj"),
        ("LETTER ETH", "dh"),
        ("LETTER THORN", "th"),
    )
    for case, spell in (("SMALL", str.lower), ("CAPITAL", str.upper))
} | {"\N{LATIN SMALL LETTER SHARP S}": r"\ss{}", "\N{LATIN SMALL LETTER DOTLESS I}": r"\i{}"}
# Unicode's combining marks, and LaTeX's commands for them.
ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328",
        "`'^~=u.\"rHvdck",
        strict=True,
    )
)


def render(records: Sequence[Record]) -> str:
    blocks = [PREAMBLE]
    for section in sections(records):
        blocks += [rf"\section*{{{escape(section.title)}}}", f"{escape(section.build_line)}."]
        for table in (section.headline(), *section.notes(), *section.details()):
            blocks.append("\n".join(_table(table)))
    return "\n\n".join([*blocks, r"\end{document}"]) + "\n"


def _table(table: Table) -> Iterator[str]:
    if table.title:
        yield rf"\subsection*{{{escape(table.title)}}}"
    if table.note:
        yield escape(table.note)
    yield rf"\begin{{longtable}}{{{_column_types(table)}}}"
    yield from (r"\toprule", _row(table.headings), r"\midrule", r"\endhead")
    yield from (r"\bottomrule", r"\endfoot")
    yield from map(_row, table.rows)
    yield r"\end{longtable}"


def _row(cells: Sequence[str]) -> str:
    return " & ".join(map(escape, cells)) + r" \\"


def _column_types(table: Table) -> str:
    """The widest columns wrap, as far as it takes to fit the page."""
    columns = zip(table.headings, *table.rows, strict=True)
    widths = [max(sum(map(_width, cell)) for cell in column) for column in columns]
    limit = max(widths)
    while limit > 1 and sum(min(width, limit) + COLUMN_GAP for width in widths) > LINE_WIDTH:
        limit -= 1
    types = []
    for column, width in enumerate(widths):
        is_text = column < table.text_columns
        if width <= limit:
            types.append("l" if is_text else "r")
        else:
            ragged = r"\raggedright" if is_text else r"\raggedleft"
            types.append(rf">{{{ragged}\arraybackslash}}p{{{limit / LINE_WIDTH:.3f}\linewidth}}")
    return "".join(types)


def _width(character: str) -> int:
    return 1 if _glyph(character) else len(_code_point(character)) + 2


def escape(text: str) -> str:
    words = unicodedata.normalize("NFC", summary.one_line(text)).split(" ")
    return " ".join(map(_word, words))


def _word(word: str) -> str:
    pieces = [_glyph(character) or f"{{[}}{_code_point(character)}{{]}}" for character in word]
    # A line may break anywhere in a long word, which no hyphenation would split.
    joint = r"\allowbreak{}" if sum(map(_width, word)) > LONGEST_UNBROKEN_WORD else ""
    # Two hyphens, or two commas, would merge into one other sign.
    return re.sub(r"([-,])(?=\1)", r"\1{}", joint.join(pieces))


def _glyph(character: str) -> str | None:
    """None if the standard fonts lack it."""
    if character.isascii():
        return SYMBOLS.get(character, character)
    base, *marks = list(unicodedata.normalize("NFD", character))
    if base.isascii() and base.isalpha() and len(marks) == 1 and marks[0] in ACCENTS:
        return rf"\{ACCENTS[marks[0]]}{{{base}}}"
    return LETTERS.get(character)


def _code_point(character: str) -> str:
    return f"U+{ord(character):04X}"
