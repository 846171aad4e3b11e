"""The whole firmware library links for each Cortex-M with Thumb-2, on one copy of the rounds."""

import subprocess

import pytest

from lwcbench.building.elf import symbol_addresses
from lwcbench.exports import sdk
from tests.support.sampling import case

GCC, CLANG = "arm-none-eabi-gcc -mthumb", "clang --target=arm-none-eabi"
HARD_FLOAT = "-mcpu=cortex-m33 -mfloat-abi=hard -mfpu=fpv5-sp-d16"


@pytest.mark.parametrize(
    ("compiler", "cpu"),
    [
        (GCC, HARD_FLOAT),
        case(GCC, "-mcpu=cortex-m3", quick=False),
        case(CLANG, "-mcpu=cortex-m4 -mfloat-abi=soft", quick=False),
    ],
)
def test_every_primitive_links(tmp_path, compiler, cpu):
    sdk.export(tmp_path)
    sources = sorted((tmp_path / "src").glob("*.[cS]"))
    flags = f"{cpu} -Os -Wall -Wextra -Werror -ffreestanding -c"
    subprocess.run([*f"{compiler} {flags}".split(), *sources], cwd=tmp_path, check=True)
    link = f"{GCC} {cpu} -nostdlib -Wl,--fatal-warnings,-z,noexecstack,-elwc_ascon_wipe -o app"
    subprocess.run([*link.split(), *tmp_path.glob("*.o")], cwd=tmp_path, check=True)
    names = [name for name, _ in symbol_addresses(tmp_path / "app")]
    assert [name for name in names if name.endswith("_merge")] == ["lwc_ascon_merge"]
