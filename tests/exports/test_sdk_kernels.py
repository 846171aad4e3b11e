"""Each kernel of the firmware library, streamed or with an expanded key, on RV32."""

import pytest

from lwcbench.exports.sdk_adapters import sdk_implementations
from lwcbench.implementations import Implementation
from lwcbench.kat.checksums import SMALL, compute_checksum, pack_checksum
from lwcbench.operations import Operation
from lwcbench.support.paths import data_root
from tests.support.checking import assert_promises
from tests.support.targets import running

# Each kernel once, and each mode on each folder of kernels.
QUICK = {
    "asconaead128": ("rv32imac_asm", "rv32imac_small", "c"),
    "ascon80pqv12": ("rv32_zbkb_asm", "ref"),
    "asconxofav12": ("rv32_zbb_asm", "rv32imac_small", "c", "ref"),
    "isapa128av20": ("rv32imac_asm", "rv32imac_small", "c", "ref"),
}


def is_quick(implementation):
    return implementation.name.partition("_")[2] in QUICK.get(implementation.primitive, ())


@pytest.mark.parametrize(
    "implementation",
    [
        pytest.param(each, marks=[] if is_quick(each) else [pytest.mark.full])
        for each in sdk_implementations()
    ],
    ids=str,
)
def test_it_agrees_with_the_pack(implementation):
    """Pieces of 44 bytes hold whole blocks and parts of blocks, at every offset into one."""
    operation = implementation.operation
    reference = Implementation(data_root(), operation, implementation.primitive, "ref")
    with running(implementation, "qemu-rv32", cflags=("-DPIECE=44",)) as target:
        assert compute_checksum(target, SMALL) == pack_checksum(reference, SMALL)
        if operation is not Operation.CXOF:  # whose cases pass the library's limit of 256 bytes
            assert_promises(reference, target)
