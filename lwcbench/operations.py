"""The SUPERCOP operations that the bench can drive. Each has a firmware/<name>.c."""

from enum import StrEnum


class Operation(StrEnum):
    AEAD = "crypto_aead"
    HASH = "crypto_hash"
    CXOF = "crypto_cxof"

    @property
    def entry_points(self) -> tuple[str, ...]:
        return {
            Operation.AEAD: ("crypto_aead_encrypt", "crypto_aead_decrypt"),
            Operation.HASH: ("crypto_hash",),
            Operation.CXOF: ("crypto_cxof",),
        }[self]
