"""Neither compiler is handicapped by the bench's flags."""

import subprocess

import pytest

from lwcbench.building.toolchain import BuildOptions, Toolchain
from lwcbench.implementations import Manifest
from lwcbench.platforms import find_platform

SOURCE = """
void* memcpy(void*, const void*, __SIZE_TYPE__);
unsigned load(const unsigned* from) { unsigned word; memcpy(&word, from, 4); return word; }
"""


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_a_short_memcpy_is_inlined(compiler):
    toolchain = Toolchain(find_platform("ibex").toolchain, compiler)
    flags = toolchain.flags(Manifest(), BuildOptions(compiler=compiler))
    command = [toolchain.clang or toolchain.gcc, *flags, "-S", "-xc", "-", "-o", "-"]
    assembly = subprocess.check_output(command, input=SOURCE, text=True)
    assert "load:" in assembly
    assert "memcpy" not in assembly
