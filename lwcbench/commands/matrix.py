"""The short form of `list`: primitives against back ends."""

import textwrap
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from lwcbench.implementations import Implementation
from lwcbench.reports.summary import one_line
from lwcbench.support.paths import short_names

WIDTH = 80
ABSENT = "."


def matrix(directories: Sequence[Implementation]) -> Iterator[str]:
    """Each back end has a letter. Where those would run out, a row spells out its names."""
    several_trees = len({each.origin for each in directories}) > 1
    trees = short_names(each.origin for each in directories if each.origin)
    rows: dict[str, dict[str, list[str]]] = {}
    for each in directories:
        label = each.primitive
        if several_trees and each.origin:
            label += f" in {trees[each.origin]}"
        row = rows.setdefault(each.operation, {}).setdefault(one_line(label), [])
        row.append(one_line(each.name))
    back_ends = sorted({one_line(each.name) for each in directories})
    fits = len(back_ends) <= len(ascii_lowercase)
    letters = dict(zip(back_ends, ascii_lowercase, strict=False)) if fits else {}
    width = max((len(label) for primitives in rows.values() for label in primitives), default=0)
    for operation, primitives in rows.items():
        yield operation
        for label, names in primitives.items():
            cells = [letter if name in names else ABSENT for name, letter in letters.items()]
            yield f"  {label:{width}} {' '.join(cells or names)}"
    if key := [f"{letter} {name}" for name, letter in letters.items()]:
        yield ""
        yield from _in_columns(key)


def paragraph(text: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, subsequent_indent="  ", break_on_hyphens=False)


def _in_columns(entries: Sequence[str]) -> Iterator[str]:
    width = max(map(len, entries)) + 1
    height = -(-len(entries) // max(1, WIDTH // width))
    for line in range(height):
        yield "".join(entry.ljust(width) for entry in entries[line::height]).rstrip()
