"""A bootloader's call, where the optimizer can see that the image is at address 0."""

import pytest

from tests.library.program import SDK, link
from tests.support.chips import Build
from tests.support.sampling import case

BOOTLOADER = """
#include "lwc_ascon.h"
int lwc_ascon_boot(uint8_t* streamed, uint8_t* whole) {
  lwc_ascon_hash hash;
  return lwc_asconcxof128_init(&hash, 0, 9) | lwc_ascon_hash_update(&hash, 0, 77) |
         lwc_ascon_hash_final(&hash, streamed, 32) | lwc_asconcxof128(whole, 32, 0, 77, 0, 9);
}
"""


@pytest.mark.parametrize(
    "build",
    [
        case(Build(chip, compiler, "-O2 -flto"), quick=(chip, compiler) == ("m0", "gcc"))
        for chip in ("m0", "m4", "rv32imc", "aarch64")
        for compiler in ("gcc", "clang")
    ],
    ids=str,
)
def test_it_hashes_what_is_there(build, tmp_path):
    (tmp_path / "boot.c").write_text(BOOTLOADER)
    extra = (tmp_path / "boot.c", f"-I{SDK / 'include'}", "-Wl,-u,lwc_ascon_boot")
    run, image = link(build, tmp_path, *extra)(), bytes(range(77))
    run.emulator.map(range(len(image)))
    run.write(0, image)
    digests = [run.put(bytes(32)) for _ in range(3)]
    assert run("ascon_boot", *digests[:2]) == 0
    assert run("asconcxof128", digests[2], 32, image, 77, image, 9) == 0
    assert len({run.read(each, 32) for each in digests}) == 1
