"""Draws single-instruction changes, and applies them to linked images."""

import random
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from lwcbench.breakdown.tracing import IMPLEMENTATION_SECTION
from lwcbench.building.disassembler import list_instructions
from lwcbench.building.elf import Symbols, section_contents, section_range
from lwcbench.building.images import Image
from lwcbench.implementations import Implementation
from lwcbench.isa.architecture import InstructionSet
from lwcbench.isa.rv32 import RV32_INSTRUCTIONS

# Most instructions are the rounds' logic, where any known answer shows a change.
LOGIC = re.compile(r"xor|xnor|and|or|not|s[lr]l|ro[lr]|pack|\.4byte")
LOGIC_WEIGHT = 0.05
DELETED_SHARE = 0.3


@dataclass(frozen=True)
class Mutant:
    implementation: Implementation
    offset: int
    """Into the implementation's section."""
    length: int
    flipped: int
    """The bits of the instruction that change."""

    def apply(self, image: Image, folder: Path) -> Image:
        """A copy of the image in `folder`."""
        shutil.copytree(image.folder, folder)
        code = section_contents(image.elf, IMPLEMENTATION_SECTION)
        place = slice(self.offset, self.offset + self.length)
        changed = bytearray(code)
        word = int.from_bytes(code[place], "little") ^ self.flipped
        changed[place] = word.to_bytes(self.length, "little")
        copy = replace(image, folder=folder)
        for path in (copy.elf, copy.binary):
            before, _, after = path.read_bytes().partition(code)
            assert after or path.read_bytes().endswith(code), "the image holds its code"
            path.write_bytes(before + changed + after)
        return copy

    def describe(self, original: Image, changed: Image, objdump: str) -> str:
        address = section_range(original.elf, IMPLEMENTATION_SECTION)[self.offset]
        texts = [disassemble(each, objdump)[address][1] for each in (original, changed)]
        return (
            f"{self.implementation} {Symbols(original.elf).describe(address)}: {' -> '.join(texts)}"
        )


def draw(
    implementation: Implementation,
    image: Image,
    objdump: str,
    rng: random.Random,
    isa: InstructionSet = RV32_INSTRUCTIONS,
) -> Iterator[Mutant]:
    """Without end. Each deletes an instruction, or flips one of its bits."""
    start = section_range(image.elf, IMPLEMENTATION_SECTION).start
    allowed = isa.allowed_extensions(implementation.manifest.requires, has_c=False)
    listing = {
        address: (digits, text)
        for address, (digits, text) in disassemble(image, objdump).items()
        if not re.match(r"nop|unimp|\.(word|short|byte|2byte)", text)  # padding and tables
    }
    weights = [LOGIC_WEIGHT if LOGIC.match(text) else 1 for _, text in listing.values()]
    while True:
        (address,) = rng.choices(list(listing), weights)
        word, length = int(listing[address][0], 16), len(listing[address][0]) // 2
        # The lowest two bits give the length.
        flipped = 1 << rng.randrange(2, 8 * length)
        if rng.random() < DELETED_SHARE:
            flipped = word ^ isa.no_operations[length]
        if isa.extensions_with(word ^ flipped) & allowed:
            yield Mutant(implementation, address - start, length, flipped)


def disassemble(image: Image, objdump: str) -> dict[int, tuple[str, str]]:
    """The digits and the text of each instruction, by address."""
    return {
        each.address: (f"{each.encoding:0{2 * each.size}x}", each.text)
        for each in list_instructions(image.elf, objdump, IMPLEMENTATION_SECTION)
    }
