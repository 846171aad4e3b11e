"""On RV64 the portable C moves an aligned lane in one access, which no other target compiles."""

import pytest

from lwcbench.checks.verdicts import Property, Status
from lwcbench.kat.checksums import SMALL, compute_checksum, expected_checksum
from tests.support.checking import assert_promises, verdicts_of
from tests.support.sampling import case
from tests.support.targets import PACK, running

# Each byte order once. Only with Zbb do big-endian lanes go whole.
QUICK = {("asconaead128", "qemu-rv64"), ("asconhashav12", "qemu-rv64-zbb")}
RUNS = [
    case(each, platform, quick=(each.primitive, platform) in QUICK)
    for each in PACK
    if each.name == "opt64"
    for platform in ("qemu-rv64", "qemu-rv64-zbb")
]


@pytest.mark.parametrize(("implementation", "platform"), RUNS, ids=str)
def test_keeps_the_promises_in_the_instructions_of_the_platform(implementation, platform):
    with running(implementation, platform) as target:
        assert compute_checksum(target, SMALL) == expected_checksum(implementation, SMALL)
        assert_promises(implementation, target)
    verdict = verdicts_of(implementation, Property.ISA, platform=platform)[Property.ISA]
    assert verdict.status is Status.PASSED, verdict
