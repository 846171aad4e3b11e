"""Every mode is right in every lane layout and both byte orders, not only those that ship."""

from dataclasses import replace

import pytest

from codegen.backends import BACKENDS
from codegen.modes import Aead, Hash
from codegen.plan import plan
from codegen.primitives import PRIMITIVES, Primitive
from codegen.sync import write
from lwcbench.bench import Bench
from lwcbench.checksums import SMALL, compute_checksum
from lwcbench.implementations import discover
from lwcbench.platforms import find_platform
from lwcbench.toolchain import BuildOptions

LITTLE_ENDIAN = (
    Primitive(
        name="asconaead128",
        description="Ascon-AEAD128",
        mode=Aead(iv=0x00001000808C0001, rate=16, rounds_b=8, big_endian=False),
        checksum_small="8626a5f6a41bc91989a280479726e96c21723b10e048105b5352cf6e15f44efd",
        checksum_big="5968c469b474eda6b8614c9dd70526baea50678d82d5e4af3da57cb8342ef51c",
    ),
    Primitive(
        name="asconhash256",
        description="Ascon-Hash256",
        mode=Hash(iv=0x0000080100CC0002, big_endian=False),
        checksum_small="36cb2821d247011a33c4287afc3bd01d93d3dc95ff8600b34e3aaad3bf5b4ef5",
        checksum_big="d50b89f2596e5116ca99ad3a0b2d57fa2c1883dffd7fdd269fd618d94a0accb6",
    ),
)
CASES = [
    pytest.param(
        primitive,
        replace(backend, layouts=(replace(layout, min_rounds_per_conversion=0),)),
        id=f"{primitive.name}/{backend.name}-{number}",
    )
    for primitive in (*PRIMITIVES, *LITTLE_ENDIAN)
    for backend in BACKENDS
    for number, layout in enumerate(backend.layouts)
]


@pytest.fixture(scope="module")
def qemu():
    return Bench(find_platform("qemu-rv32"), BuildOptions(strict=True))


@pytest.mark.parametrize(("primitive", "backend"), CASES)
def test_small_checksum(qemu, tmp_path, primitive, backend):
    write(tmp_path, plan([primitive], (backend,)))
    [implementation] = discover([tmp_path])
    with qemu.connect(qemu.builder.build(implementation)) as target:
        assert compute_checksum(target, SMALL) == primitive.checksum_small
