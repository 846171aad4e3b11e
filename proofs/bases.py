"""What differs between the kernels for 32 registers and those for 16."""

from dataclasses import dataclass

from lwcbench.isa.conventions import Convention
from lwcbench.isa.rv32 import ILP32, ILP32E


@dataclass(frozen=True, eq=False)
class Base:
    feature: str
    """What its directories require."""
    platform: str
    """Its toolchain takes every extension. Custom instructions need no flag, and nothing is run."""
    convention: Convention
    loop_counter: int
    """The register that brings looped rounds their first constant."""


FULL = Base("rv32i", "ibex", ILP32, loop_counter=29)
EMBEDDED = Base("rv32e", "ibex-rv32e", ILP32E, loop_counter=15)
BASES = (FULL, EMBEDDED)
