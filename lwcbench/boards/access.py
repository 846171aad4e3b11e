"""What the user said about how to reach a board."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class BoardAccess:
    """Whatever is None is found automatically."""

    uart: str | None = None
    """A serial port or a pyserial URL."""
    probe: str | None = None
    """A USB path such as 1-2.3, or a serial number."""
    openocd: str | None = None
    """HOST:PORT of a running OpenOCD's Tcl server."""
    log_folder: Path | None = None
