"""The primitives that SUPERCOP lets a directory call: where they lie, and their headers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from lwcbench.building.includes import included_by
from lwcbench.support.files import walk

OUT, IN, LENGTH = "unsigned char*", "const unsigned char*", "unsigned long long"
AUTHENTICATOR: dict[str, tuple[str, ...]] = {
    "": (OUT, IN, LENGTH, IN),
    "_verify": (IN, IN, LENGTH, IN),
}
# The parameters of each operation's functions, by the ending of their names. Each directory
# defines the first.
FUNCTIONS: dict[str, dict[str, tuple[str, ...]]] = {
    "crypto_aead": {
        "_encrypt": (OUT, f"{LENGTH}*", IN, LENGTH, IN, LENGTH, IN, IN, IN),
        "_decrypt": (OUT, f"{LENGTH}*", OUT, IN, LENGTH, IN, LENGTH, IN, IN),
    },
    "crypto_auth": AUTHENTICATOR,
    "crypto_core": {"": (OUT, IN, IN, IN)},
    "crypto_hash": {"": (OUT, IN, LENGTH)},
    "crypto_hashblocks": {"": (OUT, IN, LENGTH)},
    "crypto_onetimeauth": AUTHENTICATOR,
    "crypto_rng": {"": (OUT, OUT, IN)},
    "crypto_secretbox": {"": (OUT, IN, LENGTH, IN, IN), "_open": (OUT, IN, LENGTH, IN, IN)},
    "crypto_stream": {
        "": (OUT, LENGTH, IN, IN),
        "_xor": (OUT, IN, LENGTH, IN, IN),
        "_beforenm": (OUT, IN),
        "_afternm": (OUT, LENGTH, IN, IN),
        "_xor_afternm": (OUT, IN, LENGTH, IN, IN),
    },
    "crypto_verify": {"": (IN, IN)},
    "crypto_xof": {"": (OUT, "long long", IN, "long long")},
}
HEADER_NAME = re.compile(rf"({'|'.join(FUNCTIONS)})_([a-z0-9]+)\.h")
API_DEFINE = re.compile(rb"(?m)^[ \t]*#[ \t]*define[ \t]+CRYPTO_\w+[ \t][^\r\n]*")
REFERENCE = "ref"


@dataclass(frozen=True, order=True)
class Subroutine:
    operation: str
    primitive: str

    @property
    def prefix(self) -> str:
        return f"{self.operation}_{self.primitive}"

    @property
    def renames(self) -> dict[str, str]:
        """From the names that its own code uses to those that callers use."""
        return {self.operation + end: self.prefix + end for end in FUNCTIONS[self.operation]}

    def directories(self, root: Path) -> list[Path]:
        """The most likely to be portable first."""
        ranked = [
            (here.name != REFERENCE, "architectures" in names, _has_assembly(names), here)
            for here, _, names in walk(root / self.operation / self.primitive)
            if "api.h" in names
        ]
        return [here for *_, here in sorted(ranked)]

    def headers(self, api: bytes) -> dict[str, bytes]:
        """One for its own code, and one for callers, with the constants of its api.h."""
        constants = b"\n".join(API_DEFINE.findall(api))
        constants = re.sub(rb"\bCRYPTO_", f"{self.prefix}_".encode(), constants)
        return {
            f"{self.operation}.h": self._prototypes(self.operation),
            f"{self.prefix}.h": self._prototypes(self.prefix) + constants + b"\n",
        }

    def _prototypes(self, prefix: str) -> bytes:
        functions = FUNCTIONS[self.operation].items()
        lines = "".join(f"int {prefix}{end}({', '.join(types)});\n" for end, types in functions)
        return f"#ifndef __ASSEMBLER__\n{lines}#endif\n".encode()

    def __str__(self) -> str:
        return f"{self.operation}/{self.primitive}"


def subroutine_of(header: str) -> Subroutine | None:
    match = HEADER_NAME.fullmatch(header)
    return Subroutine(match[1], match[2]) if match else None


def subroutines_in(texts: Iterable[bytes], own_names: Iterable[str]) -> list[Subroutine]:
    """Like SUPERCOP, this goes by the headers that the code includes."""
    headers = {name for text in texts for name in included_by(text)} - set(own_names)
    return sorted(filter(None, map(subroutine_of, headers)))


def _has_assembly(names: Iterable[str]) -> bool:
    return any(name.endswith((".S", ".s")) for name in names)
