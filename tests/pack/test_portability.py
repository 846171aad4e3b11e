"""The portable C gives the same answers whatever the byte order and the compiler."""

import pytest

from lwcbench.kat.checksums import SMALL, expected_checksum, self_test
from tests.support.checking import assert_promises
from tests.support.sampling import case, code_and_parameters_of, code_of, cover, kind_of
from tests.support.sanitizers import sanitized
from tests.support.targets import PORTABLE, TEST_PLATFORMS, Machine, running

BIG_ENDIAN = str(TEST_PLATFORMS / "linux-s390x")


def each_portable_directory(variable, *samples):
    """Each sample is a value of the variable, and the directories that `make test` gives it."""
    runs = [
        case(value, each, quick=each in chosen) for value, chosen in samples for each in PORTABLE
    ]
    return pytest.mark.parametrize((variable, "implementation"), runs, ids=str)


def check(implementation, target):
    self_test(target, expected_checksum(implementation, SMALL))
    assert_promises(implementation, target)


@each_portable_directory(
    "machine",
    (Machine(BIG_ENDIAN), cover(PORTABLE, code_and_parameters_of)),
    (Machine("host"), cover(PORTABLE, kind_of)),
    (Machine("host", "clang"), []),
)
def test_passes_on_other_machines(implementation, machine):
    with running(implementation, *machine) as target:
        check(implementation, target)


@each_portable_directory("compiler", ("clang", cover(PORTABLE, code_of)), ("gcc", []))
def test_passes_under_the_sanitizers(implementation, compiler):
    with sanitized(implementation, compiler) as target:
        check(implementation, target)
