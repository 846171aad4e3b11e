"""Compares the output of the timed calls with that of another implementation."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field, replace
from threading import Lock

from lwcbench.building.programs import sources_digest
from lwcbench.errors import BenchError, BoardLostError, StartError, WrongAnswerError
from lwcbench.implementations import Implementation, discover
from lwcbench.kat.checksums import SMALL, compute_checksum, pack_checksum
from lwcbench.measuring.sizes import Size
from lwcbench.measuring.workloads import MAX_LENGTH, WORKLOADS
from lwcbench.records import COLD, Figure
from lwcbench.support.files import digest
from lwcbench.support.paths import data_root
from lwcbench.wire.target import Target

REFERENCE = "ref"

Connect = Callable[[Implementation], AbstractContextManager[Target]]


@dataclass
class Testimony:
    """What one implementation has answered so far."""

    checksum: str = ""
    outputs: dict[Size, dict[str, str]] = field(default_factory=dict)
    """By size and metric."""
    lock: Lock = field(default_factory=Lock)


@dataclass(frozen=True)
class Witnesses:
    """Those that can vouch for an implementation. One that agrees is enough."""

    candidates: Sequence[Implementation]

    @classmethod
    def of(cls, implementation: Implementation, checksum: str) -> "Witnesses":
        """Our ref of the function with that checksum; else the tree's; else its other folders."""
        for folder in sorted((data_root() / implementation.operation).glob(f"*/{REFERENCE}")):
            ours = Implementation(
                data_root(), implementation.operation, folder.parent.name, REFERENCE
            )
            if pack_checksum(ours, SMALL) == checksum:
                return cls([ours])
        theirs = replace(implementation, name=REFERENCE)
        if (theirs.folder / "api.h").exists():
            return cls([theirs] * (theirs != implementation))
        names = sorted({each.name for each in discover([theirs.folder.parent])})
        return cls([replace(theirs, name=name) for name in names if name != implementation.name])

    def digest(self, last: str) -> str:
        """Of the sources of each candidate, up to the one named `last`."""
        sources = {}
        for candidate in self.candidates:
            with suppress(BenchError, OSError):
                sources[candidate.name] = sources_digest(candidate).encode()
            if str(candidate) == last:
                break
        return digest(sources) if sources else ""


class Hearing:
    """Runs witnesses, and remembers what they answered. Threads may share it."""

    def __init__(self, places: Callable[[Implementation], Iterable[Connect]]) -> None:
        """`places` gives the ways to run a witness, the best first."""
        self._places = places
        self._testimonies: dict[tuple[Implementation, str], Testimony] = {}

    def confirm(
        self,
        witnesses: Witnesses,
        checksum: str,
        figures: Sequence[Figure],
        *,
        verified: bool,
        is_wrong: Callable[[Implementation], bool] = lambda _: False,
    ) -> str:
        """The name of one that agrees; empty if none runs. `verified` is of the checksum.

        `is_wrong` puts a witness that disagrees to a further test.
        """
        timed = [figure for figure in figures if figure.output]
        objections = []
        for witness in witnesses.candidates:
            testimony = self._hear(witness, {Size.of_label(figure.size) for figure in timed})
            # Known answers outrank a witness: if those disagree with it, it is the wrong one.
            if testimony and (testimony.checksum == checksum or not verified):
                if not (difference := _difference(testimony, checksum, timed)):
                    return str(witness)
                if not is_wrong(witness):
                    objections.append(f"{difference} differs from that of {witness}")
        if objections:
            raise WrongAnswerError(f"wrong answer: {objections[0]}")
        return ""

    def _hear(self, witness: Implementation, sizes: set[Size]) -> Testimony | None:
        key = (witness, Witnesses([witness]).digest(""))
        testimony = self._testimonies.setdefault(key, Testimony())
        with testimony.lock:
            missing = sorted(sizes - testimony.outputs.keys())
            if testimony.checksum and not missing:
                return testimony
            trouble = None
            for connect in self._places(witness):
                try:
                    with connect(witness) as target:
                        _question(target, witness, missing, testimony)
                    return testimony
                except (BoardLostError, StartError):
                    raise
                except BenchError as error:
                    trouble = trouble or error
        if not witness.origin:
            raise BenchError(f"its outputs cannot be checked, since {witness} failed: {trouble}")
        return None


def _question(
    target: Target, witness: Implementation, sizes: Sequence[Size], testimony: Testimony
) -> None:
    if not testimony.checksum:
        # The pack's own have been tested.
        known = None if witness.origin else pack_checksum(witness, SMALL)
        testimony.checksum = known or compute_checksum(target, SMALL, aligned_only=True)
    workload = WORKLOADS[witness.operation](target, max([MAX_LENGTH, *map(max, sizes)]))
    for size in sizes:
        outputs = {}
        for step in workload.steps(*size):
            if step.output:
                step.check(target.call(step.call).get())
                outputs[step.metric] = step.output.digest
        testimony.outputs[size] = outputs


def _difference(testimony: Testimony, checksum: str, figures: Sequence[Figure]) -> str:
    for figure in figures:
        theirs = testimony.outputs[Size.of_label(figure.size)]
        if theirs.get(figure.metric.removesuffix(COLD), figure.output) != figure.output:
            return f"the output of {figure.metric} at size {figure.size}"
    return "" if testimony.checksum == checksum else "SUPERCOP's small checksum"
