"""C and assembly built for many chips and compilers, to be called under the emulator."""

import subprocess
from dataclasses import dataclass
from functools import partial
from itertools import product

from lwcbench.isa.catalogue import ARCHITECTURES
from lwcbench.isa.emulator import Emulator
from lwcbench.support.paths import data_root

RV32 = "riscv64-unknown-elf-gcc", "--target=riscv32-linux-gnu -mno-relax"
CORTEX_M = "arm-none-eabi-gcc -mthumb", "--target=arm-linux-gnueabi -mthumb -mfloat-abi=soft"
# The architecture, GCC, what makes clang its equal, and the flags of both.
CHIPS = {
    "rv32imc": ("rv32i", *RV32, "-march=rv32imc -mabi=ilp32"),
    "rv32ec": ("rv32e", *RV32, "-march=rv32ec -mabi=ilp32e"),
    "rv64": (
        "rv64i",
        "riscv64-unknown-elf-gcc",
        "--target=riscv64-linux-gnu -mno-relax",
        "-march=rv64imac -mabi=lp64",
    ),
    "m0": ("armv6m", *CORTEX_M, "-mcpu=cortex-m0plus"),
    "m4": ("armv7m", *CORTEX_M, "-mcpu=cortex-m4"),
    "armv7a": ("armv7a", "arm-linux-gnueabihf-gcc", "--target=arm-linux-gnueabihf", ""),
    "aarch64": ("aarch64", "aarch64-linux-gnu-gcc", "--target=aarch64-linux-gnu", ""),
    "amd64": ("amd64", "x86_64-linux-gnu-gcc", "--target=x86_64-linux-gnu", ""),
    "bmi": ("amd64", "x86_64-linux-gnu-gcc", "--target=x86_64-linux-gnu", "-mbmi -mbmi2"),
}
LEVELS = ("-O0", "-Og", "-O1", "-Os", "-O2", "-O2 -flto")
# Address 0 stays free for the data.
LINK = (
    "-ffreestanding -ffunction-sections -fno-pic -static -nostdlib "
    "-Wl,-e0,--build-id=none,-Ttext=0x10000"
)


@dataclass(frozen=True)
class Build:
    chip: str
    compiler: str
    level: str
    switches: str = ""

    def __str__(self):
        words = (self.chip, self.compiler, *self.level.split(), *self.switches.split())
        return "-".join(word.lstrip("-") for word in words)

    def command(self):
        _, gcc, for_clang, flags = CHIPS[self.chip]
        compiler = gcc if self.compiler == "gcc" else f"clang {for_clang} -fuse-ld=lld"
        switches = [f"-DLWC_ASCON_{each}" for each in self.switches.split()]
        return [*f"{compiler} {flags} {self.level} {LINK}".split(), *switches]

    def helpers(self):
        """What compilers call unasked: memcpy on RV32, division and long shifts on Thumb-1."""
        if self.chip.startswith("rv32"):
            libc = data_root() / "firmware/libc"
            return [f"-isystem{libc}", libc / "string.c"]
        if self.chip != "m0":
            return []
        gcc = [*f"{CHIPS[self.chip][1]} {CHIPS[self.chip][3]}".split(), "-print-libgcc-file-name"]
        return [subprocess.check_output(gcc, text=True).strip()]

    def link(self, folder, sources, functions, *flags):
        """What makes new emulators that hold the functions."""
        kept = [f"-Wl,-u,{name}" for name in functions]
        elf = folder / f"{self}.elf"
        command = [*self.command(), *flags, *sources, *kept, "-Wl,--gc-sections", "-o", elf]
        subprocess.run(command, check=True)
        return partial(Emulator, elf, ARCHITECTURES[CHIPS[self.chip][0]])


def builds(chip, switches=""):
    compilers = ["gcc"] if chip == "rv32ec" else ["gcc", "clang"]  # before 18, clang has no ilp32e
    return [Build(chip, *each, switches) for each in product(compilers, LEVELS)]
