"""Runs p-code on terms. Addresses and branches must not depend on a variable."""

from collections.abc import Callable
from functools import cache, reduce
from itertools import count
from operator import add
from pathlib import Path

from pypcode import Context, OpCode, PcodeOp, Varnode

from lwcbench.isa.machine import read_program
from proofs.errors import ProofError
from proofs.terms import Term, combine, compare, constant, extract, join, split, variable, widen

Place = tuple[str, int]
"""An address space, and the offset of a byte in it."""
LONGEST_INSTRUCTION = 4
_unknowns = count()


def _resized(term: Term, width: int) -> Term:
    return widen(term, width) if width > term.width else extract(term, 0, width)


def _sign(term: Term) -> Term:
    return extract(term, term.width - 1, 1)


def _product(left: Term, right: Term) -> Term:
    if right.value is None:
        raise ProofError("a product of two variables")
    shifted = (left << bit for bit in range(right.width) if right.value >> bit & 1)
    return reduce(add, shifted, constant(0, left.width))


def _shift(operation: str) -> Callable[[Term, Term], Term]:
    def shifted(term: Term, amount: Term) -> Term:
        if amount.value is None:
            raise ProofError("a shift by a variable")
        too_far = amount.value >= term.width
        return constant(0, term.width) if too_far else combine(operation, term, amount.value)

    return shifted


def _signed_less(left: Term, right: Term) -> Term:
    top = 1 << left.width - 1
    return compare("bvult", left ^ top, right ^ top)


# A result is then cut or widened to its place.
OPERATIONS: dict[OpCode, Callable[..., Term]] = {
    OpCode.COPY: lambda a: a,
    OpCode.INT_ZEXT: lambda a: a,
    OpCode.INT_SEXT: lambda a: join([a, *[_sign(a)] * 64]),
    OpCode.SUBPIECE: lambda a, low: a >> 8 * low.value,
    OpCode.INT_ADD: lambda a, b: a + b,
    OpCode.INT_SUB: lambda a, b: a - b,
    OpCode.INT_2COMP: lambda a: constant(0, a.width) - a,
    OpCode.INT_MULT: _product,
    OpCode.INT_NEGATE: lambda a: a ^ -1,
    OpCode.INT_LEFT: _shift("bvshl"),
    OpCode.INT_RIGHT: _shift("bvlshr"),
    OpCode.INT_SRIGHT: lambda a, b: join([a, *[_sign(a)] * a.width]) >> b.value,
    OpCode.INT_EQUAL: lambda a, b: compare("=", a, b),
    OpCode.INT_NOTEQUAL: lambda a, b: compare("=", a, b) ^ 1,
    OpCode.INT_LESS: lambda a, b: compare("bvult", a, b),
    OpCode.INT_LESSEQUAL: lambda a, b: compare("bvult", b, a) ^ 1,
    OpCode.INT_SLESS: _signed_less,
    OpCode.INT_CARRY: lambda a, b: compare("bvult", a + b, a),
    OpCode.INT_SCARRY: lambda a, b: _sign((a + b ^ a) & (a + b ^ b)),
    OpCode.INT_SBORROW: lambda a, b: _sign((a ^ b) & (a - b ^ a)),
    OpCode.BOOL_NEGATE: lambda a: a ^ 1,
    **dict.fromkeys((OpCode.INT_XOR, OpCode.BOOL_XOR), lambda a, b: _logic("bvxor", a, b)),
    **dict.fromkeys((OpCode.INT_AND, OpCode.BOOL_AND), lambda a, b: _logic("bvand", a, b)),
    **dict.fromkeys((OpCode.INT_OR, OpCode.BOOL_OR), lambda a, b: _logic("bvor", a, b)),
}


def _logic(operation: str, left: Term, right: Term) -> Term:
    """Flags and cleared registers must come out as constants, whatever they held."""
    clears = operation == "bvxor" and left is right
    if clears or (operation == "bvand" and 0 in (left.value, right.value)):
        return constant(0, left.width)
    return combine(operation, left, right)


