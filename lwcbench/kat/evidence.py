"""Checks an image's answers, before it is measured, against the best evidence that there is."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from lwcbench.errors import WrongAnswerError
from lwcbench.implementations import Implementation
from lwcbench.kat.check import KatFile, find_kats
from lwcbench.kat.checksums import (
    SMALL,
    Checksum,
    as_in_supercop,
    compute_checksum,
    longer_checksum,
    own_checksum,
    pack_checksum,
    require_checksum,
)
from lwcbench.kat.official import Official, officials, our_name
from lwcbench.kat.text import format_kat
from lwcbench.platforms import Kind
from lwcbench.records import Figure, Record
from lwcbench.support.files import digest
from lwcbench.wire.target import Target

# No further vector is started after this many ticks. Emulators and hosts get through more.
SLOW_KAT_BUDGET, FAST_KAT_BUDGET = 150_000_000, 10_000_000_000
# Where the code's checksum and the KAT file are both known to be the published ones.
SPOT_CHECK_BUDGET = 2_000_000


def is_affordable(checksum: Checksum, figures: Sequence[Figure]) -> bool:
    """Whether an emulator gets through it within the budget, going by these timings."""
    per_byte = max((figure.value for figure in figures if "long" in figure.size), default=0)
    return per_byte * checksum.rounds * checksum.max_length <= FAST_KAT_BUDGET


class SelfTest(NamedTuple):
    checksum: str
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Evidence:
    implementation: Implementation
    checksum: str | None
    kats: list[KatFile]

    @classmethod
    def gather(cls, implementation: Implementation) -> "Evidence":
        """The tree's own checksum and KAT files; with neither, our record of the primitive."""
        checksum, kats = own_checksum(implementation, SMALL), find_kats(implementation)
        if not checksum and not kats:
            checksum = pack_checksum(implementation, SMALL)
        return cls(implementation, checksum, kats)

    @property
    def kind(self) -> Literal["checksum", "kat", "nothing"]:
        if self.kats and not self.checksum:
            return "kat"
        return "checksum" if self.checksum or self._official or self._longer else "nothing"

    @property
    def kat_sha256(self) -> str:
        contents = {str(n): kat.path.read_bytes() for n, kat in enumerate(self.kats)}
        return digest(contents) if contents else ""

    def stands_behind(self, record: Record) -> bool:
        same_files = (record.verified_by, record.kat_sha256) == (self.kind, self.kat_sha256)
        return same_files and self.checksum in (None, record.checksum)

    def verify(self, target: Target, kind: Kind, *, aligned_only: bool = False) -> SelfTest:
        started = time.monotonic()
        computed = compute_checksum(target, SMALL, aligned_only=aligned_only)
        if self.implementation.origin:
            # Those rounds hold about four times the bytes of the longest call that is timed.
            target.allow(time.monotonic() - started)
        official, notes = self._official, []
        known = officials(self.implementation.operation).values()
        actual = next((each for each in known if each.has_small_checksum(computed)), None)
        hint = f"; the code computes {actual}" if actual and actual != official else ""
        if self.checksum:
            require_checksum(computed, self.checksum, hint)
        elif not self.kats and self._longer:
            longer = as_in_supercop(SMALL, self.implementation.operation)
            require_checksum(compute_checksum(target, longer, aligned_only=True), self._longer)
        fast = kind.is_host or kind is Kind.INSTRUCTIONS
        budget = FAST_KAT_BUDGET if fast else SLOW_KAT_BUDGET
        for kat in self.kats:
            published = actual and actual.is_kat(format_kat(each.fields for each in kat.vectors))
            checked = kat.check(target, SPOT_CHECK_BUDGET if published else budget, hint)
            if checked < len(kat.vectors) and not published:
                notes.append(f"{checked} of the {len(kat.vectors)} KAT vectors were checked")
        if official and actual != official:
            complaint = f"its answers are not the published ones of {official}{hint}"
            if not self.checksum and not self.kats:
                raise WrongAnswerError(f"wrong answer: {complaint}")
            notes.append(complaint)
        return SelfTest(computed, tuple(notes))

    @property
    def _longer(self) -> str | None:
        return longer_checksum(self.implementation)

    @property
    def _official(self) -> Official | None:
        operation = self.implementation.operation
        official = officials(operation).get(our_name(operation, self.implementation.primitive))
        return official if official and SMALL.file_name in official.sha256 else None
