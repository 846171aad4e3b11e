"""What the driver reads from a linked image."""

from pathlib import Path

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection


def section_sizes(elf: Path) -> dict[str, int]:
    """The size of each section that occupies the target's memory."""
    with elf.open("rb") as file:
        return {
            section.name: section["sh_size"]
            for section in ELFFile(file).iter_sections()
            if section["sh_flags"] & SH_FLAGS.SHF_ALLOC
        }


def describe_address(elf: Path, address: int) -> str:
    """`0x... (symbol+0x...)`, or only the number if it lies outside the image."""
    with elf.open("rb") as file:
        image = ELFFile(file)
        sections = {
            index
            for index, section in enumerate(image.iter_sections())
            if section["sh_flags"] & SH_FLAGS.SHF_ALLOC
            and 0 <= address - section["sh_addr"] < section["sh_size"]
        }
        table = image.get_section_by_name(".symtab")
        symbols = table.iter_symbols() if isinstance(table, SymbolTableSection) else ()
        # On ARM, the lowest bit of a function's address says that it is Thumb code.
        mask = ~1 if image["e_machine"] == "EM_ARM" else ~0
        before = [
            (symbol["st_value"] & mask, symbol.name)
            for symbol in symbols
            if symbol["st_shndx"] in sections
            and symbol["st_value"] & mask <= address
            and symbol.name[:1] not in ("", "$", ".")  # not sections, mapping symbols or .L labels
        ]
    if not before:
        return f"{address:#010x}"
    start, name = max(before)
    return f"{address:#010x} ({name}+{address - start:#x})"
