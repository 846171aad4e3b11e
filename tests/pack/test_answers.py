"""Every directory gives the published answers. tests/vectors holds the digests of those."""

import hashlib
import tomllib
from pathlib import Path

import pytest

from lwcbench.checksums import BIG, SMALL, compute_checksum, expected_checksum
from lwcbench.operations import Operation
from tests.support.kat import generate_kat
from tests.support.targets import each_directory_and_machine, running

VECTORS = Path(__file__).parent.parent / "vectors"


def published(implementation):
    path = VECTORS / implementation.operation / f"{implementation.primitive}.toml"
    return tomllib.loads(path.read_text())


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


@each_directory_and_machine()
def test_regenerates_the_whole_kat_file(implementation, machine):
    vectors = published(implementation)
    (expected,) = (digest for name, digest in vectors["sha256"].items() if "_KAT_" in name)
    with running(implementation, *machine) as target:
        kat = generate_kat(implementation.operation, target, vectors.get("first_byte", {}))
    assert sha256(kat) == expected


@each_directory_and_machine()
@pytest.mark.parametrize("checksum", [SMALL, BIG], ids=["small", "big"])
def test_computes_the_supercop_checksum(implementation, machine, checksum):
    with running(implementation, *machine) as target:
        computed = compute_checksum(target, checksum)
    assert computed == expected_checksum(implementation, checksum)
    # There is no published file for a CXOF.
    if implementation.operation is not Operation.CXOF:
        assert sha256(computed + "\n") == published(implementation)["sha256"][checksum.file_name]
