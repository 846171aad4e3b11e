"""The instruction sets that are described, and which one a platform has."""

from lwcbench.isa.arm import THUMB
from lwcbench.isa.instruction_sets import InstructionSet
from lwcbench.isa.rv32 import RV32E, RV32I
from lwcbench.isa.rv64 import RV64I
from lwcbench.platforms import Platform

# The first that fits counts, so an architecture's default comes last.
INSTRUCTION_SETS = (RV32E, RV32I, RV64I, THUMB)


def instruction_set_of(platform: Platform) -> InstructionSet | None:
    flags = (f"-march={platform.toolchain.march}", *platform.toolchain.flags)
    for each in INSTRUCTION_SETS:
        selected = any(flag.startswith(tuple(each.selected_by)) for flag in flags)
        if each.architecture == platform.firmware.architecture and (
            selected or not each.selected_by
        ):
            return each
    return None
