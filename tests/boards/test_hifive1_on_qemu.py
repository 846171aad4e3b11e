"""Both HiFive1 images boot and measure on QEMU's model of the chip, which has its 16 KiB of RAM.

QEMU ignores clocks and pins, so this shows only that addresses and memory sizes are right.
"""

import pytest
from elftools.elf.elffile import ELFFile

from lwcbench.building.images import ImageBuilder
from lwcbench.building.toolchain import BuildOptions
from lwcbench.kat.checksums import SMALL, expected_checksum, self_test
from lwcbench.measuring.timing import measure_stack
from lwcbench.measuring.workloads import workload_of
from lwcbench.platforms import find_platform
from lwcbench.wire.link import Link
from lwcbench.wire.streams import ProcessStream
from lwcbench.wire.target import Target
from tests.support.targets import PACK

ISAP = next(each for each in PACK if str(each) == "isapa128av20/rv32imac_asm")
FE310_RAM = range(0x80000000, 0x80004000)


def build(platform):
    return ImageBuilder(find_platform(platform), BuildOptions(strict=True)).build(ISAP)


@pytest.mark.parametrize(
    ("platform", "machine"), [("hifive1", "sifive_e"), ("hifive1-revb", "sifive_e,revb=true")]
)
def test_the_image_passes_its_self_test_and_has_room_to_measure(platform, machine):
    image = build(platform)
    qemu = ["qemu-system-riscv32", "-machine", machine, "-nodefaults", "-display", "none"]
    stream = ProcessStream([*qemu, "-serial", "stdio", "-icount", "shift=0", "-kernel", image.elf])
    try:
        target = Target(Link(stream, image.elf), image.build_id)
        self_test(target, expected_checksum(ISAP, SMALL))
        assert measure_stack(target, workload_of(ISAP.operation, target)).value > 0
        assert target.info.clock_hz == 256_000_000
    finally:
        stream.stop()


@pytest.mark.parametrize("platform", ["hifive1", "hifive1-revb"])
def test_constants_do_not_stay_in_spi_flash(platform):
    with build(platform).elf.open("rb") as file:
        constants = ELFFile(file).get_section_by_name(".constants")
    assert constants["sh_size"] > 0
    assert constants["sh_addr"] in FE310_RAM
