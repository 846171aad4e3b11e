"""The firmware library in a user's RV32 build: the right kernel, and nothing that is not called."""

import re
import subprocess

import pytest

from lwcbench.exports import sdk

FLAGS = "-mabi=ilp32 -O2 -Wall -Wextra -Werror -ffreestanding -nostdlib"
MAIN = """
#include "lwc_ascon.h"
int _start(lwc_ascon_hash* hash, uint8_t* bytes) {
  lwc_asconxof128_init(hash);
  return lwc_ascon_hash_final(hash, bytes, 5) |
         lwc_asconaead128_encrypt(bytes, 0, 0, 0, 0, bytes, bytes);
}
"""
MAKEFILE = """
include lwc_ascon/lwc_ascon.mk
app: main.c $(LWC_ASCON_C_SOURCES) $(LWC_ASCON_ASM_SOURCES)
\triscv64-unknown-elf-gcc $(FLAGS) -ffunction-sections -fdata-sections -Wl,--gc-sections \\
\t\t$(LWC_ASCON_INCLUDES) $^ -o $@
"""
CMAKE_LISTS = """
cmake_minimum_required(VERSION 3.20)
project(app C)
add_subdirectory(lwc_ascon)
add_executable(app main.c)
target_link_libraries(app lwc::ascon)
target_link_options(app PRIVATE ${APP_LINK_OPTIONS})
"""


@pytest.fixture
def project(tmp_path):
    sdk.export(tmp_path / "lwc_ascon")
    (tmp_path / "main.c").write_text(MAIN)
    return tmp_path


def check(program, wanted, unwanted):
    code = subprocess.check_output(["riscv64-unknown-elf-objdump", "-d", program], text=True)
    assert wanted in code
    assert unwanted not in code
    assert set(re.findall(r"<lwc_((?:ascon|isap)[a-z\d]+)_", code)) == {
        "asconaead128",
        "asconxof128",
    }
    assert "masked" not in code
    for uncalled in ("lwc_ascon_hash_squeeze", "lwc_ascon_blocks_le16", "xof128_mode_xof"):
        assert uncalled not in code


@pytest.mark.parametrize(
    ("flags", "wanted", "unwanted"),
    [
        ("-march=rv32i", "<lwc_ascon_rounds>", "<lwc_ascon_rounds_12>"),
        ("-march=rv32imac_zbb_zbkb", "\tunzip", "<lwc_ascon_rounds_12>"),
        ("-march=rv32imac -DLWC_ASCON_FAST", "<lwc_ascon_rounds_8>", "\tror"),
        ("-march=rv32imac -DLWC_ASCON_SMALL", "<lwc_ascon_rounds_12>", "<lwc_ascon_rounds_8>"),
    ],
)
def test_with_make(project, flags, wanted, unwanted):
    (project / "Makefile").write_text(MAKEFILE)
    subprocess.run(["make", "app", f"FLAGS={FLAGS} {flags}"], cwd=project, check=True)
    check(project / "app", wanted, unwanted)


def build_with_cmake(project, *options):
    (project / "CMakeLists.txt").write_text(CMAKE_LISTS)
    cross = {
        "SYSTEM_NAME": "Generic",
        "TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY",
        "C_COMPILER": "riscv64-unknown-elf-gcc",
        "C_FLAGS": f"{FLAGS} -march=rv32imac_zbb -ffunction-sections",
    }
    settings = [f"-DCMAKE_{name}={value}" for name, value in cross.items()]
    subprocess.run(["cmake", "-B", "build", *settings, *options], cwd=project, check=True)
    subprocess.run(["cmake", "--build", "build"], cwd=project, check=True)
    return project / "build/app"


def test_with_cmake(project):
    app = build_with_cmake(project, "-DLWC_ASCON_FAST=ON", "-DAPP_LINK_OPTIONS=-Wl,--gc-sections")
    check(app, "\tror", "\tunzip")


@pytest.mark.full
def test_cmake_removes_nothing_from_the_users_program(project):
    (project / "main.c").write_text(MAIN + 'int vectors __attribute__((section(".isr"))) = 1;')
    assert b" vectors" in subprocess.check_output(["nm", build_with_cmake(project)])


def test_built_alone_it_is_optimized(project):
    subprocess.run(["cmake", "-S", "lwc_ascon", "-B", "build"], cwd=project, check=True)
    assert " -O" in (project / "build/CMakeFiles/lwc_ascon.dir/flags.make").read_text()
