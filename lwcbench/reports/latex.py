"""Reports as a LaTeX document. It is all ASCII, so that any engine and set of fonts will do."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache

from pylatexenc.latexencode import RULE_DICT, UnicodeToLatexConversionRule, UnicodeToLatexEncoder

from lwcbench.records import Record
from lwcbench.reports import summary
from lwcbench.reports.ranking import USUAL, Layout, headlines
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

# Beyond Latin Extended-A, pylatexenc's commands need fonts and packages that may be missing.
LAST_IN_THE_FONTS = "\u017f"
# But these it writes with what every LaTeX has.
ALSO_IN_THE_FONTS = re.compile(
    "[\u2013\u2014\u2018-\u201a\u201c-\u201e\u2020-\u2022\u2026\u2030\u2039\u203a"  # punctuation
    "\u03b1-\u03be\u03c0-\u03c9ΓΔΘΛΞΠΣΦΨΩ€™→←≈≠≤≥∞⊕]"
)
# It has only look-alikes for these, or a command that does not exist.
NOT_IN_THE_FONTS = "ĦħĸĿŀŉŦŧ"
CORRECTIONS = {
    # After the \\ that ends a row, these would be read as its arguments.
    **{character: f"{{{character}}}" for character in "[]*"},
    # It would let these become curly quotes, and gives the last two a single accent.
    '"': r"\textquotedbl",
    "'": r"\textquotesingle",
    "`": r"\textasciigrave",
    "Ű": r"\H{U}",
    "ű": r"\H{u}",
    # It lacks these, or takes them from further packages.
    "\N{HYPHEN}": "-",
    "\N{NON-BREAKING HYPHEN}": r"\mbox{-}",
    "\N{MINUS SIGN}": r"\ensuremath{-}",
    "\N{MODIFIER LETTER APOSTROPHE}": r"\textquoteright",
    "\N{THIN SPACE}": r"\,",
    "\N{NARROW NO-BREAK SPACE}": r"\,",
}
ENCODER = UnicodeToLatexEncoder(
    conversion_rules=[
        UnicodeToLatexConversionRule(RULE_DICT, str.maketrans(CORRECTIONS)),
        "defaults",
    ],
    replacement_latex_protection="braces-after-macro",
    unknown_char_policy="ignore",
    unknown_char_warning=False,
)


def render(records: Sequence[Record], layout: Layout = USUAL) -> str:
    blocks = [PREAMBLE]
    for section in sections(records):
        blocks += [rf"\section*{{{escape(section.title)}}}", f"{escape(section.build_line)}."]
        for table in (*headlines(section, layout), *section.notes(), *section.details()):
            blocks.append("\n".join(_table(table)))
    return "\n\n".join([*blocks, r"\end{document}"]) + "\n"


def _table(table: Table) -> Iterator[str]:
    if table.title:
        yield rf"\subsection*{{{escape(table.title)}}}"
    if table.note:
        yield escape(table.note)
    columns = zip(table.headings, *table.rows, strict=True)
    widths = [max(sum(map(_width, cell)) for cell in column) for column in columns]
    limit = _widest_column(widths)
    # In a column that wraps, a word must leave room for letters that are wider than a digit.
    longest_words = [
        min(LONGEST_UNBROKEN_WORD, limit * 3 // 4) if width > limit else LONGEST_UNBROKEN_WORD
        for width in widths
    ]

    def row(cells: Sequence[str]) -> str:
        return " & ".join(map(escape, cells, longest_words)) + r" \\"

    yield rf"\begin{{longtable}}{{{_column_types(widths, limit, table.text_columns)}}}"
    yield from (r"\toprule", row(table.headings), r"\midrule", r"\endhead")
    yield from (r"\bottomrule", r"\endfoot")
    yield from map(row, table.rows)
    yield r"\end{longtable}"


def _widest_column(widths: Sequence[int]) -> int:
    """The widest columns wrap, as far as it takes to fit the page."""
    limit = max(widths)
    while limit > 1 and sum(min(width, limit) + COLUMN_GAP for width in widths) > LINE_WIDTH:
        limit -= 1
    return limit


def _column_types(widths: Sequence[int], limit: int, text_columns: int) -> str:
    types = []
    for column, width in enumerate(widths):
        is_text = column < text_columns
        if width <= limit:
            types.append("l" if is_text else "r")
        else:
            ragged = r"\raggedright" if is_text else r"\raggedleft"
            types.append(rf">{{{ragged}\arraybackslash}}p{{{limit / LINE_WIDTH:.3f}\linewidth}}")
    return "".join(types)


def _width(character: str) -> int:
    return 1 if _glyph(character) else len(_code_point(character)) + 2


def escape(text: str, longest_word: int = LONGEST_UNBROKEN_WORD) -> str:
    words = unicodedata.normalize("NFC", summary.one_line(text)).split(" ")
    return " ".join(_word(word, longest_word) for word in words)


def _word(word: str, longest: int) -> str:
    pieces = [_glyph(character) or f"{{[}}{_code_point(character)}{{]}}" for character in word]
    # A line may break anywhere in a long word, which no hyphenation would split.
    joint = r"\allowbreak{}" if sum(map(_width, word)) > longest else ""
    # Two hyphens, or two commas, would merge into one other sign.
    return re.sub(r"([-,])(?=\1)", r"\1{}", joint.join(pieces))


@cache
def _glyph(character: str) -> str:
    """Empty if the standard fonts lack it."""
    is_latin = character <= LAST_IN_THE_FONTS and character not in NOT_IN_THE_FONTS
    if is_latin or character in CORRECTIONS or ALSO_IN_THE_FONTS.match(character):
        return str(ENCODER.unicode_to_latex(character))
    return ""


def _code_point(character: str) -> str:
    return f"U+{ord(character):04X}"
