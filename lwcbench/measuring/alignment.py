"""What the bench concedes to another tree's code after it has trapped on a misaligned access."""

from typing import NamedTuple

from lwcbench.implementations import Implementation
from lwcbench.platforms import Platform


class Alignment(NamedTuple):
    aligned_only: bool = False
    """Whether every buffer is aligned, as those of the timed calls always are."""
    traps: bool = True
    """If not, the platform's own trap is off, and only that of the CPU is left."""

    @property
    def notes(self) -> list[str]:
        notes = []
        if self.aligned_only:
            notes.append("it traps unless its buffers are aligned")
        if not self.traps:
            notes.append("it makes misaligned accesses, which this CPU allows and `test` does not")
        return notes


def can_allow_misaligned(platform: Platform) -> bool:
    """Whether the CPU allows most such accesses, and traps only because the HAL asks it to."""
    return "HAL_CAN_ALLOW_MISALIGNED" in platform.firmware.defines


def alignments(implementation: Implementation, platform: Platform) -> list[Alignment]:
    """Those to try, the strictest first. The pack needs only what its manifests say."""
    if not implementation.origin:
        return [Alignment()]
    traps = (True, False) if can_allow_misaligned(platform) else (True,)
    return [Alignment(aligned_only, each) for aligned_only in (False, True) for each in traps]
