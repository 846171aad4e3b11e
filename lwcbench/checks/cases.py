"""One call to check, described by its lengths. Its bytes follow from a seed."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from lwcbench.operations import PERMUTE, Function
from lwcbench.wire.target import Info

ALL_ZEROS, ALL_ONES = -1, -2
"""Seeds for secrets that are not random."""
EVERY_LENGTH_BELOW = 66
CHUNK_BYTES = 1024


@dataclass(frozen=True, slots=True)
class Case:
    function: Function
    message: int = 0
    ad: int = 0
    """For a customized hash, the customization string."""
    out: int = 0
    """Only for output of any length."""
    skews: tuple[tuple[str, int], ...] = ()
    """How far past an aligned address a buffer starts, by its name in Call."""
    in_place: bool = False
    null: bool = False
    """Whether a buffer of length 0 is NULL."""
    flips: tuple[tuple[str, int], ...] = ()
    """The bits of tag, ciphertext, ad or nonce that are changed before decryption."""
    cut: int = 0
    """The bytes that are dropped from the end before decryption."""
    seed: int = 0
    """Of the key and the message."""
    rounds: int = 0
    times: int = 0
    """For a bare permutation, whose state is the message. It must refuse 0 rounds."""

    @property
    def status(self) -> int:
        """What an honest call returns."""
        return -1 if self.function is PERMUTE and not self.rounds else 0

    @property
    def is_forged(self) -> bool:
        return bool(self.flips or self.cut)

    @property
    def size(self) -> int:
        return self.message + self.ad + self.out

    def honest(self) -> "Case":
        """The plain call whose output this one should give, or should open."""
        function = self.function.checks or self.function
        return replace(
            self, function=function, skews=(), in_place=False, null=False, flips=(), cut=0
        )

    def inputs(self, info: Info) -> dict[str, bytes]:
        """Those of the honest call, by their names in Call."""
        inputs = {"input": _stream("message", self.seed, self.message)}
        if self.function.takes("ad"):
            inputs["ad"] = _stream("ad", 0, self.ad)
        if self.function.takes("nonce"):
            inputs["nonce"] = _stream("nonce", 0, info.nonce_bytes)
        if self.function.takes("key"):
            inputs["key"] = _stream("key", self.seed, info.key_bytes)
        if info.nsec_bytes:
            inputs["nsec"] = _stream("nsec", self.seed, info.nsec_bytes)
        return inputs

    def simpler(self) -> Iterator["Case"]:
        """Cases that differ in one way, the boldest first."""
        for name in ("times",) if self.function is PERMUTE else ("message", "ad", "out"):
            length = getattr(self, name)
            halvings = [length - (length >> shift) for shift in range(1, length.bit_length())]
            for shorter in sorted({*range(min(length, EVERY_LENGTH_BELOW)), *halvings}):
                if case := self._shortened(name, shorter):
                    yield case
        for name, skew in self.skews:
            for less in range(skew):
                skews = dict(self.skews) | {name: less}
                yield replace(self, skews=tuple(each for each in skews.items() if each[1]))
        if self.in_place:
            yield replace(self, in_place=False)
        if self.null:
            yield replace(self, null=False)

    def _shortened(self, name: str, length: int) -> "Case | None":
        """None if the flipped bit would be gone. A cut keeps the input as long as it was."""
        part = {"message": "ciphertext"}.get(name, name)
        if any(where == part and bit >= 8 * length for where, bit in self.flips):
            return None
        if name == "message" and self.cut > self.message:
            return replace(self, message=length, cut=self.cut - (self.message - length))
        return replace(self, **{name: length})  # type: ignore[arg-type]


def _stream(name: str, seed: int, length: int) -> bytes:
    """A shorter one is the start of a longer one."""
    if seed < 0:
        return (b"\0" if seed == ALL_ZEROS else b"\xff") * length
    return _random_bytes(f"{name} {seed}", length // CHUNK_BYTES + 1)[:length]


@lru_cache(maxsize=256)
def _random_bytes(seed: str, chunks: int) -> bytes:
    rng = random.Random(seed)
    return b"".join(rng.randbytes(CHUNK_BYTES) for _ in range(chunks))
