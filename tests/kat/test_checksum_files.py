"""A checksum file reads the same however an editor or a shell saved it."""

import pytest

from lwcbench.implementations import Implementation
from lwcbench.kat.checksums import SMALL, own_checksum
from lwcbench.operations import Operation

DIGITS = "0123456789abcdef" * 4


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_each_encoding_gives_the_same_digits(tmp_path, mark, encoding):
    implementation = Implementation(tmp_path, Operation.HASH, "toy", "ref")
    implementation.folder.mkdir(parents=True)
    text = f"{mark}{DIGITS.upper()}\r\n"
    (implementation.folder.parent / SMALL.file_name).write_bytes(text.encode(encoding))
    assert own_checksum(implementation, SMALL) == DIGITS
