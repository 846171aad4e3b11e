"""The back ends that the firmware library holds, and how a build chooses among them."""

from dataclasses import dataclass

SMALL, FAST, PORTABLE = "LWC_ASCON_SMALL", "LWC_ASCON_FAST", "LWC_ASCON_PORTABLE"

_RV32 = ("defined(__riscv)", "__riscv_xlen == 32")
_RV32I = (*_RV32, "!defined(__riscv_32e)")
_RV32E = (*_RV32, "defined(__riscv_abi_rve)")
_ZBB = (*_RV32I, "defined(__riscv_zbb)")
_ZBKB = (*_ZBB, "defined(__riscv_zbkb)")
_ARMV7M = ("defined(__thumb2__)", "defined(__ELF__)", "__ARM_ARCH_PROFILE == 'M'")
_THUMB_1 = "(defined(__thumb__) && !defined(__thumb2__))"
_64_BIT = "(defined(_WIN64) || (defined(__SIZEOF_POINTER__) && __SIZEOF_POINTER__ == 8))"


@dataclass(frozen=True)
class Kernel:
    backend: str
    glue: str
    """The folder of sdk/src/glue/ that joins it to the library."""
    conditions: tuple[str, ...] = ()
    """For the preprocessor. The first kernel that meets its own is built, or else the last."""
    switch: str = ""
    """What must be defined as well."""
    assembly: bool = False
    streams_words: bool = False
    """Its glue takes only word-aligned blocks, and leaves the others to the C."""
    measured_as: tuple[str, ...] = ()
    """Its names under --sdk, if not that of its back end."""

    @property
    def switches(self) -> tuple[str, ...]:
        """The macros that ask for it on a CPU that can run it."""
        return (PORTABLE,) * (not self.assembly) + (self.switch,) * bool(self.switch)

    @property
    def chosen_if(self) -> str:
        conditions = [
            *["LWC_ASCON_TAKES_ASSEMBLY"] * self.assembly,
            *self.conditions,
            *[f"defined({self.switch})"] * bool(self.switch),
        ]
        return " && ".join(conditions)


SDK_KERNELS = (
    Kernel("rv32e_compact", "rv32e", _RV32E, assembly=True, streams_words=True),
    Kernel("rv32imac_small", "rv32_small", _RV32I, SMALL, assembly=True, streams_words=True),
    Kernel("rv32_zbkb_asm", "rv32", _ZBKB, FAST, assembly=True),
    Kernel("rv32_zbb_asm", "rv32", _ZBB, FAST, assembly=True),
    Kernel("rv32imac_asm", "rv32", _RV32I, FAST, assembly=True),
    Kernel("rv32_zbkb_compact", "rv32_compact", _ZBKB, assembly=True, streams_words=True),
    Kernel("rv32imac_compact", "rv32_compact", _RV32I, assembly=True, streams_words=True),
    Kernel("armv7m_compact", "armv7m", _ARMV7M, assembly=True, streams_words=True),
    Kernel("opt64", "c", (_64_BIT, f"!defined({SMALL})")),
    # On Thumb-1 the unrolled C spills so much that the looped C is the faster.
    Kernel("opt32", "c", (f"!{_THUMB_1}",), FAST, measured_as=("c",)),
    # Scripts know the smallest portable build as `ref`.
    Kernel("opt32_compact", "c_compact", switch=SMALL, measured_as=("opt32_compact", "ref")),
)
