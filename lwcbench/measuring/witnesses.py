"""Compares the output of the timed calls with that of another implementation, their witness."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field, replace
from threading import Lock

from lwcbench.errors import BenchError, BoardLostError, StartError, WrongAnswerError
from lwcbench.implementations import Implementation, discover
from lwcbench.kat.checksums import SMALL, compute_checksum, pack_checksum
from lwcbench.measuring.method import directory_digest
from lwcbench.measuring.sizes import Size
from lwcbench.measuring.workloads import MAX_LENGTH, workload_of
from lwcbench.operations import Operation
from lwcbench.records import COLD, Figure
from lwcbench.support.files import digest
from lwcbench.support.paths import data_root
from lwcbench.wire.target import Target

REFERENCE = "ref"

Connect = Callable[[Implementation], AbstractContextManager[Target]]


def witness_name(witness: Implementation) -> str:
    """As a record holds it, which is the same whatever other trees a run has."""
    name = f"{witness.primitive}/{witness.name}"
    return f"{name} in {witness.origin}" if witness.origin else name


def pack_reference(operation: Operation, checksum: str) -> Implementation | None:
    """Our ref of the function that has this small checksum."""
    for folder in sorted((data_root() / operation).glob(f"*/{REFERENCE}")):
        ours = Implementation(data_root(), operation, folder.parent.name, REFERENCE)
        if pack_checksum(ours, SMALL) == checksum:
            return ours
    return None


@dataclass
class Answers:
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
        if ours := pack_reference(implementation.operation, checksum):
            return cls([ours])
        theirs = replace(implementation, name=REFERENCE)
        if (theirs.folder / "api.h").exists():
            return cls([] if theirs == implementation else [theirs])
        names = sorted({each.name for each in discover([theirs.folder.parent])})
        return cls([replace(theirs, name=name) for name in names if name != implementation.name])

    def digest(self, last: str) -> str:
        """Of the code of each candidate, up to the one named `last`."""
        sources = {}
        for candidate in self.candidates:
            with suppress(BenchError, OSError):
                sources[candidate.name] = directory_digest(candidate).encode()
            if witness_name(candidate) == last:
                break
        return digest(sources) if sources else ""


class WitnessRuns:
    """Runs witnesses, and remembers what they answered. Threads may share it."""

    def __init__(self, places: Callable[[Implementation], Iterable[Connect]]) -> None:
        """`places` gives the ways to run a witness, the best first."""
        self._places = places
        self._answers: dict[tuple[Implementation, str], Answers] = {}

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
        differences = []
        for witness in witnesses.candidates:
            answers = self._answers_of(witness, {Size.of_label(figure.size) for figure in timed})
            # Known answers outrank a witness: if those disagree with it, it is the wrong one.
            if answers and (answers.checksum == checksum or not verified):
                if not (difference := _difference(answers, checksum, timed)):
                    return witness_name(witness)
                if not is_wrong(witness):
                    differences.append(f"{difference} differs from that of {witness}")
        if differences:
            raise WrongAnswerError(f"wrong answer: {differences[0]}")
        return ""

    def _answers_of(self, witness: Implementation, sizes: set[Size]) -> Answers | None:
        key = (witness, Witnesses([witness]).digest(""))
        answers = self._answers.setdefault(key, Answers())
        with answers.lock:
            missing = sorted(sizes - answers.outputs.keys())
            if answers.checksum and not missing:
                return answers
            trouble = None
            for connect in self._places(witness):
                try:
                    with connect(witness) as target:
                        _run_calls(target, witness, missing, answers)
                    return answers
                except (BoardLostError, StartError):
                    raise
                except BenchError as error:
                    trouble = trouble or error
        if not witness.origin:
            raise BenchError(f"its outputs cannot be checked, since {witness} failed: {trouble}")
        return None


def _run_calls(
    target: Target, witness: Implementation, sizes: Sequence[Size], answers: Answers
) -> None:
    if not answers.checksum:
        # The pack's own have been tested.
        known = None if witness.origin else pack_checksum(witness, SMALL)
        answers.checksum = known or compute_checksum(target, SMALL, aligned_only=True)
    workload = workload_of(witness.operation, target, max([MAX_LENGTH, *map(max, sizes)]))
    for size in sizes:
        outputs = {}
        for step in workload.steps(*size):
            if step.output:
                step.check(target.call(step.call).get())
                outputs[step.metric] = step.output.digest
        answers.outputs[size] = outputs


def _difference(answers: Answers, checksum: str, figures: Sequence[Figure]) -> str:
    for figure in figures:
        theirs = answers.outputs[Size.of_label(figure.size)]
        if theirs.get(figure.metric.removesuffix(COLD), figure.output) != figure.output:
            return f"the output of {figure.metric} at size {figure.size}"
    return "" if answers.checksum == checksum else "SUPERCOP's small checksum"
