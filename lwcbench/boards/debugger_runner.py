"""Runs images on a board whose only link is its debugger."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from lwcbench.boards.access import BoardAccess
from lwcbench.boards.chip import Chip
from lwcbench.boards.discovery import find_probe
from lwcbench.boards.mailbox import MailboxStream
from lwcbench.boards.runner import BoardRunner
from lwcbench.building.images import Image
from lwcbench.errors import BenchError
from lwcbench.platforms import DebuggerConfig, Platform
from lwcbench.wire.streams import Stream


class DebuggerRunner(BoardRunner):
    def __init__(self, platform: Platform, config: DebuggerConfig, access: BoardAccess) -> None:
        super().__init__(platform, config, access)
        self.config = config

    def describe(self) -> str:
        return f"{super().describe()}, code in {self.config.code_in.label}"

    def start(self, image: Image) -> Stream:
        chip, heading = Chip(self.open_console(), self.config), f"image {image.build_id}"
        with self.attempt(chip, "reach the chip", heading):
            chip.attach()
            chip.identify()
        with self.attempt(chip, f"write the image to {self.config.code_in.label}", heading):
            chip.reset()
            chip.load(image)
            keep_log = partial(self.keep_log, chip.console, heading)
            return MailboxStream(chip, image, self._platform.firmware.architecture, keep_log)

    @contextmanager
    def attempt(self, chip: Chip, task: str, heading: str) -> Iterator[None]:
        """If the task fails, lets go of the chip and says why."""
        try:
            yield
        except BenchError as error:
            chip.release()
            notes = self.keep_log(chip.console, heading)
            raise self.explain(error, chip.console, task, notes) from error

    def _connect(self) -> None:
        if self._access.uart:
            raise BenchError(f"{self._platform.name} uses no serial port; choose it with --probe")
        if not self.board:
            serial_number = find_probe(self._platform.name, self.config.usb, self._access)
            self._take_probe(serial_number, serial_number)
