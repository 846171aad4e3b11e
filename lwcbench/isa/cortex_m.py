"""Cortex-M, told by how it differs from ARMv7-A. hal/cortex_m/ reports traps in the same way."""

from dataclasses import replace

from lwcbench.isa import thumb_encodings as encodings
from lwcbench.isa.architecture import Emulation, InstructionSet
from lwcbench.isa.armv7a import AAPCS32, ARMV7A

THUMB = InstructionSet(
    extensions_with=encodings.extensions_with,
    allowed_extensions=encodings.allowed_extensions,
    length_of=encodings.length_of,
    code_symbol="$t",
    no_operations={2: 0xBF00, 4: 0x8000F3AF},
)

ARMV7M = replace(
    ARMV7A,
    name="armv7m",
    selected_by="__ARM_ARCH_PROFILE == 'M' && __ARM_ARCH_ISA_THUMB == 2",
    convention=AAPCS32,
    instruction_set=THUMB,
    emulation=Emulation(cpu="ARM", modes=("THUMB",), model="ARM_CORTEX_M4", has_thumb=True),
    host=None,
)
ARMV6M = replace(
    ARMV7M,
    name="armv6m",
    selected_by="__ARM_ARCH_PROFILE == 'M' && __ARM_ARCH_ISA_THUMB == 1",
    emulation=Emulation(cpu="ARM", modes=("THUMB",), model="ARM_CORTEX_M0", has_thumb=True),
)
