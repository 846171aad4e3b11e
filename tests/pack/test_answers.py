"""Every directory gives the published answers. tests/vectors holds the digests of those."""

import hashlib
import random
import tomllib
from dataclasses import replace
from pathlib import Path

from lwcbench.checksums import BIG, SMALL, compute_checksum, expected_checksum
from lwcbench.operations import Operation
from tests.support.kat import generate_kat
from tests.support.targets import (
    PACK,
    each_directory,
    each_directory_and_machine,
    needs_rtl,
    running,
)

VECTORS = Path(__file__).parent.parent / "vectors"
SAMPLE_FRACTION = 0.025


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


@each_directory(list(filter(needs_rtl, PACK)))
def test_regenerates_a_sample_of_the_kat_file_on_rtl(implementation):
    """The test above shows that the records of `ref` are the published ones."""

    def sample(directory):
        rng = random.Random(str(implementation))
        first_byte = published(implementation).get("first_byte", {})
        with running(directory) as target:
            return generate_kat(
                directory.operation, target, first_byte, lambda *_: rng.random() < SAMPLE_FRACTION
            )

    expected = sample(replace(implementation, name="ref"))
    assert expected.count("Count") > 10
    assert sample(implementation) == expected


@each_directory_and_machine(slow_on_rtl=False)
def test_computes_the_small_checksum(implementation, machine):
    check_checksum(implementation, machine, SMALL)


@each_directory_and_machine()
def test_computes_the_big_checksum(implementation, machine):
    check_checksum(implementation, machine, BIG)


def check_checksum(implementation, machine, checksum):
    with running(implementation, *machine) as target:
        computed = compute_checksum(target, checksum)
    assert computed == expected_checksum(implementation, checksum)
    # There is no published file for a CXOF.
    if implementation.operation is not Operation.CXOF:
        assert sha256(computed + "\n") == published(implementation)["sha256"][checksum.file_name]
