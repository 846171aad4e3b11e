"""The architectures that are described, and which one a compiler builds for."""

import subprocess
from functools import cache

from lwcbench.isa.aarch64 import AARCH64
from lwcbench.isa.amd64 import AMD64
from lwcbench.isa.architecture import Architecture
from lwcbench.isa.armv7a import ARMV7A
from lwcbench.isa.avr import AVR
from lwcbench.isa.cortex_m import ARMV6M, ARMV7M
from lwcbench.isa.rv32 import RV32E, RV32I
from lwcbench.isa.rv64 import RV64I

ARCHITECTURES = {
    each.name: each for each in (RV32I, RV32E, RV64I, ARMV6M, ARMV7M, ARMV7A, AARCH64, AMD64, AVR)
}


@cache
def architecture_of(*compiler: str) -> Architecture | None:
    """By the macros that a C compiler defines, given its flags. None if it refuses them, too."""
    choices = "".join(
        f"#if {each.selected_by}\n{name}\n#endif\n" for name, each in ARCHITECTURES.items()
    )
    command = [*compiler, "-E", "-P", "-xc", "-"]
    answer = subprocess.run(command, input=choices, capture_output=True, text=True, check=False)
    return ARCHITECTURES.get(answer.stdout.strip())
