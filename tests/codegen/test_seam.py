"""Every mode is right in the lane layouts that it does not ship with, too."""

from dataclasses import replace

import pytest

from codegen.families.ascon import BACKENDS, PRIMITIVES
from codegen.pack import pack_files
from codegen.sync import write
from lwcbench.bench import Bench
from lwcbench.building.toolchain import BuildOptions
from lwcbench.implementations import discover
from lwcbench.kat.checksums import SMALL, compute_checksum
from lwcbench.platforms import find_platform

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


@pytest.fixture(scope="module")
def qemu():
    return Bench(find_platform("qemu-rv32"), BuildOptions(strict=True))


@pytest.mark.parametrize(("primitive", "backend"), CASES)
def test_small_checksum(qemu, tmp_path, primitive, backend):
    write(tmp_path, pack_files([primitive], (backend,)))
    [implementation] = discover([tmp_path])
    with qemu.connect(qemu.builder.build(implementation)) as target:
        assert compute_checksum(target, SMALL) == primitive.checksum_small
