"""Says which part of the algorithm each instruction of an implementation is.

Assembly marks its parts with src/common/parts.inc. In C, the names of the functions tell, those
that were inlined included.
"""

import re
import subprocess
from collections.abc import Collection, Iterator
from enum import StrEnum
from pathlib import Path

from lwcbench.building.elf import symbol_addresses

MARKING_FLAGS = ("-g", "-DLWCBENCH_PARTS")
MARK = re.compile(r"part\.(\w+)\.(\d+)")


class Part(StrEnum):
    CONSTANT = "constant"
    SBOX = "sbox"
    LINEAR = "linear"
    PERMUTATION = "permutation"
    """What belongs to it, and to none of the three above."""
    MEMORY = "memory"
    BYTE_ORDER = "byte_order"
    INTERLEAVING = "interleaving"


C_FUNCTIONS = {
    Part.CONSTANT: "add_constant",
    Part.SBOX: "substitute",
    Part.LINEAR: r"diffuse\w*",
    Part.PERMUTATION: "permute|run_rounds",
    Part.MEMORY: r"(\w+_)?(load|store)(_\w+)?|(get|set|xor)_bytes?",
    Part.INTERLEAVING: "separate_bits|merge_bits",
}


def parts_at(elf: Path, addr2line: str, addresses: Collection[int]) -> dict[int, Part]:
    """The innermost part round each address that is in one."""
    found = dict(_parts_of_c(elf, addr2line, addresses))
    # The widest first, so that what it holds overrides it.
    for span, part in sorted(_marked_spans(elf), key=lambda marked: -len(marked[0])):
        found |= {address: part for address in span if address in addresses}
    return found


def _marked_spans(elf: Path) -> list[tuple[range, Part]]:
    """Each comes before those that it holds. The marks' numbers start anew in each file."""
    marks = sorted(
        (address, int(match[2]), match[1])
        for name, address in symbol_addresses(elf)
        if (match := MARK.fullmatch(name))
    )
    spans, begun = [], []
    for address, _, name in marks:
        if name != "end":
            begun.append((address, Part(name)))
        else:
            start, part = begun.pop()
            spans.append((range(start, address), part))
    return spans[::-1]


def _parts_of_c(
    elf: Path, addr2line: str, addresses: Collection[int]
) -> Iterator[tuple[int, Part]]:
    listing = subprocess.run(
        [addr2line, "--addresses", "--functions", "--inlines", "-e", elf],
        input="".join(f"{address:x}\n" for address in addresses),
        capture_output=True,
        text=True,
        errors="replace",
        check=True,
    ).stdout
    # Each address is followed by a function and a line for each level, the innermost first.
    for entry in re.split(r"(?m)^0x", listing)[1:]:
        address, *lines = entry.splitlines()
        for function, source in zip(lines[::2], lines[1::2], strict=True):
            if re.search(r"\.[ch]:", source) and (part := _part_named(function)):
                yield int(address, 16), part
                break


def _part_named(function: str) -> Part | None:
    name = function.partition(".")[0]  # GCC names a specialised copy `name.constprop.0`.
    return next((part for part, names in C_FUNCTIONS.items() if re.fullmatch(names, name)), None)
