"""The instructions of a linked image's implementation, as objdump decodes them."""

import re
from dataclasses import dataclass
from pathlib import Path

from lwcbench.building.disassembler import Listed, list_instructions
from lwcbench.building.elf import section_range, symbol_addresses
from lwcbench.building.images import RANDOMBYTES
from lwcbench.isa.rv32_encodings import CUSTOM_OPCODES
from proofs.errors import ProofError

SECTION = ".implementation"
ASCONP_ROUNDS = (1, 2, 3, 4, 5, 6, 8, 12)

# The full form of each compressed instruction, with its own operands by number.
EXPANSIONS = {
    **{f"c.{name}": f"{name} {{0}},{{0}},{{1}}" for name in ("add", "sub", "and", "or", "xor")},
    **{
        f"c.{name}": f"{name} {{0}},{{0}},{{1}}"
        for name in ("addi", "andi", "slli", "srli", "srai")
    },
    **{f"c.{name}{sp}": f"{name} {{0}},{{1}}" for name in ("lw", "sw") for sp in ("", "sp")},
    "c.addi16sp": "addi {0},{0},{1}",
    "c.addi4spn": "addi {0},{1},{2}",
    "c.li": "addi {0},x0,{1}",
    "c.lui": "lui {0},{1}",
    "c.mv": "add {0},{1},x0",
    "c.beqz": "beq {0},x0,{1}",
    "c.bnez": "bne {0},x0,{1}",
    "c.j": "jal x0,{0}",
    "c.jal": "jal x1,{0}",
    "c.jr": "jalr x0,0({0})",
}
BRANCHES = ("beq", "bne", "blt", "bge", "bltu", "bgeu")


@dataclass(frozen=True)
class Instruction:
    address: int
    size: int
    encoding: int
    name: str
    operands: tuple[int, ...]
    """Register numbers and immediates, in the order of the assembly language."""

    @property
    def is_padding(self) -> bool:
        return self.name == "c.unimp" or (self.name, self.operands) == ("addi", (0, 0, 0))


class Program:
    def __init__(self, elf: Path, objdump: str) -> None:
        listing = list_instructions(elf, objdump, SECTION, canonical=True)
        decoded = [_decode(each) for each in listing]
        extent = section_range(elf, SECTION)
        if not decoded or sum(each.size for each in decoded) != len(extent):
            raise ProofError(f"objdump did not decode all of {SECTION}")
        self.instructions = {each.address: each for each in decoded}
        named = symbol_addresses(elf)
        self.symbols = {
            name: address
            for name, address in named
            if address in extent and name[:1] not in ("", "$", ".")
        }
        self.marks = [
            (name, address)
            for name, address in named
            if address in extent and name.startswith(".") and not name.startswith(".L")
        ]
        """The labels that masked code sets for its checks."""
        self.randombytes = dict(named).get(f"service_{RANDOMBYTES}")

    def describe(self, address: int) -> str:
        before = [(start, name) for name, start in self.symbols.items() if start <= address]
        if not before or address not in self.instructions:
            return f"{address:#x}"
        start, name = max(before)
        return name if start == address else f"{name}+{address - start:#x}"


def _decode(listed: Listed) -> Instruction:
    if listed.encoding & 0x7F in CUSTOM_OPCODES:
        name, operands = _decode_custom(listed.encoding)
    else:
        name, text, *_ = *listed.text.split(), ""
        name, operands = _parse(name, text)
    return Instruction(listed.address, listed.size, listed.encoding, name, operands)


def _parse(name: str, text: str) -> tuple[str, tuple[int, ...]]:
    if name in EXPANSIONS:
        name, text = EXPANSIONS[name].format(*text.split(",")).split()
    words = re.findall(r"[^,()]+", text)
    if name == "jal" or name in BRANCHES:
        words[-1] = f"0x{words[-1]}"
    try:
        return name, tuple(int(word.removeprefix("x"), 0) for word in words)
    except ValueError:
        return f"{name} {text}", ()  # The machine knows no such name.


def _decode_custom(encoding: int) -> tuple[str, tuple[int, ...]]:
    """By the tables of docs/accelerators.md."""

    def bits(high: int, low: int) -> int:
        return encoding >> low & (1 << high - low + 1) - 1

    match bits(6, 0), bits(14, 12):
        case 0x0B, 3:
            return "asconp", (bits(31, 31), ASCONP_ROUNDS[bits(30, 28)], bits(27, 20))
        case 0x2B, 4 if bits(31, 30) == 0:
            return "xorrot", (bits(11, 7), bits(19, 15), bits(24, 20), bits(29, 25))
        case 0x2B, 6 if bits(11, 7) == 0:
            return "sbox", (bits(27, 20),)
    return f"{encoding:#010x}", ()
