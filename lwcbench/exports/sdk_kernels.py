"""The back ends that the firmware library holds, and how a build chooses among them."""

from dataclasses import dataclass

SMALL, PORTABLE = "LWC_ASCON_SMALL", "LWC_ASCON_PORTABLE"


@dataclass(frozen=True)
class Kernel:
    backend: str
    folder: str
    """Under kernels/. Back ends that are written on the same files share one."""
    condition: str = ""
    """For the preprocessor. Of the assembly or of the C, the last kernel that fits is built."""
    assembly: bool = False
    small: bool = False
    measured_as: str = ""
    """Its name under --sdk, which leaves out a kernel without one."""

    @property
    def switches(self) -> tuple[str, ...]:
        """The macros that ask for it on an RV32 CPU."""
        return (PORTABLE,) * (not self.assembly) + (SMALL,) * self.small

    @property
    def chosen_if(self) -> str:
        return f"defined({SMALL})" if self.small else self.condition


def _assembly(backend: str, folder: str, condition: str = "", *, small: bool = False) -> Kernel:
    return Kernel(backend, folder, condition, assembly=True, small=small, measured_as=backend)


SDK_KERNELS = (
    _assembly("rv32imac_asm", "rv32"),
    _assembly("rv32_zbb_asm", "rv32", "defined(__riscv_zbb)"),
    _assembly("rv32_zbkb_asm", "rv32", "defined(__riscv_zbb) && defined(__riscv_zbkb)"),
    _assembly("rv32imac_small", "rv32_small", small=True),
    Kernel("opt32", "c", measured_as="c"),
    Kernel(
        "opt64", "c", "defined(_WIN64) || (defined(__SIZEOF_POINTER__) && __SIZEOF_POINTER__ == 8)"
    ),
    Kernel("ref", "ref", small=True, measured_as="ref"),
)
