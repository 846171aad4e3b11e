"""The external programs that the bench runs."""

import shutil
import subprocess
from functools import cache

from lwcbench.errors import BenchError

DEBIAN_PACKAGES = {
    "aarch64-linux-gnu-gcc": "gcc-aarch64-linux-gnu",
    "arm-linux-gnueabihf-gcc": "gcc-arm-linux-gnueabihf",
    "arm-none-eabi-gcc": "gcc-arm-none-eabi",
    "clang": "clang",
    "g++": "g++",
    "gcc": "gcc",
    "llvm-mca": "llvm",
    "openocd": "openocd",
    "qemu-aarch64": "qemu-user",
    "qemu-arm": "qemu-user",
    "qemu-s390x": "qemu-user",
    "qemu-system-aarch64": "qemu-system-arm",
    "qemu-system-arm": "qemu-system-arm",
    "qemu-system-riscv32": "qemu-system-misc",
    "riscv64-unknown-elf-gcc": "gcc-riscv64-unknown-elf",
    "s390x-linux-gnu-gcc": "gcc-s390x-linux-gnu",
    "valgrind": "valgrind",
    "verilator": "verilator",
    "yosys": "yosys",
}


def find_tool(*names: str) -> str:
    """The first of these programs that is on the PATH."""
    for name in names:
        if shutil.which(name):
            return name
    package = DEBIAN_PACKAGES.get(names[0])
    advice = f"; run `make setup`, or install the Debian package {package}" if package else ""
    raise BenchError(f"{names[0]} is not installed{advice}")


@cache
def ask_tool(*command: str) -> str:
    """The first line that a program prints."""
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    answer = result.stdout.strip() or result.stderr.strip()
    if result.returncode != 0 or not answer:
        raise BenchError(f"`{' '.join(command)}` failed: {result.stderr.strip()}")
    return answer.splitlines()[0]


def tool_version(name: str) -> str:
    return ask_tool(find_tool(name), "--version")
