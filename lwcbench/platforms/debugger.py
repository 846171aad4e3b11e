"""The table [runner] of a board whose only link is its debugger."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field, model_validator

from lwcbench.platforms.boards import OpenOcdBuild, UsbConfig
from lwcbench.support.files import StrictModel

KIB = 1024
# A Cortex-M's vector table may need this much.
CODE_ALIGNMENT = KIB
Word = Annotated[int, Field(ge=0, lt=1 << 32, strict=True)]
CsrNumber = Annotated[int, Field(ge=0, lt=1 << 12, strict=True)]


class CodeIn(StrEnum):
    RAM = "ram"
    FLASH = "flash"

    @property
    def label(self) -> str:
        return "RAM" if self is CodeIn.RAM else "flash"


class Region(StrictModel):
    start: Word = Field(multiple_of=16)
    kib: int = Field(ge=4, le=1 << 20, strict=True)

    @property
    def addresses(self) -> range:
        return range(self.start, self.start + self.kib * KIB)


class Identity(StrictModel):
    """The chip is the right one if these bits of a register have this value."""

    address: Word | None = Field(default=None, multiple_of=4)
    """Without one, the register is the JTAG IDCODE."""
    mask: Word = Field(default=0xFFFFFFFF, gt=0)
    value: Word

    @model_validator(mode="after")
    def _can_match(self) -> "Identity":
        if self.value & ~self.mask:
            raise ValueError(f"the value {self.value:#x} has bits outside the mask {self.mask:#x}")
        return self


class DebuggerConfig(StrictModel):
    type: Literal["debugger"]
    openocd: OpenOcdBuild = "stock"
    adapter: str
    target: str
    """These two are files in the platform's folder, or else among OpenOCD's own."""
    identity: Identity
    counter: Literal["dwt", "systick", "mcycle"] | CsrNumber
    """A number is a vendor's CSR that counts cycles in 32 bits."""
    clock_hz: int = Field(ge=1000, lt=1 << 32, strict=True)
    """The nominal clock after reset and `writes`. No figure is computed from it."""
    ram: Region
    code_ram: Region | None = None
    """Without it, code in RAM takes the upper half of `ram`."""
    flash: Region | None = None
    code_in: CodeIn = CodeIn.RAM
    writes: tuple[tuple[Word, Word], ...] = ()
    """Addresses and values, which the debugger writes after each reset."""
    csr_writes: tuple[tuple[CsrNumber, Word], ...] = ()
    """Numbers and values, which the firmware writes when it starts."""
    usb: UsbConfig | None = None
    virtual_chip: str | None = None

    @model_validator(mode="after")
    def _has_room_for_code(self) -> "DebuggerConfig":
        if self.code_in is CodeIn.FLASH and not self.flash:
            raise ValueError("code cannot run from flash, since the description has no `flash`")
        code, data = self.code, self.data
        if code.start % CODE_ALIGNMENT:
            raise ValueError(f"code would start at {code.start:#x}, which is no multiple of 1024")
        if max(code.start, data.start) < min(code.stop, data.stop):
            raise ValueError("the memory for code overlaps `ram`")
        if max(code.stop, data.stop) > 1 << 32:
            raise ValueError("the memory ends beyond 32 bits of address")
        return self

    @property
    def code(self) -> range:
        region = self.flash if self.code_in is CodeIn.FLASH else self.code_ram
        return region.addresses if region else range(self.data.stop, self.ram.addresses.stop)

    @property
    def data(self) -> range:
        whole = self.ram.addresses
        if self.code_in is CodeIn.FLASH or self.code_ram:
            return whole
        middle = whole.start + len(whole) // 2
        return range(whole.start, middle - middle % CODE_ALIGNMENT)

    @property
    def stack_bytes(self) -> int:
        return min(16 * KIB, len(self.data) // 64 * 16)

    @property
    def mailbox_bytes(self) -> int:
        """Of each of the link's two buffers."""
        return min(12 * KIB, len(self.data) // 64 * 4)

    @property
    def wraps_unseen(self) -> bool:
        """Whether the counter has 32 bits, and no flag that shows an overflow."""
        return self.counter not in ("systick", "mcycle")
