"""Every directory gives the published answers, whose digests are in lwcbench/kat/published."""

import hashlib
import random
from dataclasses import replace

import pytest

from lwcbench.breakdown.permutations import check_answer
from lwcbench.kat.checksums import BIG, SMALL, compute_checksum, expected_checksum
from lwcbench.kat.generate import generate_kat
from lwcbench.kat.official import officials
from lwcbench.operations import Operation
from tests.support.sampling import cost_of
from tests.support.targets import each_directory_and_machine, needs_rtl, running, sample

SAMPLE_FRACTION = 0.025
# It takes several megabytes, so `make test` has only the fastest code, on QEMU.
QUICK_FOR_BIG = [e for e in sample() if 0 < cost_of(e) <= 80]


def published(implementation):
    return officials(implementation.operation)[implementation.primitive]


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


@each_directory_and_machine()
def test_regenerates_the_whole_kat_file(implementation, machine):
    vectors = published(implementation)
    if not vectors.kat_name:
        pytest.skip("no KAT file is published; the checksums verify it")
    with running(implementation, *machine) as target:
        kat = generate_kat(implementation.operation, target, vectors.first_byte)
    assert vectors.is_kat(kat)


@pytest.mark.parametrize("implementation", list(filter(needs_rtl, sample())), ids=str)
@pytest.mark.full
def test_regenerates_a_sample_of_the_kat_file_on_rtl(implementation):
    """The test above shows that the records of `ref` are the published ones."""

    def some_records(directory):
        rng = random.Random(str(implementation))
        first_byte = published(implementation).first_byte
        with running(directory) as target:
            return generate_kat(
                directory.operation, target, first_byte, lambda *_: rng.random() < SAMPLE_FRACTION
            )

    expected = some_records(replace(implementation, name="ref"))
    assert expected.count("Count") > 10
    assert some_records(implementation) == expected


@each_directory_and_machine(slow_on_rtl=False)
def test_computes_the_small_checksum(implementation, machine):
    check_checksum(implementation, machine, SMALL)


@each_directory_and_machine(is_quick=lambda each: each in QUICK_FOR_BIG)
def test_computes_the_big_checksum(implementation, machine):
    check_checksum(implementation, machine, BIG)


def check_checksum(implementation, machine, checksum):
    with running(implementation, *machine) as target:
        computed = compute_checksum(target, checksum)
        for permutation in implementation.manifest.permutations:
            check_answer(target, permutation)
    assert computed == expected_checksum(implementation, checksum)
    # SUPERCOP has no files for these.
    if implementation.operation not in (Operation.CXOF, Operation.AUTH):
        assert sha256(computed + "\n") == published(implementation).sha256[checksum.file_name]
