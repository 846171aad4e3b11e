"""Runs images on a board with a HAL of its own: flash, restart, then talk over the serial port."""

from contextlib import closing, suppress
from pathlib import Path

import serial

from lwcbench.boards.access import BoardAccess
from lwcbench.boards.discovery import find_connection
from lwcbench.boards.runner import FLASH_SECONDS, BoardRunner
from lwcbench.boards.serial_port import PORT_ERRORS, SerialStream, open_port
from lwcbench.building.elf import load_address
from lwcbench.building.images import Image
from lwcbench.errors import BenchError
from lwcbench.platforms import OpenOcdConfig, Platform
from lwcbench.wire.streams import Stream

FLASH_SCRIPT = Path(__file__).with_name("flash.tcl")


class UartRunner(BoardRunner):
    def __init__(self, platform: Platform, config: OpenOcdConfig, access: BoardAccess) -> None:
        super().__init__(platform, config, access)
        self._config = config
        self._port: serial.Serial | None = None

    def start(self, image: Image) -> Stream:
        address, heading = self._config.flash_start, f"image {image.build_id}"
        if (start := load_address(image.elf)) != address:
            raise BenchError(
                f"the image is linked at {start:#x}, but {self._platform.name} is flashed from "
                f"{address:#x}. Nothing was written"
            )
        # The port is open before the reset, so nothing that the new image says can be missed.
        port = self._working_port()
        idcodes = " ".join(f"{idcode:#010x}" for idcode in self._config.idcodes)
        with closing(self.open_console()) as console:
            try:
                console.load(FLASH_SCRIPT)
                with console.share(image.binary) as file:
                    flash = f"init; lwcbench_flash {file} {address:#x} {{{idcodes}}}"
                    console.run(flash, FLASH_SECONDS)
            except BenchError as error:
                notes = self.keep_log(console, heading)
                raise self.explain(error, console, "flash the image", notes) from error
        notes = self.keep_log(console, heading)
        return SerialStream(port, self._config.boot_seconds, f"OpenOCD flashed it{notes}")

    def _connect(self) -> None:
        if self.board:
            self._uart = self.board.uart
        else:
            connection = find_connection(self._platform.name, self._config.usb, self._access)
            self._take_probe(connection.probe, connection.serial_number)
            self._uart = connection.uart
        self._working_port()

    def _working_port(self) -> serial.Serial:
        """The serial port with nothing left to read, opened anew if it has been unplugged."""
        if self._port and self._port.is_open:
            with suppress(*PORT_ERRORS):
                self._port.reset_input_buffer()
                return self._port
            self._port.close()
        self._port = open_port(self._uart, self._config)
        self._held.callback(self._port.close)
        return self._port
