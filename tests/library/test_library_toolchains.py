"""The firmware library under the flags of real projects."""

import re
import subprocess

import pytest

from tests.library.program import SDK, sources

M4 = "arm-none-eabi-gcc -mthumb -mcpu=cortex-m4"
M0 = "arm-none-eabi-gcc -mthumb -mcpu=cortex-m0plus"
RV32IMC = "riscv64-unknown-elf-gcc -march=rv32imc"
CLANG_ARM = "clang --target=arm-none-eabi -mfloat-abi=soft"
STRICT = "-Os -ffreestanding -ffunction-sections -Wall -Wextra -Wundef -Werror"
ALONE = "-nostdlib -Wl,-e0,--fatal-warnings"


def output(command, *arguments, folder=None):
    return subprocess.check_output([*command.split(), *arguments], cwd=folder, text=True)


def objects(compiler, folder, ending=(".c", ".S")):
    output(f"{compiler} {STRICT} -c", *(s for s in sources() if s.suffix in ending), folder=folder)
    return sorted(folder.glob("*.o"))


def kernel_of(compiler):
    macros = output(f"{compiler} -ffreestanding -dM -E", SDK / "include/lwc_ascon.h")
    return re.search(r'LWC_ASCON_KERNEL "(\w+)"', macros)[1]


@pytest.mark.parametrize(("compiler", "chip"), [(M4, "__SAMD51__"), (M0, "ARDUINO_ARCH_SAMD")])
def test_an_arduino_core_gives_the_assembler_no_cpu(tmp_path, compiler, chip):
    objects(f"{compiler} -D{chip}", tmp_path, ".c")
    files = objects(f"arm-none-eabi-gcc -D{chip}", tmp_path, ".S")
    output(f"{compiler} {ALONE} -o app", *files, folder=tmp_path)
    assert kernel_of(f"{compiler} -D{chip}").startswith("armv")


@pytest.mark.parametrize(
    ("compiler", "marking"),
    [
        ("x86_64-linux-gnu-gcc -fcf-protection=full", "IBT, SHSTK"),
        ("x86_64-linux-gnu-gcc -fcf-protection=full -march=haswell", "IBT, SHSTK"),
        ("aarch64-linux-gnu-gcc -mbranch-protection=standard", "BTI, PAC"),
        ("aarch64-linux-gnu-gcc -mbranch-protection=standard -DLWC_ASCON_MISALIGNED", "BTI, PAC"),
    ],
)
def test_the_program_keeps_its_branch_protection(tmp_path, compiler, marking):
    assembly = sorted(SDK.glob("src/*.S"))
    output(f"{compiler} -ffreestanding -c", *assembly, folder=tmp_path)
    output(f"{compiler} -nostdlib -Wl,-e0 -o app", *objects(compiler, tmp_path), folder=tmp_path)
    assert marking in output("readelf --notes", tmp_path / "app")


def test_a_cortex_m85_finds_a_landing_pad_behind_each_pointer(tmp_path):
    compiler = f"{CLANG_ARM} -march=armv8.1-m.main+pacbti -mbranch-protection=bti"
    for path in objects(compiler, tmp_path, ".S"):
        code = output("arm-none-eabi-objdump -d", path)
        symbols = output("readelf --syms --wide", path)
        for name in re.findall(r"FUNC +GLOBAL +DEFAULT +\d+ (lwc_ascon_blocks_\w+)", symbols):
            assert re.search(rf"<{name}>:\n.*f3af 800f", code), name
    assert "<lwc_ascon_blocks_le16>" in output(
        "arm-none-eabi-objdump -d", tmp_path / "lwc_ascon_blocks_le16_asm.o"
    )


@pytest.mark.parametrize(("cpu", "kernel"), [(M4, "armv7m_compact"), (M0, "armv6m_compact")])
def test_pure_code_holds_no_data(tmp_path, cpu, kernel):
    compiler = f"{cpu} -mpure-code"
    output(f"{compiler} {ALONE} -o app", *objects(compiler, tmp_path), folder=tmp_path)
    code = output("arm-none-eabi-objdump -d -j .text", tmp_path / "app")
    assert kernel_of(compiler) == kernel
    assert not re.findall(r".*(?:\.word|\.byte|\.short|\[pc).*", code)


def test_rwpi_takes_the_c():
    assert kernel_of(f"{CLANG_ARM} -mcpu=cortex-m4 -frwpi") == "opt32_compact"


@pytest.mark.parametrize(
    "compiler",
    [
        f"{RV32IMC} -mabi=ilp32e",
        f"{RV32IMC}_zbb_zbkb -mabi=ilp32",
        f"{RV32IMC}_zbb_zbkb -mabi=ilp32 -DLWC_ASCON_FAST",
    ],
)
def test_it_links_without_a_warning(tmp_path, compiler):
    assert output(f"{compiler} {ALONE} -o app", *objects(compiler, tmp_path), folder=tmp_path) == ""


@pytest.mark.parametrize("compiler", [f"{RV32IMC} -mabi=ilp32", M4, M0])
def test_the_sections_that_the_readme_names_can_move_to_ram(tmp_path, compiler):
    [pattern] = re.findall(r"\*\((\.text\.\S+)\)", (SDK / "README.md").read_text())
    (tmp_path / "chip.ld").write_text(
        f"SECTIONS {{ .ram 0x20000000 : {{ *({pattern}) }} .text 0x08000000 : {{ *(.text*) }} }}"
    )
    built = objects(compiler, tmp_path)
    output(f"{compiler} {ALONE} -T chip.ld -o app", *built, folder=tmp_path)
    assembled = output("nm", *(each for each in built if "_asm" in str(each)), folder=tmp_path)
    in_ram = re.findall(r"(?m)^2000\w+ [Tt] (lwc_\w+)", output("nm", tmp_path / "app"))
    assert in_ram
    assert set(in_ram) == set(re.findall(r"(?m) [Tt] (lwc_\w+)", assembled))
