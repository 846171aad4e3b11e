"""A board's serial port, as a stream."""

import errno
import termios

import serial

from lwcbench.boards.discovery import permission_advice
from lwcbench.errors import BenchError
from lwcbench.platforms import OpenOcdConfig

READ_SECONDS = 0.05
WRITE_SECONDS = 5.0
PORT_ERRORS = (OSError, termios.error)  # pyserial's own errors are OSErrors


def open_port(name: str, config: OpenOcdConfig) -> serial.Serial:
    """Opens a device or a pyserial URL. A device is locked against other runs while it is open."""
    try:
        port = serial.serial_for_url(
            name, config.baud, timeout=READ_SECONDS, exclusive=True, do_not_open=True
        )
        if not name.startswith("rfc2217:"):  # which refuses to have one
            port.write_timeout = WRITE_SECONDS
        port.open()
    except (*PORT_ERRORS, ValueError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EACCES:
            problem = f"permission denied. {permission_advice(config.usb)}"
        elif number in (errno.EAGAIN, errno.EBUSY):
            problem = "another program is using it"
        elif number == errno.ENOENT:
            problem = "it does not exist. Is the board plugged in?"
        else:
            problem = str(error)
        raise BenchError(f"cannot open the serial port {name}: {problem}") from error
    return port


class SerialStream:
    """One run of one image. The port belongs to the runner, and stays open."""

    # A GD32VF103 holds one received byte, so nothing may be sent while it is busy.
    window = 0

    def __init__(self, port: serial.Serial, boot_seconds: float, flash_notes: str) -> None:
        self.boot_seconds = boot_seconds
        self._port = port
        self._notes = flash_notes

    def write(self, data: bytes) -> None:
        try:
            self._port.write(data)
        except PORT_ERRORS:
            self._port.close()  # The next read meets the end.

    def read(self, timeout: float) -> bytes:
        try:
            if not self._port.is_open:
                raise serial.PortNotOpenError
            for _ in range(max(1, round(timeout / READ_SECONDS))):
                if first := self._port.read(1):
                    return first + self._port.read(self._port.in_waiting)
        except PORT_ERRORS:
            self._port.close()
            self._notes = "the serial port went away. Was the cable pulled?"
            raise EOFError from None
        return b""

    def forget_flashing(self) -> None:
        """Once the image has answered, how it was flashed explains no failure."""
        self._notes = ""

    def stop(self) -> str:
        return self._notes
