"""Each kernel gives every primitive through the shared modes, without its back end's own."""

import pytest

from codegen import sources
from codegen.families.ascon import BACKENDS, PRIMITIVES
from codegen.pack import pack_files
from codegen.sync import write
from lwcbench.implementations import discover
from lwcbench.kat.checksums import SMALL, compute_checksum
from tests.support.sampling import case
from tests.support.targets import running

KERNELS = [each for each in BACKENDS if sources.own_source(each, sources.KERNEL)]
# One of each mode, and the one kernel that the firmware library does not run.
QUICK = {
    ("ascon80pqv12", "neon"),
    ("asconcxof128", "rv32imac_compact"),
    ("isapa128av20", "armv7m_compact"),
}


@pytest.mark.parametrize(
    ("primitive", "backend"),
    [
        case(primitive, backend, quick=(primitive.name, backend.name) in QUICK)
        for primitive in PRIMITIVES
        for backend in KERNELS
    ],
    ids=lambda each: each.name,
)
def test_small_checksum(tmp_path, monkeypatch, primitive, backend):
    kernel = sources.kernel_source(backend)
    monkeypatch.setattr(sources, "own_source", lambda _, stem: {sources.KERNEL: kernel}.get(stem))
    write(tmp_path, pack_files([primitive], (backend,)))
    [implementation] = discover([tmp_path])
    assert (implementation.folder / "byte_sponge.h").exists()
    with running(implementation) as target:
        assert compute_checksum(target, SMALL) == primitive.checksum_small
