"""The table [runner] of a board with a serial port, and what all boards share."""

from typing import Literal

from pydantic import Field

from lwcbench.support.files import StrictModel


class UsbConfig(StrictModel):
    """How to recognise the board's probe."""

    vendor: int
    product: int | tuple[int, ...] | None = None
    serial_interface: int | None = None
    """The USB interface of the probe that is the board's serial port."""

    def matches(self, vendor: int | None, product: int | None) -> bool:
        products = (self.product,) if isinstance(self.product, int) else self.product
        return vendor == self.vendor and (products is None or product in products)


OpenOcdBuild = Literal["stock", "espressif", "raspberrypi"]


class OpenOcdConfig(StrictModel):
    type: Literal["openocd"]
    openocd: OpenOcdBuild = "stock"
    adapter: str
    target: str
    idcodes: tuple[int, ...] = Field(min_length=1)
    flash_start: int
    """Where the image starts. Nothing below is ever written."""
    baud: int = 115200
    boot_seconds: float = 5
    clock_hz: int | None = None
    """What the HAL reports when crystal and PLL work."""
    usb: UsbConfig | None = None
    virtual_chip: str | None = None
    """Set for a virtual board: the model that takes the place of adapter and serial port."""


class VirtualPlatform(StrictModel):
    """A platform.toml that borrows everything from a real board's."""

    description: str
    stands_in_for: str
    """That board's folder, relative to this one."""
    chip: str
