"""The seeded cases of each property."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from lwcbench.checks.cases import Case
from lwcbench.implementations import Permutation
from lwcbench.operations import PERMUTE, Function, Operation
from lwcbench.wire.target import Info

# The cases are made for blocks of this many bytes, or of the directory's rate if that is more.
USUAL_BLOCK = 32
AROUND_POWERS_OF_TWO = (127, 128, 129, 255, 256, 257, 511, 512, 531)
LONG = 65536 + 37
VECTOR_BYTES = 16
ROOM_FOR_THE_REST = 2048
# Each length in a Case, by its parameter.
VARYING = {"input_length": "message", "ad_length": "ad", "out_length": "out"}


def checked_lengths(block: int) -> tuple[int, ...]:
    """Every length through two blocks, and then some longer ones."""
    return tuple(sorted({*range(2 * block + 2), *AROUND_POWERS_OF_TWO}))


def fewer_lengths(block: int) -> tuple[int, ...]:
    """For the RTL and for boards: every remainder of a block, two blocks, and beyond 256."""
    return tuple(sorted({*range(block + 2), 47, 2 * block, 257, 300}))


def ragged_length(block: int) -> int:
    """Whole blocks and a partial one."""
    return block + 5


@dataclass(frozen=True)
class Suites:
    operation: Operation
    info: Info
    thorough: bool
    permutations: tuple[Permutation, ...] = ()
    rate: int | None = None

    def lengths(self) -> list[Case]:
        """Each input and output at each length, with the others short."""
        rng, lengths = random.Random("lengths"), self._each_length()
        cases = []
        for function, varying in self._functions().items():
            cases.append(Case(function))
            for name in varying:
                cases += [self._sized(function, {name: length}) for length in (1, self._block)]
                for length in lengths:
                    others = {other: rng.randrange(40) for other in varying}
                    cases.append(self._sized(function, others | {name: length}))
        return _ordered(cases + self._permuting(0, 1, 3))

    def long(self) -> list[Case]:
        """Past 16 bits of length, or as near as the RAM allows."""
        length = min(LONG, (self.info.arena_bytes - ROOM_FOR_THE_REST) // 2)
        return [
            self._sized(function, {name: length})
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
            replace(self._sized(function, dict.fromkeys(varying, length) | {name: 0}), null=True)
            for length in (0, 1, self._ragged)
            for function, varying in self._functions().items()
            for name in varying
        ]

    def in_place(self) -> list[Case]:
        rng = random.Random("in place")
        cases = self.lengths()[:: 1 if self.thorough else 3]
        cases += [self._scattered(case, rng) for case in cases]
        return _ordered(replace(case, in_place=True) for case in cases)

    def forgeries(self) -> list[Case]:
        rng, base = random.Random("forgeries"), Case(self._verifier)
        tag_bits = range(8 * self.info.tag_bytes)
        cases = [replace(base, flips=_flips("tag", bits)) for bits in self._tag_changes()]
        # The tag is read in another way after a partial block, and from another alignment.
        for message, skew in ((0, 1), (5, 0), (self._block, 0)) if self.thorough else ((5, 0),):
            skews = (("tag" if base.function.takes("tag") else "input", skew),) if skew else ()
            other = replace(base, message=self.info.at_most(message), skews=skews)
            cases += [replace(other, flips=(("tag", bit),)) for bit in tag_bits]
        ragged = self._sized(self._verifier, {"message": self._ragged, "ad": self._ragged})
        for part, length in (
            ("ciphertext", ragged.message),
            ("ad", ragged.ad),
            ("nonce", self.info.nonce_bytes),
        ):
            bits = range(0, 8 * length, 1 if self.thorough else 7)
            cases += [replace(ragged, flips=((part, bit),)) for bit in bits]
        cases += [replace(ragged, cut=cut) for cut in range(1, ragged.message + 1)]
        return _ordered(cases + [self._scattered(case, rng) for case in self.refusals()])

    def too_short(self) -> list[Case]:
        if self._verifier.takes("tag"):
            return []
        cases = [Case(self._verifier, cut=cut) for cut in range(1, self.info.tag_bytes + 1)]
        return [*cases, replace(cases[-1], null=True)] if cases else []

    def refusals(self) -> list[Case]:
        """One forgery of each length, in the places that a valid input can have."""
        rng = random.Random("refusals")
        cases = []
        for length in self._each_length():
            flips = (("tag", rng.randrange(8 * self.info.tag_bytes)),)
            sized = self._sized(self._verifier, {"message": length, "ad": rng.randrange(20)})
            case = replace(sized, flips=flips)
            others = [self._scattered(case, rng), replace(case, in_place=True)]
            cases += [case, *others] if self.thorough else [rng.choice([case, *others])]
        return [*cases, replace(cases[0], null=True), *self.long_refusals()]

    def long_refusals(self) -> list[Case]:
        opened = [each for each in self.long() if each.function is self._verifier]
        return [replace(each, flips=(("tag", 0),)) for each in opened if each.message]

    def watched(self) -> list[Case]:
        """For the bus: each remainder of each buffer, aligned and not, and each way to fail."""
        rng = random.Random("watched")
        cases = []
        for function, varying in self._functions().items():
            for shift, length in enumerate(fewer_lengths(self._block)):
                # The others go through the short lengths too, in another order.
                others = dict.fromkeys(varying, shift * 5 % (self._block + 1))
                case = self._sized(function, others | {varying[0]: length})
                cases += [case, self._scattered(case, rng)]
        for case in self.ragged():
            cases += [
                replace(case, skews=((name, rng.randrange(1, 4)),)) for name in self._pointers()
            ]
            cases.append(replace(case, in_place=True))
        if self.operation.facts.verifier:
            cases += replace(self, thorough=False).refusals()[::3] + self.too_short()[::5]
        for skew in range(1, 4):
            cases += [replace(case, skews=(("input", skew),)) for case in self._permuting(skew - 1)]
        return _ordered(cases + self._permuting(1) + self.nulls())

    def timed(self) -> list[Case]:
        rng = random.Random("timed")
        cases = [
            self._sized(function, dict.fromkeys(varying, length))
            for function, varying in self._functions().items()
            for length in (0, 1, 16, self._ragged, 300)
        ]
        cases += [self._scattered(case, rng) for case in self.ragged()]
        if self.operation.facts.verifier:
            forged = Case(self._verifier, flips=(("tag", 0),))
            message = self.info.at_most(self._ragged)
            cases += [forged, replace(forged, message=message, skews=(("input", 2),))]
        return _ordered(cases + self._permuting(0, 1))

    def ragged(self) -> list[Case]:
        return [
            self._sized(function, dict.fromkeys(varying, self._ragged))
            for function, varying in self._functions().items()
        ]

    def _permuting(self, *counts: int) -> list[Case]:
        return [
            Case(PERMUTE, each.state_bytes, rounds=rounds, times=times)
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

    @property
    def _block(self) -> int:
        return max(USUAL_BLOCK, self.rate or 0)

    @property
    def _ragged(self) -> int:
        return ragged_length(self._block)

    @property
    def _verifier(self) -> Function:
        assert self.operation.facts.verifier, "only such an operation has forgeries"
        return self.operation.facts.verifier

    def _each_length(self) -> tuple[int, ...]:
        return (checked_lengths if self.thorough else fewer_lengths)(self._block)

    def _functions(self) -> dict[Function, list[str]]:
        """With the lengths that each takes. The first is the one that sets it apart."""
        facts = self.operation.facts
        functions = {
            function: [name for parameter, name in VARYING.items() if function.takes(parameter)]
            for function in facts.functions
        }
        if facts.extendable and self.info.extendable:
            functions.setdefault(facts.extendable, ["out", "message"])
        return functions

    def _pointers(self) -> list[str]:
        verifier = self.operation.facts.verifier
        tag = ["tag"] if verifier and verifier.takes("tag") else []
        return ["out", *self.ragged()[0].inputs(self.info), *tag]

    def _scattered(self, case: Case, rng: random.Random) -> Case:
        skews = [(name, rng.randrange(8)) for name in self._pointers()]
        return replace(case, skews=tuple((name, skew) for name, skew in skews if skew))

    def _sized(self, function: Function, lengths: dict[str, int]) -> Case:
        message = self.info.at_most(lengths.get("message", 0))
        ad = min(lengths.get("ad", 0), function.longest_ad) * function.takes("ad")
        return Case(function, message, ad, lengths.get("out", 0))


def _flips(part: str, bits: Iterable[int]) -> tuple[tuple[str, int], ...]:
    return tuple((part, bit) for bit in bits)


def _ordered(cases: Iterable[Case]) -> list[Case]:
    return sorted(dict.fromkeys(cases), key=lambda case: case.size)
