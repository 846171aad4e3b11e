"""Each kernel of the firmware library, in one call, streamed or with an expanded key."""

import pytest

from lwcbench.exports.sdk_adapters import sdk_implementations
from lwcbench.implementations import Implementation
from lwcbench.kat.checksums import SMALL, compute_checksum, pack_checksum
from lwcbench.operations import Operation
from lwcbench.support.paths import data_root
from tests.support.checking import assert_promises
from tests.support.targets import running

# Between them they have each mode, rate, key length and byte order. The others differ only in
# constants, which test_sdk.py checks.
WAYS = {
    "asconaead128": ("called", "streamed"),
    "ascon80pqv12": ("called", "streamed"),
    "asconhash256": ("called", "streamed"),
    "asconxofav12": ("called", "streamed"),
    "asconcxof128": ("called", "streamed"),
    "isapa128av20": ("called", "expanded"),
}
# Every file of glue, with its stream's data going both ways.
QUICK = {
    "asconaead128/streamed_": ("_compact", "_small"),
    "ascon80pqv12/streamed_": ("imac_asm", "_c"),
    "asconaead128/called_": ("imac_compact", "e_compact", "_small", "opt32_compact", "_c"),
    "ascon80pqv12/called_": ("armv7m_compact",),
    "asconxofav12/streamed_": ("zbkb_asm", "imac_compact"),
    "isapa128av20/expanded_": ("imac_compact", "armv7m_compact"),
}


def cases():
    for each in sdk_implementations():
        way, _, kernel = each.name.partition("_")
        if way in WAYS.get(each.primitive, ()) and kernel != "ref":
            quick = each.name.endswith(QUICK.get(f"{each.primitive}/{way}_", ()))
            yield pytest.param(each, marks=[] if quick else [pytest.mark.full])


@pytest.mark.parametrize("implementation", list(cases()), ids=str)
def test_it_agrees_with_the_pack(implementation):
    """Pieces of 44 bytes hold whole blocks and parts of blocks, at every offset into one."""
    operation = implementation.operation
    reference = Implementation(data_root(), operation, implementation.primitive, "ref")
    with running(implementation, cflags=("-DPIECE=44",)) as target:
        assert compute_checksum(target, SMALL) == pack_checksum(reference, SMALL)
        if operation is not Operation.CXOF:  # whose cases pass the library's limit of 256 bytes
            assert_promises(reference, target)
