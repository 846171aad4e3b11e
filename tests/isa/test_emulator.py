"""The emulator calls a function as each architecture's compiler expects it to."""

import shutil
import subprocess

import pytest

from lwcbench.errors import HangError, TrapError
from lwcbench.isa.catalogue import ARCHITECTURES, architecture_of
from lwcbench.isa.emulator import Emulator, IllegalInstructionError
from lwcbench.isa.machine import LongLong

COMPILERS = {
    "rv32i": "riscv64-unknown-elf-gcc -march=rv32imc -mabi=ilp32",
    "rv32e": "riscv64-unknown-elf-gcc -march=rv32ec -mabi=ilp32e",
    "rv64i": "riscv64-unknown-elf-gcc -march=rv64imc -mabi=lp64",
    "armv6m": "arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb",
    "armv7m": "arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb",
    "armv7a": "arm-linux-gnueabihf-gcc",
    "aarch64": "aarch64-linux-gnu-gcc",
    "amd64": "x86_64-linux-gnu-gcc",
}
FLAGS = "-O1 -ffreestanding -fno-delete-null-pointer-checks -fno-pie -nostdlib -static -Wl,-e0"
SOURCE = """
typedef unsigned long long u64;
u64 seen[10];
int record(long a, u64 b, long c, long d, u64 e, long f, u64 g, long h, long i, u64 j) {
  seen[0] = a, seen[1] = b, seen[2] = c, seen[3] = d, seen[4] = e;
  seen[5] = f, seen[6] = g, seen[7] = h, seen[8] = i, seen[9] = j;
  return -7;
}
int load(const unsigned char* from) { return *from; }
void spill(int word) { volatile int kept = word; }
void spin(void) { for (;;) {} }
"""


def emulator_for(name, folder, source=SOURCE, compiler=None):
    compiler = COMPILERS[compiler or name].split()
    if name == "amd64" and not shutil.which(compiler[0]):
        pytest.skip("this computer is no x86-64")
    command = [*compiler, *FLAGS.split(), "-xc", "-", "-o", folder / "program"]
    subprocess.run(command, input=source, text=True, check=True)
    return Emulator(folder / "program", ARCHITECTURES[name])


@pytest.fixture(params=[name for name, each in ARCHITECTURES.items() if each.emulation])
def emulator(request, tmp_path):
    emulator = emulator_for(request.param, tmp_path)
    assert architecture_of(*COMPILERS[request.param].split()).name == request.param
    return emulator


def test_arguments_and_the_result_travel_as_gcc_expects(emulator):
    values = [LongLong(n << 40 | n) if n in (1, 4, 6, 9) else 100 + n for n in range(10)]
    assert emulator.call("record", *values) == -7
    assert emulator.variable("seen") == b"".join(each.to_bytes(8, "little") for each in values)


def test_memory_is_there_only_once_it_is_mapped(emulator):
    assert emulator.call("load", emulator.allocate(b"\x2a")) == 42
    with pytest.raises(TrapError, match="load stopped"):
        emulator.call("load", 0)
    emulator.map(range(1))
    emulator.write(0, b"\x17")
    assert emulator.call("load", 0) == 23


def test_what_a_call_left_on_the_stack_can_be_read(emulator):
    emulator.call("spill", 0x12345678)
    assert bytes.fromhex("78563412") in emulator.used_stack()
    emulator.clear_stack()
    assert emulator.used_stack() == b""


def test_a_call_that_does_not_return_is_stopped(emulator):
    with pytest.raises(HangError):
        emulator.call("spin", limit=1000)


def test_a_cortex_m0_refuses_thumb_2(tmp_path):
    source = "int divide(int a, int b) { return a / b; }"
    assert emulator_for("armv7m", tmp_path, source).call("divide", 6, 2) == 3
    with pytest.raises(IllegalInstructionError):
        emulator_for("armv6m", tmp_path, source, compiler="armv7m").call("divide", 6, 2)
