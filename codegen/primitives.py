"""A primitive: a mode with its parameters, under the name that SUPERCOP gives it."""

import re
from dataclasses import dataclass

from codegen.modes import Mode


@dataclass(frozen=True, kw_only=True)
class Primitive:
    """A named parameter set, with the checksums that SUPERCOP's test program gives for it."""

    name: str
    description: str
    mode: Mode
    checksum_small: str
    checksum_big: str
    family: str  # the permutation, and its folder of `src/`
    designers: tuple[str, ...]
    headline: bool = False  # in the bench's short table
    supercop_checksums: tuple[str, str] | None = None  # where the two above have fewer rounds
    absorb_rate: int = 0  # if it takes some input in larger blocks than its permutations state

    @property
    def title(self) -> str:
        """The description, less what follows the name."""
        return re.split(r" \(|, | on ", self.description)[0]

    @property
    def rate(self) -> int:
        """The largest block of any input, in bytes."""
        return max([self.absorb_rate, *(each.rate for each in self.mode.permutations)])
