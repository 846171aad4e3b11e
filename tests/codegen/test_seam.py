"""Every mode is right in the lane layouts that it does not ship with, too."""

from dataclasses import replace

import pytest

from codegen.families.ascon import BACKENDS, PRIMITIVES
from codegen.pack import pack_files
from codegen.sync import write
from lwcbench.implementations import discover
from lwcbench.kat.checksums import SMALL, compute_checksum
from tests.support.targets import running

QUICK = ("asconaead128", "asconhashav12", "isapa128av20")  # one of each mode
CASES = [
    pytest.param(
        primitive,
        replace(backend, layouts=(replace(layout, min_rounds_per_conversion=0),)),
        id=f"{primitive.name}/{backend.name}-{number}",
        marks=[] if primitive.name in QUICK else [pytest.mark.full],
    )
    for primitive in PRIMITIVES
    for backend in BACKENDS
    for number, layout in enumerate(backend.layouts)
    if layout is not backend.layout_for(primitive.mode)
]


@pytest.mark.parametrize(("primitive", "backend"), CASES)
def test_small_checksum(tmp_path, primitive, backend):
    write(tmp_path, pack_files([primitive], (backend,)))
    [implementation] = discover([tmp_path])
    with running(implementation) as target:
        assert compute_checksum(target, SMALL) == primitive.checksum_small
