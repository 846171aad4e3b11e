"""Executes RV32 instructions on terms. It knows those that the kernels use, and refuses others."""

from collections.abc import Callable
from functools import cache

from lwcbench.isa.rv32 import ILP32
from lwcbench.isa.rv32 import RA as RA
from proofs.errors import ProofError
from proofs.memory import Memory
from proofs.permutation import ascon_round, substitute
from proofs.program import BRANCHES, Instruction, Program
from proofs.terms import (
    Term,
    compare,
    constant,
    extract,
    join,
    reverse_bytes,
    rotate_right,
    split,
    variable,
    widen,
)

SP, A0 = ILP32.stack_pointer, ILP32.result
SAVED = tuple(ILP32.saved)
ASCONP_WORDS = (12, 13, 14, 15, 16, 17, 28, 29, 30, 31)
SIGN = 1 << 31


def word(value: int) -> Term:
    return constant(value, 32)


@cache
def any_registers(name: str) -> tuple[Term, ...]:
    numbers = range(1, len(ILP32.registers))
    return (word(0), *(variable(f"{name}.r{number}", 32) for number in numbers))


def _zip(source: Term) -> Term:
    bits = split(source, 1)
    return join([bits[index // 2 + 16 * (index % 2)] for index in range(32)])


def _unzip(source: Term) -> Term:
    bits = split(source, 1)
    return join(bits[0::2] + bits[1::2])


UNARY: dict[str, Callable[[Term], Term]] = {"rev8": reverse_bytes, "zip": _zip, "unzip": _unzip}
BINARY: dict[str, Callable[[Term, Term], Term]] = {
    "add": Term.__add__,
    "sub": Term.__sub__,
    "and": Term.__and__,
    "or": Term.__or__,
    "xor": Term.__xor__,
    "sll": lambda a, b: a << (b & 31),
    "srl": lambda a, b: a >> (b & 31),
    "sra": lambda a, b: ((a ^ SIGN) >> (b & 31)) - (word(SIGN) >> (b & 31)),
    "ror": lambda a, b: a >> (b & 31) | a << (word(32) - b & 31),
    "sltu": lambda a, b: widen(compare("bvult", a, b), 32),
    "pack": lambda a, b: join([extract(a, 0, 16), extract(b, 0, 16)]),
}
WITH_IMMEDIATE = {
    **{
        f"{name}i": BINARY[name] for name in ("add", "and", "or", "xor", "sll", "srl", "sra", "ror")
    },
    "sltiu": BINARY["sltu"],
}
CONDITIONS: dict[str, Callable[[Term, Term], Term]] = {
    "beq": lambda a, b: compare("=", a, b),
    "bne": lambda a, b: compare("=", a, b) ^ 1,
    "bltu": lambda a, b: compare("bvult", a, b),
    "bgeu": lambda a, b: compare("bvult", a, b) ^ 1,
    "blt": lambda a, b: compare("bvult", a ^ SIGN, b ^ SIGN),
    "bge": lambda a, b: compare("bvult", a ^ SIGN, b ^ SIGN) ^ 1,
}


def number(term: Term, what: str) -> int:
    if term.value is None:
        raise ProofError(f"{what} depends on the data")
    return term.value


class Machine:
    def __init__(self, program: Program, start: int, registers: tuple[Term, ...]) -> None:
        self.program = program
        self.pc = word(start)
        self.registers = list(registers)
        self.memory = Memory()
        self.executed: set[int] = set()
        self.decide: Callable[[Term], int] = lambda condition: number(condition, "a branch")
        """Says whether a branch is taken."""
        self._asconp_rounds_done = 0

    def step(self) -> None:
        """Runs one instruction, or one round of an `asconp`."""
        address = number(self.pc, "a jump")
        instruction = self.program.instructions.get(address)
        if instruction is None:
            raise ProofError(f"there is no instruction at {address:#x}")
        self.executed.add(address)
        self.pc = word(address + instruction.size)
        try:
            self._execute(instruction)
        except ProofError as error:
            error.add_note(f"at {self.program.describe(address)}")
            raise
        self.registers[0] = word(0)

    def _execute(self, instruction: Instruction) -> None:
        x = self.registers
        match instruction.name, instruction.operands:
            case name, (rd, rs1, rs2) if name in BINARY:
                x[rd] = BINARY[name](x[rs1], x[rs2])
            case name, (rd, rs1, immediate) if name in WITH_IMMEDIATE:
                x[rd] = WITH_IMMEDIATE[name](x[rs1], word(immediate))
            case name, (rs1, rs2, target) if name in BRANCHES:
                if self.decide(CONDITIONS[name](x[rs1], x[rs2])):
                    self.pc = word(target)
            case "lbu", (rd, offset, base):
                x[rd] = widen(self.memory.load(self._address(base, offset), 1), 32)
            case "sb", (rs2, offset, base):
                self.memory.store(self._address(base, offset), extract(x[rs2], 0, 8))
            case "lw", (rd, offset, base):
                x[rd] = self.memory.load(self._address(base, offset), 4)
            case "sw", (rs2, offset, base):
                self.memory.store(self._address(base, offset), x[rs2])
            case "jal", (rd, target):
                x[rd], self.pc = self.pc, word(target)
            case "jalr", (rd, offset, base):
                x[rd], self.pc = self.pc, (x[base] + offset) & ~1
            case "lui", (rd, immediate):
                x[rd] = word(immediate << 12)
            case "auipc", (rd, immediate):
                x[rd] = word(instruction.address + (immediate << 12))
            case name, (rd, rs1) if name in UNARY:
                x[rd] = UNARY[name](x[rs1])
            case "xorrot", (rd, rs1, rs2, amount):
                x[rd] = x[rs1] ^ rotate_right(x[rs2], amount)
            case "sbox", (round_constant,):
                self._sbox(round_constant)
            case "asconp", (swapped, rounds, first_constant):
                self._asconp_round(swapped, (first_constant - 15 * self._asconp_rounds_done) % 256)
                self._asconp_rounds_done = (self._asconp_rounds_done + 1) % rounds
                if self._asconp_rounds_done:
                    self.pc = word(instruction.address)
            case _:
                raise ProofError(f"unknown instruction {instruction.name}")

    def _address(self, base: int, offset: int) -> int:
        return number(self.registers[base] + offset, "an address")

    def _sbox(self, round_constant: int) -> None:
        x = self.registers
        x[SAVED[4]] ^= round_constant & 15
        x[SAVED[5]] ^= round_constant >> 4
        for group in (SAVED[0:10:2], SAVED[1:10:2]):
            for register, value in zip(group, substitute([x[r] for r in group]), strict=True):
                x[register] = value

    def _asconp_round(self, swapped: int, round_constant: int) -> None:
        def ordered(lane: Term) -> Term:
            return reverse_bytes(lane) if swapped else lane

        x = self.registers
        pairs = list(zip(ASCONP_WORDS[0::2], ASCONP_WORDS[1::2], strict=True))
        state = tuple(ordered(join([x[low], x[high]])) for low, high in pairs)
        for (low, high), lane in zip(pairs, ascon_round(state, round_constant), strict=True):
            x[low], x[high] = split(ordered(lane), 32)