class Code:
    """A linked program, and the p-code of its instructions."""

    def __init__(self, elf: Path, language: str, settings: dict[str, int]) -> None:
        self.context = Context(language)
        for name, value in settings.items():
            self.context.setVariableDefault(name, value)
        segments, self.symbols = read_program(elf)
        self.bytes = {a + n: b for a, data in segments.items() for n, b in enumerate(data)}
        self.lift = cache(self._lift)

    def _lift(self, address: int) -> tuple[int, list[PcodeOp]]:
        """The instruction's length, and its operations."""
        data = bytes(self.bytes.get(address + n, 0) for n in range(2 * LONGEST_INSTRUCTION))
        mark, *operations = self.context.translate(data, address, max_instructions=1).ops
        return mark.inputs[0].size, operations


class Machine:
    def __init__(self, code: Code, pc: int, code_unit: int) -> None:
        """A jump through a register counts in units of `code_unit` bytes."""
        self.code, self.pc, self._code_unit = code, pc, code_unit
        self.cells: dict[Place, Term] = {}
        self.executed: set[int] = set()

    def load(self, space: str, offset: int, size: int) -> Term:
        return join([self._byte(space, offset + n) for n in range(size)])

    def store(self, space: str, offset: int, value: Term) -> None:
        for n, byte in enumerate(split(value, 8)):
            self.cells[space, offset + n] = byte

    def read(self, node: Varnode) -> Term:
        if node.space.name == "const":
            return constant(node.offset, 8 * node.size)
        return self.load(node.space.name, node.offset, node.size)

    def write(self, node: Varnode, value: Term) -> None:
        self.store(node.space.name, node.offset, _resized(value, 8 * node.size))

    def step(self) -> None:
        length, operations = self.code.lift(self.pc)
        self.executed.add(self.pc)
        following, index = self.pc + length, 0
        while index < len(operations):
            operation, index = operations[index], index + 1
            code, inputs = operation.opcode, operation.inputs
            if code in (OpCode.BRANCHIND, OpCode.CALLIND, OpCode.RETURN):
                following = self._known(inputs[0]) * self._code_unit & ~1
                break
            if code not in (OpCode.BRANCH, OpCode.CALL, OpCode.CBRANCH):
                self._compute(operation)
            elif code != OpCode.CBRANCH or self._known(inputs[1]):
                if inputs[0].space.name != "const":
                    following = inputs[0].offset
                    break
                index = (index - 1 + inputs[0].offset) % (1 << 8 * inputs[0].size)
        self.pc = following

    def _compute(self, operation: PcodeOp) -> None:
        code, inputs = operation.opcode, operation.inputs
        if code == OpCode.STORE:
            space = inputs[0].getSpaceFromConst().name
            self.store(space, self._known(inputs[1]), self.read(inputs[2]))
        elif not operation.output:
            if code != OpCode.CALLOTHER:  # which only notes a return to Thumb
                raise ProofError(f"{code} at {self.pc:#x} has no meaning here")
        elif code == OpCode.LOAD:
            space, size = inputs[0].getSpaceFromConst().name, operation.output.size
            self.write(operation.output, self.load(space, self._known(inputs[1]), size))
        elif code in OPERATIONS:
            self.write(operation.output, OPERATIONS[code](*map(self.read, inputs)))
        else:
            raise ProofError(f"{code} at {self.pc:#x} has no meaning here")

    def _known(self, node: Varnode) -> int:
        if (value := self.read(node).value) is None:
            raise ProofError(f"an address or a branch at {self.pc:#x} depends on the state")
        return value

    def _byte(self, space: str, offset: int) -> Term:
        if (space, offset) not in self.cells:
            known = self.code.bytes.get(offset) if space == "ram" else None
            unknown = variable(f"unknown_{next(_unknowns)}", 8)
            self.cells[space, offset] = unknown if known is None else constant(known, 8)
        return self.cells[space, offset]
