"""The seeded cases of each property."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from lwcbench.checks.cases import Case
from lwcbench.implementations import Permutation
from lwcbench.operations import Function, Operation
from lwcbench.wire.target import Info

# Every length through two of the widest blocks, then either side of 128, 256 and 512.
CHECKED_LENGTHS = (*range(66), 127, 128, 129, 255, 256, 257, 511, 512, 531)
# For the RTL and for boards: every remainder of the widest block, and beyond 256.
FEWER_LENGTHS = (*range(34), 47, 64, 257, 300)
LONG = 65536 + 37
# Whole blocks and a partial one at every rate.
RAGGED = 37
VECTOR_BYTES = 16
ROOM_FOR_THE_REST = 2048


@dataclass(frozen=True)
class Suites:
    operation: Operation
    info: Info
    thorough: bool
    permutations: tuple[Permutation, ...] = ()

    def lengths(self) -> list[Case]:
        """Each input and output at each length, with the others short."""
        rng, lengths = random.Random("lengths"), CHECKED_LENGTHS if self.thorough else FEWER_LENGTHS
        cases = []
        for function, varying in self._functions().items():
            cases.append(Case(function))
            for name in varying:
                cases += [_sized(function, {name: length}) for length in (1, 32)]
                for length in lengths:
                    others = {other: rng.randrange(40) for other in varying}
                    cases.append(_sized(function, others | {name: length}))
        return _ordered(cases + self._permuting(0, 1, 3))

    def long(self) -> list[Case]:
        """Past 16 bits of length, or as near as the RAM allows."""
        length = min(LONG, (self.info.arena_bytes - ROOM_FOR_THE_REST) // 2)
        return [
            _sized(function, {name: length})
            for function, varying in self._functions().items()
            for name in varying
            if self.thorough
        ]

    def offsets(self) -> list[Case]:
        """A test of alignment that overlooks a pointer fails only when that one alone is off."""
        rng = random.Random("offsets")
        cases = [
            replace(case, skews=((pointer, skew),))
            for case in self.ragged()
            for pointer in self._pointers()
            for skew in range(1, VECTOR_BYTES if self.thorough else 4)
        ]
        cases += [self._scattered(case, rng) for case in self.lengths() + self.long()]
        for case in self.lengths() if self.thorough else ():
            lone = (rng.choice(self._pointers()), rng.randrange(1, 4))
            cases.append(replace(case, skews=(lone,)))
            # Input and output that are off alike can share a path of their own.
            cases.append(replace(case, skews=(("input", lone[1]), ("out", lone[1]))))
        return _ordered(cases)

    def nulls(self) -> list[Case]:
        return [
            replace(_sized(function, dict.fromkeys(varying, length) | {name: 0}), null=True)
            for length in (0, 1, RAGGED)
            for function, varying in self._functions().items()
            for name in varying
        ]

    def in_place(self) -> list[Case]:
        rng = random.Random("in place")
        cases = self.lengths()[:: 1 if self.thorough else 3]
        cases += [self._scattered(case, rng) for case in cases]
        return _ordered(replace(case, in_place=True) for case in cases)

    def forgeries(self) -> list[Case]:
        rng, base = random.Random("forgeries"), Case(Function.DECRYPT)
        tag_bits = range(8 * self.info.tag_bytes)
        cases = [replace(base, flips=_flips("tag", bits)) for bits in self._tag_changes()]
        # The tag is read in another way after a partial block, and from another alignment.
        for message, skew in ((0, 1), (5, 0), (32, 0)) if self.thorough else ((5, 0),):
            other = replace(base, message=message, skews=(("input", skew),) * skew)
            cases += [replace(other, flips=(("tag", bit),)) for bit in tag_bits]
        ragged = replace(base, message=RAGGED, ad=RAGGED)
        for part, length in (
            ("ciphertext", RAGGED),
            ("ad", RAGGED),
            ("nonce", self.info.nonce_bytes),
        ):
            bits = range(0, 8 * length, 1 if self.thorough else 7)
            cases += [replace(ragged, flips=((part, bit),)) for bit in bits]
        cases += [replace(ragged, cut=cut) for cut in range(1, RAGGED + 1)]
        return _ordered(cases + [self._scattered(case, rng) for case in self.refusals()])

    def too_short(self) -> list[Case]:
        cases = [Case(Function.DECRYPT, cut=cut) for cut in range(1, self.info.tag_bytes + 1)]
        return [*cases, replace(cases[-1], null=True)] if cases else []

    def refusals(self) -> list[Case]:
        """One forgery of each length, in the places that a valid input can have."""
        rng = random.Random("refusals")
        cases = []
        for length in CHECKED_LENGTHS if self.thorough else FEWER_LENGTHS:
            flips = (("tag", rng.randrange(8 * self.info.tag_bytes)),)
            case = Case(Function.DECRYPT, length, rng.randrange(20), flips=flips)
            others = [self._scattered(case, rng), replace(case, in_place=True)]
            cases += [case, *others] if self.thorough else [rng.choice([case, *others])]
        return [*cases, replace(cases[0], null=True), *self.long_refusals()]

    def long_refusals(self) -> list[Case]:
        opened = [each for each in self.long() if each.function is Function.DECRYPT]
        return [replace(each, flips=(("tag", 0),)) for each in opened if each.message]

    def watched(self) -> list[Case]:
        """For the bus: each remainder of each buffer, aligned and not, and each way to fail."""
        rng = random.Random("watched")
        cases = []
        for function, varying in self._functions().items():
            for shift, length in enumerate(FEWER_LENGTHS):
                # The others go through the short lengths too, in another order.
                others = dict.fromkeys(varying, shift * 5 % 33)
                case = _sized(function, others | {varying[0]: length})
                cases += [case, self._scattered(case, rng)]
        for case in self.ragged():
            cases += [
                replace(case, skews=((name, rng.randrange(1, 4)),)) for name in self._pointers()
            ]
            cases.append(replace(case, in_place=True))
        if self.operation is Operation.AEAD:
            cases += replace(self, thorough=False).refusals()[::3] + self.too_short()[::5]
        for skew in range(1, 4):
            cases += [replace(case, skews=(("input", skew),)) for case in self._permuting(skew - 1)]
        return _ordered(cases + self._permuting(1) + self.nulls())

    def timed(self) -> list[Case]:
        rng = random.Random("timed")
        cases = [
            _sized(function, dict.fromkeys(varying, length))
            for function, varying in self._functions().items()
            for length in (0, 1, 16, RAGGED, 300)
        ]
        cases += [self._scattered(case, rng) for case in self.ragged()]
        if self.operation is Operation.AEAD:
            forged = Case(Function.DECRYPT, flips=(("tag", 0),))
            cases += [forged, replace(forged, message=RAGGED, skews=(("input", 2),))]
        return _ordered(cases + self._permuting(0, 1))

    def ragged(self) -> list[Case]:
        return [
            _sized(function, dict.fromkeys(varying, RAGGED))
            for function, varying in self._functions().items()
        ]

    def _permuting(self, *counts: int) -> list[Case]:
        return [
            Case(Function.PERMUTE, each.state_bytes, rounds=rounds, times=times)
            for each in self.permutations
            for rounds in (0, each.rounds)
            for times in counts
        ]

    def _tag_changes(self) -> Iterator[Iterable[int]]:
        """Single bits; pairs, which cancel if differences are XORed or added; inverted words."""
        bits = range(8 * self.info.tag_bytes)
        yield from combinations(bits, 1)
        for low, high in combinations(bits, 2):
            if self.thorough or (low % 32 in (0, 31) and (high - low) % 8 == 0):
                yield low, high
        for width in (8, 32, 64, 128):
            yield from (bits[start : start + width] for start in bits[::width])

    def _functions(self) -> dict[Function, list[str]]:
        """With the lengths that each takes."""
        if self.operation is Operation.AEAD:
            return {Function.ENCRYPT: ["message", "ad"], Function.DECRYPT: ["message", "ad"]}
        if self.operation is Operation.CXOF:
            return {Function.CXOF: ["message", "ad", "out"]}
        extendable = {Function.XOF: ["out", "message"]} if self.info.extendable else {}
        return {Function.HASH: ["message"], **extendable}

    def _pointers(self) -> list[str]:
        return ["out", *self.ragged()[0].inputs(self.info)]

    def _scattered(self, case: Case, rng: random.Random) -> Case:
        skews = [(name, rng.randrange(8)) for name in self._pointers()]
        return replace(case, skews=tuple((name, skew) for name, skew in skews if skew))


def _sized(function: Function, lengths: dict[str, int]) -> Case:
    return Case(function, lengths.get("message", 0), lengths.get("ad", 0), lengths.get("out", 0))


def _flips(part: str, bits: Iterable[int]) -> tuple[tuple[str, int], ...]:
    return tuple((part, bit) for bit in bits)


def _ordered(cases: Iterable[Case]) -> list[Case]:
    return sorted(dict.fromkeys(cases), key=lambda case: case.size)
