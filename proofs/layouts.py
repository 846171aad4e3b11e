"""The ways in which kernels hold the state. A wrong layout can only make a proof fail."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from proofs.bases import EMBEDDED, FULL
from proofs.machine import ASCONP_WORDS, SAVED, SP, Machine, number
from proofs.permutation import LANES, State
from proofs.terms import Term, compare, constant, join, reverse_bytes, rotate_right, split, variable

WORDS = 2 * LANES
LOOP_COUNTER, LOOP_END = FULL.loop_counter, 18  # t4 and s2
LOOPED_WORDS = (10, 16, 11, 17, 12, 6, 8, 7, 9, 28)


def _halves(lane: Term) -> Sequence[Term]:
    return split(lane, 32)


def _swapped(lane: Term) -> Sequence[Term]:
    return split(reverse_bytes(lane), 32)


def _interleaved(lane: Term) -> Sequence[Term]:
    bits = split(lane, 1)
    return join(bits[0::2]), join(bits[1::2])


def _skewed(lane: Term) -> Sequence[Term]:
    even, odd = _interleaved(lane)
    return even, rotate_right(odd, -4)


@dataclass(frozen=True, eq=False)
class Layout:
    name: str
    words_of: Callable[[Term], Sequence[Term]]
    registers: tuple[int, ...]
    """Two for each lane, between rounds."""
    complements_lane_2: bool = False
    on_stack: bool = False
    """Whether the state is at sp before and after a permutation."""
    loop: tuple[int, ...] = ()
    """The registers that count the rounds, if those are a loop."""
    substituted: tuple[int, ...] = ()
    """The registers after the S-box layer, if they are others."""
    scratch: tuple[int, ...] = ()
    """The offsets from sp of the words that a permutation may use for itself."""

    @property
    def pinned(self) -> tuple[int, ...]:
        """The registers that steer the permutation. It is proved for each value that they take."""
        return (SP, *self.loop) if self.on_stack or self.scratch else self.loop

    def registers_after(self, stage: int) -> tuple[int, ...]:
        """Stages count from 0, and the S-box layers are the even ones."""
        return self.substituted if self.substituted and stage % 2 == 0 else self.registers

    def forget_scratch(self, machine: Machine, name: str) -> None:
        for offset in self.scratch:
            address = number(machine.registers[SP], "sp") + offset
            machine.memory.store(address, variable(f"{name}.sp{offset}", 32))

    def encode(self, state: State) -> tuple[Term, ...]:
        return _encode(self, state)

    def decode_constant(self, words: Sequence[Term]) -> State | None:
        """The state that these words hold, if they are all constants."""
        if any(each.value is None for each in words):
            return None
        return _decode(self, tuple(words))

    def read(self, machine: Machine) -> list[Term]:
        """The words that a permutation takes, or has left."""
        if self.on_stack:
            return [machine.memory.load(address, 4) for address in _stack_slots(machine)]
        return self.read_registers(machine)

    def write(self, machine: Machine, words: Sequence[Term]) -> None:
        if self.on_stack:
            for address, value in zip(_stack_slots(machine), words, strict=True):
                machine.memory.store(address, value)
        else:
            self.write_registers(machine, words)

    def read_registers(self, machine: Machine, stage: int = -1) -> list[Term]:
        return [machine.registers[register] for register in self.registers_after(stage)]

    def write_registers(self, machine: Machine, words: Sequence[Term], stage: int = -1) -> None:
        for register, value in zip(self.registers_after(stage), words, strict=True):
            machine.registers[register] = value


@cache
def _encode(layout: Layout, state: State) -> tuple[Term, ...]:
    words = [each for lane in state for each in layout.words_of(lane)]
    if layout.complements_lane_2:
        words[4:6] = [each ^ -1 for each in words[4:6]]
    return tuple(words)


@cache
def _decode(layout: Layout, words: tuple[Term, ...]) -> State:
    """Every layout moves and complements bits, so each bit of a lane is found by encoding it."""
    blank = _encode(layout, (constant(0, 64),) * LANES)
    moved = [join(layout.words_of(constant(1 << bit, 64))) for bit in range(64)]
    held = split(join(words) ^ join(blank), 64)
    state = tuple(join([compare("=", lane & bit, bit) for bit in moved]) for lane in held)
    assert _encode(layout, state) == words
    return state


def _stack_slots(machine: Machine) -> range:
    sp = number(machine.registers[SP], "sp")
    return range(sp, sp + 4 * WORDS, 4)


LAYOUTS = (
    Layout("halves", _halves, SAVED[:WORDS], complements_lane_2=True),
    Layout("interleaved, skewed", _skewed, SAVED[:WORDS], complements_lane_2=True),
    Layout("interleaved", _interleaved, SAVED[:WORDS]),
    Layout("bytes", _halves, ASCONP_WORDS),
    Layout("bytes, swapped", _swapped, ASCONP_WORDS),
    Layout(
        "halves, on the stack",
        _halves,
        LOOPED_WORDS,
        complements_lane_2=True,
        on_stack=True,
        loop=(LOOP_COUNTER,),
    ),
    *(
        Layout(name, words_of, LOOPED_WORDS, complements_lane_2=True, loop=(LOOP_COUNTER, LOOP_END))
        for name, words_of in (("halves, looped", _halves), ("skewed, looped", _skewed))
    ),
    Layout(
        "halves, in 16 registers",
        _halves,
        (10, 13, 11, 5, 12, 6, 8, 7, 9, 1),
        complements_lane_2=True,
        loop=(EMBEDDED.loop_counter,),
        substituted=(14, 10, 11, 5, 12, 6, 8, 7, 15, 1),
        scratch=(40, 44),
    ),
)
