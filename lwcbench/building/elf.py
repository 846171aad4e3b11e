"""What the driver reads from a linked image."""

from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import Section, SymbolTableSection
from elftools.elf.sections import Symbol as ElfSymbol


class Footprint(NamedTuple):
    flash: int
    ram: int
    """Variables with a first value are in both."""


def footprint(elf: Path, left_out: tuple[str, ...] = (), data_base: int = 0) -> Footprint:
    """Of the sections whose names start otherwise. From a `data_base` on, constants are in RAM."""
    flash = ram = 0
    with elf.open("rb") as file:
        for section in ELFFile(file).iter_sections():
            flags, size = section["sh_flags"], section["sh_size"]
            if flags & SH_FLAGS.SHF_ALLOC and not section.name.startswith(left_out):
                flash += size * (section["sh_type"] != "SHT_NOBITS")
                ram += size * bool(
                    flags & SH_FLAGS.SHF_WRITE or 0 < data_base <= section["sh_addr"]
                )
    return Footprint(flash, ram)


def section_range(elf: Path, name: str) -> range:
    with elf.open("rb") as file:
        section = ELFFile(file).get_section_by_name(name)
        return _addresses(section) if section else range(0)


def load_address(elf: Path) -> int:
    """Where the first byte of the flat binary belongs."""
    with elf.open("rb") as file:
        image = ELFFile(file)
        return min(
            int(segment["p_paddr"] + section["sh_offset"] - segment["p_offset"])
            for segment in image.iter_segments("PT_LOAD")
            for section in image.iter_sections("SHT_PROGBITS")
            if section["sh_size"] and segment.section_in_segment(section)
        )


def section_contents(elf: Path, name: str) -> bytes:
    with elf.open("rb") as file:
        section = ELFFile(file).get_section_by_name(name)
        return bytes(section.data()) if section else b""


def symbol_addresses(elf: Path) -> list[tuple[str, int]]:
    with elf.open("rb") as file:
        return [(symbol.name, symbol["st_value"]) for symbol in _symbols(ELFFile(file))]


class Symbol(NamedTuple):
    address: int
    name: str


class Symbols:
    """Finds the symbol that an address belongs to."""

    def __init__(self, elf: Path) -> None:
        with elf.open("rb") as file:
            image = ELFFile(file)
            self._sections: dict[int, tuple[range, list[Symbol]]] = {
                index: (_addresses(section), [])
                for index, section in enumerate(image.iter_sections())
                if section["sh_flags"] & SH_FLAGS.SHF_ALLOC
            }
            # On ARM, the lowest bit of a function's address says that it is Thumb code.
            mask = ~1 if image["e_machine"] == "EM_ARM" else ~0
            for symbol in _symbols(image):
                # Not sections, mapping symbols or .L labels.
                if symbol["st_shndx"] in self._sections and symbol.name[:1] not in ("", "$", "."):
                    _, symbols = self._sections[symbol["st_shndx"]]
                    symbols.append(Symbol(symbol["st_value"] & mask, symbol.name))
        for _, symbols in self._sections.values():
            symbols.sort()

    def at_or_before(self, address: int) -> Symbol | None:
        for addresses, symbols in self._sections.values():
            if address in addresses:
                count = bisect_right(symbols, address, key=lambda symbol: symbol.address)
                return symbols[count - 1] if count else None
        return None

    def describe(self, address: int) -> str:
        """`0x... (symbol+0x...)`, or only the number if it lies outside the image."""
        symbol = self.at_or_before(address)
        where = f" ({symbol.name}+{address - symbol.address:#x})" if symbol else ""
        return f"{address:#010x}{where}"


def describe_address(elf: Path, address: int) -> str:
    return Symbols(elf).describe(address)


def _addresses(section: Section) -> range:
    return range(section["sh_addr"], section["sh_addr"] + section["sh_size"])


def _symbols(image: ELFFile) -> list[ElfSymbol]:
    table = image.get_section_by_name(".symtab")
    return list(table.iter_symbols()) if isinstance(table, SymbolTableSection) else []
