"""How Unicorn is set up for each architecture on which `test` can watch a call without RTL."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lwcbench.isa.arm import AAPCS32_NEON, AAPCS64
from lwcbench.isa.conventions import Convention


@dataclass(frozen=True, kw_only=True)
class Emulation:
    """The strings are Unicorn's names, without their prefixes."""

    cpu: str
    modes: tuple[str, ...]
    model: str
    convention: Convention | None = None
    """For an architecture whose instruction set is not described."""
    controls: Mapping[str, int] = field(default_factory=dict)
    """Registers to set first."""
    has_thumb: bool = False
    shows_alignment: bool = True
    """Not where a vector of bytes, which may lie anywhere, appears as wider accesses."""


# By the folder of hal/.
EMULATIONS = {
    "rv32": Emulation(cpu="RISCV", modes=("RISCV32",), model="RISCV32_ANY"),
    "rv64": Emulation(cpu="RISCV", modes=("RISCV64",), model="RISCV64_ANY"),
    "cortex_m": Emulation(cpu="ARM", modes=("THUMB",), model="ARM_CORTEX_M4", has_thumb=True),
    "armv7": Emulation(
        cpu="ARM",
        modes=("ARM",),
        model="ARM_CORTEX_A15",
        convention=AAPCS32_NEON,
        controls={"C1_C0_2": 0xF << 20, "FPEXC": 1 << 30},
        has_thumb=True,
        shows_alignment=False,
    ),
    "aarch64": Emulation(
        cpu="ARM64",
        modes=("ARM",),
        model="ARM64_A53",
        convention=AAPCS64,
        controls={"CPACR_EL1": 3 << 20},
        shows_alignment=False,
    ),
}
