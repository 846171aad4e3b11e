"""What can be read from an implementation's object code without running it."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.relocation import RelocationSection

from lwcbench.breakdown.tracing import IMPLEMENTATION_SECTION
from lwcbench.building.elf import Symbols, section_contents, section_range, symbol_addresses
from lwcbench.building.images import HEAP_SERVICES, PRINT_SERVICES, Image
from lwcbench.isa.architecture import InstructionSet


def undeclared_instructions(
    image: Image, declared: frozenset[str], executed: Iterable[int], isa: InstructionSet
) -> list[str]:
    """One line for each extension. What `executed` adds is instructions written as data."""
    code = section_range(image.elf, IMPLEMENTATION_SECTION)
    contents = section_contents(image.elf, IMPLEMENTATION_SECTION)
    symbols = Symbols(image.elf)
    found: dict[frozenset[str], str] = {}
    for address in sorted({*_instruction_starts(image, code, contents, isa), *executed}):
        if address in code:
            word = int.from_bytes(contents[address - code.start :][:4], "little")
            if not (needs := isa.extensions_with(word)) & declared:
                name = " or ".join(sorted(needs)) or "no extension that the bench knows"
                where = symbols.describe(address)
                found.setdefault(needs, f"the instruction {word:#010x} at {where} is in {name}")
    return list(found.values())


def dependencies(image: Image, absolute_relocations: Collection[int]) -> list[str]:
    """What keeps it from being dropped into any program."""
    with image.sealed.open("rb") as file:
        sections = list(ELFFile(file).iter_sections())
        writable = sum(s["sh_size"] for s in sections if s["sh_flags"] & SH_FLAGS.SHF_WRITE)
        absolute = any(
            relocation["r_info_type"] in absolute_relocations
            for section in sections
            if isinstance(section, RelocationSection)
            and sections[section["sh_info"]]["sh_flags"] & SH_FLAGS.SHF_ALLOC
            for relocation in section.iter_relocations()
        )
    findings = []
    if image.calls_any(HEAP_SERVICES):
        findings.append("it uses the heap")
    if image.calls_any(PRINT_SERVICES):
        findings.append("it can print")
    if writable:
        findings.append(f"it has {writable} bytes of writable globals")
    if absolute:
        findings.append("it is not position-independent")
    return findings


def _instruction_starts(
    image: Image, code: range, contents: bytes, isa: InstructionSet
) -> Iterator[int]:
    """The assembler marks where instructions start, and with $d where data starts."""
    marks = {
        address: name[:2]
        for name, address in sorted(symbol_addresses(image.elf))
        if name[:2] in (isa.code_symbol, "$d") and address in code
    }
    for start, end in pairwise([*sorted(marks), code.stop]):
        address = start
        while marks[start] == isa.code_symbol and address < end:
            yield address
            offset = address - code.start
            address += isa.length_of(int.from_bytes(contents[offset : offset + 2], "little"))
