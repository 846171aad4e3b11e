"""The firmware library under many compilers: no warning, and no C library."""

import subprocess
from itertools import product

import pytest

from lwcbench.exports import sdk
from lwcbench.support.version import version
from tests.support.sampling import case

WARNINGS = "-std=c99 -pedantic -Wall -Wextra -Wshadow -Werror"
RISCV, ARM = "riscv64-unknown-elf-gcc", "arm-none-eabi-gcc -mthumb"
RV32IMC, M0 = f"{RISCV} -march=rv32imc -mabi=ilp32", f"{ARM} -mcpu=cortex-m0plus"
RV32IMC_FAST = f"{RV32IMC} -DLWC_ASCON_FAST"
CHIPS = (
    RV32IMC,
    RV32IMC_FAST,
    f"{RV32IMC} -DLWC_ASCON_SMALL",
    f"{RV32IMC} -DLWC_ASCON_PORTABLE -DLWC_ASCON_FAST",
    f"{RISCV} -march=rv32ec -mabi=ilp32e",
    f"{ARM} -mcpu=cortex-m4",
    M0,
)
LEVELS = ("-O0", "-Og", "-O1", "-O2", "-O3", "-Os")
QUICK = {(M0, "-O0"), (RV32IMC, "-O2"), (RV32IMC_FAST, "-Os")}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    sdk.export(folder)
    return folder


def output_of(command, *arguments, folder):
    result = subprocess.run(
        [*command.split(), *arguments], cwd=folder, capture_output=True, text=True, check=False
    )
    return result.returncode, result.stdout + result.stderr


@pytest.mark.parametrize(
    ("compiler", "level"),
    [case(*each, quick=each in QUICK) for each in product(CHIPS, LEVELS)],
)
def test_all_of_it_links_with_nostdlib(library, tmp_path, compiler, level):
    """-fbuiltin lets the compiler turn loops into memcpy, as it does in a hosted build."""
    command = f"{compiler} {level} {WARNINGS} -ffreestanding -fbuiltin -nostdlib -Wl,-e0"
    assert output_of(command, *library.glob("src/*.[cS]"), folder=tmp_path) == (0, "")


@pytest.mark.parametrize(
    "command",
    [
        case("clang --driver-mode=cl -m32 /W4 /WX -Xclang -ffreestanding /c --", quick=True),
        case(f"avr-gcc -mmcu=atmega328p -Os {WARNINGS} -c", quick=False),
        case("sdcc -mstm8 --std-c99 -c", quick=False),
        case("sdcc -mmcs51 --model-large --stack-auto --std-c99 -c", quick=False),
    ],
)
def test_it_compiles_without_a_word(library, tmp_path, command):
    for source in library.glob("src/*.c"):
        assert output_of(command, source, folder=tmp_path) == (0, "")


@pytest.mark.parametrize(
    ("compiler", "kernel"),
    [
        (RV32IMC, "rv32imac_compact"),
        (f"{RV32IMC} -DLWC_ASCON_FAST", "rv32imac_asm"),
        (f"{RV32IMC} -DLWC_ASCON_SMALL", "rv32imac_small"),
        (f"{RV32IMC} -DLWC_ASCON_PORTABLE", "opt32_compact"),
        (f"{RV32IMC} -mbig-endian", "opt32_compact"),
        (f"{RISCV} -march=rv32ec -mabi=ilp32e -DLWC_ASCON_FAST", "rv32e_compact"),
        (f"{RISCV} -march=rv64imac -mabi=lp64", "opt64"),
        ("x86_64-linux-gnu-gcc -march=x86-64", "opt64"),
        ("x86_64-linux-gnu-gcc -march=haswell", "amd64_bmi"),
        ("x86_64-linux-gnu-gcc -march=haswell -mx32", "opt32_compact"),
        ("x86_64-linux-gnu-gcc -march=skylake-avx512", "amd64_avx512"),
        ("x86_64-linux-gnu-gcc -march=znver3 -mavx512vl", "amd64_bmi"),
        ("aarch64-linux-gnu-gcc -fhosted", "aarch64_asm"),
        ("aarch64-linux-gnu-gcc", "opt64"),
        ("aarch64-linux-gnu-gcc -DLWC_ASCON_MISALIGNED", "aarch64_asm"),
        (f"{ARM} -mcpu=cortex-m33", "armv7m_compact"),
        (f"{ARM} -mcpu=cortex-m4 -mbig-endian", "opt32_compact"),
        (f"{M0} -DLWC_ASCON_FAST", "armv6m_compact"),
        (f"{M0} -DLWC_ASCON_FAST -DLWC_ASCON_PORTABLE", "opt32_compact"),
        (f"{ARM} -mcpu=cortex-m4 -DLWC_ASCON_FAST", "armv7m_asm"),
        ("avr-gcc -mmcu=attiny85", "avr_compact"),
    ],
)
def test_a_macro_names_the_kernel(library, compiler, kernel):
    compiler += "" if "-fhosted" in compiler else " -ffreestanding"
    _, macros = output_of(f"{compiler} -dM -E include/lwc_ascon.h", folder=library)
    assert f'#define LWC_ASCON_KERNEL "{kernel}"\n' in macros
    assert f'#define LWC_ASCON_VERSION "{version()}"\n' in macros


def test_both_switches_at_once_are_refused(library):
    command = "gcc -DLWC_ASCON_SMALL -DLWC_ASCON_FAST -fsyntax-only include/lwc_ascon.h"
    assert "not both" in output_of(command, folder=library)[1]


@pytest.mark.parametrize(
    "call",
    [
        "lwc_asconaead128_decrypt(b, b, 16, b, 0, b, b)",
        "lwc_isapa128av20_decrypt(b, b, 16, b, 0, b, b)",
        "lwc_asconaead128_decrypt_detached(b, b, 64, b, 0, b, 0, b, b, b)",
        "lwc_ascon_decrypt_final(0, b, 128)",
        "lwc_ascon_aead_ad(0, b, 1)",
        "lwc_asconaead128_encrypt_detached(b, b, 16, b, 0, b, 0, b, b, b)",
        "lwc_asconhash256(b, b, 1)",
    ],
)
def test_ignoring_a_result_draws_a_warning(library, tmp_path, call):
    (tmp_path / "a.c").write_text(f'#include "lwc_ascon.h"\nvoid f(uint8_t* b) {{ {call}; }}\n')
    assert "-Wunused-result" in output_of("gcc -c a.c -I", library / "include", folder=tmp_path)[1]
