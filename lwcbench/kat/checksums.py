"""The self-test: SUPERCOP's checksums, computed on the target."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from lwcbench.errors import BenchError, TargetError, TooBigError, WrongAnswerError
from lwcbench.implementations import Implementation
from lwcbench.kat.official import our_name
from lwcbench.operations import Operation
from lwcbench.support.paths import data_root
from lwcbench.support.text import read_text
from lwcbench.wire.target import Target


class Checksum(NamedTuple):
    file_name: str
    rounds: int
    max_length: int
    is_supercops: bool = False
    """If not, it is the self-test's, which for some operations has fewer rounds."""

    def file_for(self, operation: Operation) -> str:
        stem = "checksum" if self.is_supercops else operation.facts.self_test_stem
        return self.file_name.replace("checksum", stem)


SMALL = Checksum("checksumsmall", rounds=64, max_length=128)
BIG = Checksum("checksumbig", rounds=512, max_length=4096)

MAX_FILE_BYTES = 4096

# enum round_result in firmware/checksum.h
ROUND_NO_MEMORY = 1
ROUND_FAULTS = {2: "a call on valid input did not return 0", 3: "a call gave the wrong length"}


def own_checksum(implementation: Implementation, checksum: Checksum) -> str | None:
    """From the implementation's tree. A folder of two operations can have none."""
    folder = implementation.operation_folder
    if folder.name != implementation.operation:
        return None
    return _read(folder / implementation.primitive / checksum.file_for(implementation.operation))


def longer_checksum(implementation: Implementation) -> str | None:
    """SUPERCOP's own small checksum, where that has more rounds than the self-test."""
    if implementation.operation.facts.supercop_rounds_each == 1:
        return None
    return _read(implementation.primitive_folder / SMALL.file_name)


def as_in_supercop(checksum: Checksum, operation: Operation) -> Checksum:
    rounds = checksum.rounds * operation.facts.supercop_rounds_each
    return checksum._replace(rounds=rounds, is_supercops=True)


def pack_checksum(implementation: Implementation, checksum: Checksum) -> str | None:
    primitive = our_name(implementation.operation, implementation.primitive)
    return _read(
        data_root()
        / implementation.operation
        / primitive
        / checksum.file_for(implementation.operation)
    )


def expected_checksum(implementation: Implementation, checksum: Checksum) -> str:
    """From the implementation's own tree, or else from the pack's primitive of that name."""
    if found := own_checksum(implementation, checksum) or pack_checksum(implementation, checksum):
        return found
    path = (
        implementation.operation_folder
        / implementation.primitive
        / checksum.file_for(implementation.operation)
    )
    raise BenchError(f"its answers cannot be checked without {path}")


def _read(path: Path) -> str | None:
    if not path.is_file():
        return None
    text = read_text(path, MAX_FILE_BYTES).strip().lower()
    if not re.fullmatch("[0-9a-f]{64}", text):
        raise BenchError(f"{path} does not hold 64 hexadecimal digits")
    return text


def compute_checksum(target: Target, checksum: Checksum, *, aligned_only: bool = False) -> str:
    rounds = [
        target.checksum_round(number, checksum.max_length, aligned_only=aligned_only)
        for number in range(checksum.rounds)
    ]
    for number, pending in enumerate(rounds, start=1):
        result, state = pending.get()
        if result == ROUND_NO_MEMORY:
            raise TooBigError(
                f"the target has too little RAM for {checksum.file_name}: "
                f"the image leaves {target.info.arena_bytes} bytes free"
            )
        if result:
            raise WrongAnswerError(
                f"wrong answer in round {number} of the self-test: {ROUND_FAULTS[result]}"
            )
    return state.hex()


def self_test(target: Target, expected: str) -> None:
    require_checksum(compute_checksum(target, SMALL), expected)


def require_checksum(computed: str, expected: str, hint: str = "") -> None:
    if computed != expected:
        raise WrongAnswerError(
            f"wrong answer: SUPERCOP's small checksum is {computed} on the target, and "
            f"{expected} in {SMALL.file_name}{hint}"
        )


def require_big_checksum(target: Target, expected: str) -> None:
    if (got := compute_checksum(target, BIG, aligned_only=True)) != expected:
        raise WrongAnswerError(f"wrong answer: SUPERCOP's big checksum is {got}, not {expected}")


@contextmanager
def watch_for_reset(target: Target) -> Iterator[None]:
    """Raises TargetError if the firmware restarts within the block. Overwrites the arena.

    A reset between two requests loses no byte, but it does clear a checksum that is under way.
    """

    def after_round(number: int) -> tuple[int, bytes]:
        return target.checksum_round(number, SMALL.max_length, aligned_only=True).get()

    after_round(0)
    undisturbed = after_round(1)
    after_round(0)
    yield
    if after_round(1) != undisturbed:
        raise TargetError("the target was reset while it was being measured")
