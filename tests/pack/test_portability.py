"""The portable C gives the same answers whatever the byte order and the compiler."""

import pytest

from lwcbench.kat.checksums import SMALL, expected_checksum, self_test
from tests.support.checking import assert_promises
from tests.support.sanitizers import sanitized
from tests.support.targets import PORTABLE, TEST_PLATFORMS, Machine, running

BIG_ENDIAN = str(TEST_PLATFORMS / "linux-s390x")
# Between them: every mode, both byte orders of a lane, both rates, and the key of 160 bits.
SAMPLE = {"asconaead128", "ascon80pqv12", "isapa128av20", "asconxofav12", "asconcxof128"}

each_portable_directory = pytest.mark.parametrize(
    "implementation",
    [
        pytest.param(each, marks=[] if each.primitive in SAMPLE else [pytest.mark.full])
        for each in PORTABLE
    ],
    ids=str,
)


def check(implementation, target):
    self_test(target, expected_checksum(implementation, SMALL))
    assert_promises(implementation, target)


def test_the_sample_is_in_the_pack():
    assert {each.primitive for each in PORTABLE} >= SAMPLE


@each_portable_directory
@pytest.mark.parametrize(
    "machine", [Machine(BIG_ENDIAN), Machine("host"), Machine("host", "clang")], ids=str
)
def test_passes_on_other_machines(implementation, machine):
    with running(implementation, *machine) as target:
        check(implementation, target)


@each_portable_directory
@pytest.mark.parametrize("compiler", ["clang", pytest.param("gcc", marks=pytest.mark.full)])
def test_passes_under_the_sanitizers(implementation, compiler):
    with sanitized(implementation, compiler) as target:
        check(implementation, target)
