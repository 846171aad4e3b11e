"""What is known of the official KAT files. published/ holds a description per primitive."""

import hashlib
from functools import cache
from pathlib import Path

from pydantic import Field

from lwcbench.operations import Operation
from lwcbench.support.files import StrictModel, read_toml

DESCRIPTIONS = Path(__file__).parent / "published"


class Official(StrictModel):
    primitive: str
    edition: str
    """The specification that it follows."""
    in_supercop: bool = True
    """Whether SUPERCOP 20260330 has it, and so its checksums and description."""
    nist_submission: str = ""
    """The package that holds it in NIST's trees, if that is not named after its family."""
    nist_name: str = ""
    """Its name there, if not SUPERCOP's."""
    ascon_c_variant: int | None = None
    """The constant by which ascon-c's harness for SP 800-232 names its KAT file."""
    first_answer: str = ""
    """The CT or MD of the KAT file's first record, which tells the file from all others."""
    sha256: dict[str, str]
    """Of each published file, by its name."""
    supercop_errata: dict[str, str] = Field(default_factory=dict)
    """SUPERCOP's checksums that go against the specification, by the name of the file."""
    first_byte: dict[str, int] = Field(default_factory=dict)
    """The value that an input of the KAT file counts up from, if not 0."""

    verifies_first: bool = False
    """Whether the specification checks the tag before it decrypts."""

    @property
    def kat_name(self) -> str | None:
        return next((name for name in self.sha256 if "_KAT_" in name), None)

    def __str__(self) -> str:
        return f"{self.primitive} ({self.edition})"

    def has_small_checksum(self, checksum: str) -> bool:
        digest = hashlib.sha256(f"{checksum}\n".encode()).hexdigest()
        return digest == self.sha256.get("checksumsmall")

    def is_kat(self, text: str) -> bool:
        """Whether this is the published KAT file, byte for byte."""
        return hashlib.sha256(text.encode()).hexdigest() == self.sha256.get(self.kat_name or "")


def our_name(operation: Operation, primitive: str) -> str:
    """SUPERCOP's name for a primitive that NIST's trees name otherwise."""
    return NIST_NAMES.get((operation, primitive), primitive)


@cache
def officials(operation: Operation) -> dict[str, Official]:
    """By the name of the primitive."""
    paths = sorted((DESCRIPTIONS / operation).glob("[!.]*.toml"))
    return {path.stem: read_toml(path, Official, primitive=path.stem) for path in paths}


def all_officials() -> list[tuple[Operation, Official]]:
    return [(operation, each) for operation in Operation for each in officials(operation).values()]


NIST_NAMES = {
    (operation, each.nist_name): each.primitive
    for operation, each in all_officials()
    if each.nist_name
}
