"""A chip behind OpenOCD: the steps from first contact to an image that is ready to run."""

import struct
from pathlib import Path

from lwcbench.boards.console import Console
from lwcbench.boards.runner import FLASH_SECONDS
from lwcbench.building.images import Image
from lwcbench.errors import BenchError, TargetError
from lwcbench.platforms import CodeIn, DebuggerConfig

SCRIPT = Path(__file__).with_name("debugger.tcl")
BYTES_PER_COMMAND = 8192
RELEASE_SECONDS = 1.5
NOTHING_ON_JTAG = (0, 0xFFFFFFFF)


def write_command(address: int, data: bytes) -> str:
    """Zeros fill the last word."""
    padded = data + bytes(-len(data) % 4)
    words = " ".join(str(word) for (word,) in struct.iter_unpack("<I", padded))
    return f"write_memory {address:#x} 32 {{{words}}}"


def bytes_of(words: str) -> bytes:
    return b"".join(int(word, 0).to_bytes(4, "little") for word in words.split())


class Chip:
    """Its methods come in the order in which they are called."""

    def __init__(self, console: Console, config: DebuggerConfig) -> None:
        self.console = console
        self.config = config
        self._is_ours = False

    def attach(self) -> None:
        self.console.load(SCRIPT)
        self.console.run("lwcbench_attach")

    def identify(self) -> int:
        """The value of the register that shows it to be the right chip."""
        expected = self.config.identity
        if expected.address is None:
            register, found = "its IDCODE", self.console.run("lwcbench_idcode")
            if int(found, 0) in NOTHING_ON_JTAG:
                raise TargetError("no chip answers on JTAG. Check the power and the wires")
        else:
            register = f"its register at {expected.address:#010x}"
            found = self.console.run(f"lwcbench_peek {expected.address:#x}")
        if found != "unreadable":
            if (value := int(found, 0)) & expected.mask == expected.value:
                self._is_ours = True
                return value
            found = f"{value:#010x}"
        raise BenchError(
            f"this is another chip: {register} is {found}, and should be {expected.value:#x} "
            f"under the mask {expected.mask:#x}. Nothing was written"
        )

    def reset(self) -> None:
        """Leaves the core halted before its first instruction."""
        assert self._is_ours, "identify comes first"
        self.console.run("lwcbench_reset")
        for address, value in self.config.writes:
            self.console.run(f"mww {address:#x} {value:#x}")

    def write_ram(self, address: int, data: bytes) -> None:
        for start in range(0, len(data), BYTES_PER_COMMAND):
            part = data[start : start + BYTES_PER_COMMAND]
            self.console.run(write_command(address + start, part))

    def check_ram(self, address: int, data: bytes) -> None:
        for start in range(0, len(data), BYTES_PER_COMMAND):
            part = data[start : start + BYTES_PER_COMMAND]
            read = f"read_memory {address + start:#x} 32 {(len(part) + 3) // 4}"
            if not bytes_of(self.console.run(read)).startswith(part):
                raise TargetError(f"the RAM from {address + start:#x} lost what was written to it")

    def load(self, image: Image) -> None:
        address = self.config.code.start
        if self.config.code_in is CodeIn.RAM:
            contents = image.binary.read_bytes()
            self.write_ram(address, contents)
            self.check_ram(address, contents)
            return
        with self.console.share(image.binary) as file:
            self.console.run(f"lwcbench_write_flash {file} {address:#x}", FLASH_SECONDS)
        self.reset()  # The flash driver has run code of its own.

    def release(self) -> None:
        """Restarts the board's program, if it was stopped."""
        try:
            if self._is_ours:
                self._is_ours = False
                self.console.run("lwcbench_release", RELEASE_SECONDS)
            else:
                self.console.run("lwcbench_let_go", RELEASE_SECONDS)
        except TargetError:
            pass  # The board is gone, which whoever used it has already met.
        finally:
            self.console.close()
