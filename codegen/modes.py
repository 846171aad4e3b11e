"""What a family says of a mode of operation: its source, and the constants that it gives to it."""

from dataclasses import dataclass
from typing import Protocol

Defines = dict[str, int | str]


@dataclass(frozen=True, kw_only=True)
class Permutation:
    """One that a directory's crypto_permute offers, as lwcbench.toml describes it."""

    name: str
    rounds: int
    rate: int
    state_bytes: int
    answer: str  # the first 16 bytes, in hexadecimal, after permuting the bytes 0, 1, 2, ... twice


class Mode(Protocol):
    """A mode with its parameters filled in."""

    @property
    def operation(self) -> str:
        """The SUPERCOP operation, such as `crypto_aead`."""

    @property
    def source(self) -> str:
        """The stem of the file that holds this mode in each back end."""

    @property
    def rounds_per_conversion(self) -> float:
        """Rounds run for each lane that a long message converts from or to bytes."""

    @property
    def extra_entry_points(self) -> tuple[str, ...]:
        """Exported functions beyond those of the operation."""

    @property
    def permutations(self) -> tuple[Permutation, ...]:
        """Those that the mode uses on whole blocks."""

    def api(self) -> Defines:
        """The contents of `api.h`."""

    def params(self) -> Defines:
        """The contents of `params.h`."""


def aead_api(key_bytes: int = 16, nonce_bytes: int = 16, tag_bytes: int = 16) -> Defines:
    return {
        "CRYPTO_KEYBYTES": key_bytes,
        "CRYPTO_NSECBYTES": 0,
        "CRYPTO_NPUBBYTES": nonce_bytes,
        "CRYPTO_ABYTES": tag_bytes,
        "CRYPTO_NOOVERLAP": 1,
    }
