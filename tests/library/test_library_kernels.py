"""Each kernel of the firmware library, in one call, streamed or with an expanded key."""

import pytest

from codegen.catalogue import BACKENDS
from lwcbench.exports.sdk_adapters import sdk_implementations
from lwcbench.implementations import Implementation
from lwcbench.kat.checksums import SMALL, compute_checksum, pack_checksum
from lwcbench.support.paths import data_root
from tests.support.checking import assert_promises
from tests.support.sampling import library_sources_of, sampled
from tests.support.targets import can_run, running

# Between them they have each mode, rate, key length and byte order. The others differ only in
# constants, which test_library_interface.py checks.
WAYS = {
    "asconaead128": ("called", "streamed"),
    "ascon80pqv12": ("called", "streamed"),
    "asconhash256": ("called", "streamed"),
    "asconxofav12": ("called", "streamed"),
    "asconcxof128": ("called", "streamed"),
    "isapa128av20": ("called", "expanded"),
    "asconprfv13": ("called", "streamed"),
    "asconprfsv13": ("called",),
}
BACKEND_OF = {each.library.measured_as or each.name: each.name for each in BACKENDS if each.library}


def traits_of(implementation):
    """Each file of a kernel's own runs in one call and in a stream, whose data goes both ways."""
    way, _, kernel = implementation.name.partition("_")
    traits = {(implementation.primitive, way)}
    if implementation.primitive in ("asconaead128", "ascon80pqv12"):
        traits |= {(way, source) for source in library_sources_of(BACKEND_OF[kernel])}
    return traits


def cases():
    candidates = [
        each
        for each in sdk_implementations()
        if each.name.partition("_")[0] in WAYS.get(each.primitive, ()) and can_run(each)
    ]
    return sampled(candidates, traits_of)


@pytest.mark.parametrize("implementation", cases(), ids=str)
def test_it_agrees_with_the_pack(implementation):
    """Pieces of 44 bytes hold whole blocks and parts of blocks, at every offset into one."""
    operation = implementation.operation
    reference = Implementation(data_root(), operation, implementation.primitive, "ref")
    with running(implementation, cflags=("-DPIECE=44",)) as target:
        assert compute_checksum(target, SMALL) == pack_checksum(reference, SMALL)
        assert_promises(reference, target)
