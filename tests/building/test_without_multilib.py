"""A toolchain whose only libgcc is for another ABI, as riscv-gnu-toolchain builds by default."""

import os
import shutil
from dataclasses import replace

import pytest

from lwcbench.bench import Bench, BuildOptions, Plan
from lwcbench.building.toolchain import Toolchain
from lwcbench.errors import UnsuitedError
from lwcbench.platforms import find_platform
from tests.support.specimens import HASH_REF, wrapped_hash

PLATFORM = find_platform("qemu-rv32")
REAL = Toolchain(PLATFORM.toolchain).gcc.removesuffix("gcc")
XPACK = "riscv-none-elf-"
ANSWERS = {
    "rv64": "{gcc} -march=rv64imafdc -mabi=lp64d -print-libgcc-file-name",
    "hard float": "{gcc} -march=rv32imafdc -mabi=ilp32d -print-libgcc-file-name",
    "none": "echo libgcc.a",
}


def imitate(folder, answer):
    for tool in ("objcopy", "objdump"):
        (folder / (XPACK + tool)).symlink_to(shutil.which(REAL + tool))
    gcc, wrapper = shutil.which(REAL + "gcc"), folder / f"{XPACK}gcc"
    wrapper.write_text(
        f'#!/bin/sh\ncase "$*" in *-print-libgcc-file-name) exec {answer.format(gcc=gcc)};; esac\n'
        f'exec {gcc} "$@"\n'
    )
    wrapper.chmod(0o755)
    return str(folder / XPACK)


@pytest.mark.parametrize("answer", ANSWERS.values(), ids=ANSWERS)
def test_assembly_is_measured_and_c_that_divides_is_told_of_multilib(tmp_path, answer):
    bench = Bench(PLATFORM, BuildOptions(compiler=imitate(tmp_path, answer)))
    record = bench.measure(replace(HASH_REF, name="rv32imac_asm"), Plan(speed=False, stack=False))
    assert record.verified_by == "checksum"
    divides = wrapped_hash(tmp_path, "divides", "status = inlen / (*out + 999);")
    with pytest.raises(UnsuitedError, match=r"needs libgcc.*multilib"):
        bench.builder.build(divides)


def test_the_firmware_needs_no_libgcc_without_a_multiplier(tmp_path):
    options = BuildOptions(compiler=imitate(tmp_path, ANSWERS["none"]))
    bench = Bench(find_platform("qemu-rv32e"), options)
    statement = "unsigned char* p = calloc(5, 7); if (p[34] || !p) status = -1; free(p);"
    specimen = wrapped_hash(tmp_path, "allocates", statement, "#include <stdlib.h>")
    assert bench.measure(specimen, Plan(speed=False, stack=False)).verified_by == "checksum"


def test_xpacks_toolchain_is_found(tmp_path, monkeypatch):
    imitate(tmp_path, ANSWERS["rv64"])
    monkeypatch.setitem(os.environ, "PATH", str(tmp_path))
    assert Toolchain(PLATFORM.toolchain).gcc == f"{XPACK}gcc"
