"""The builds of OpenOCD, and whether one can read a board's configuration."""

import subprocess
from collections.abc import Sequence
from functools import cache
from importlib import metadata
from pathlib import Path

from lwcbench.boards.console import command_line, source_command, tcl_word
from lwcbench.errors import BenchError, MissingExtraError
from lwcbench.support.tools import find_tool

PARSED = "lwcbench: parsed"
RASPBERRY_PI = (
    "this board needs Raspberry Pi's OpenOCD first on the PATH. Set-up cannot install it: "
    "take it from github.com/raspberrypi/pico-sdk-tools, or build github.com/raspberrypi/openocd"
)


def openocd_program(build: str) -> tuple[str, ...]:
    if build != "espressif":
        return (find_tool("openocd"),)
    try:
        folder = Path(str(metadata.distribution("openocd-esp32").locate_file("openocd_esp32")))
    except metadata.PackageNotFoundError:
        raise BenchError("the Python package openocd-esp32 is missing; run `make setup`") from None
    return str(folder / "bin/openocd"), "-s", str(folder / "share/openocd/scripts")


def read_command(folder: Path, name: str) -> str:
    """Reads a file of the platform's folder, or else one of OpenOCD's own."""
    path = folder / name
    return source_command(path) if path.is_file() else f"source [find {tcl_word(name)}]"


def check_configuration(build: str, commands: Sequence[str]) -> str:
    """OpenOCD's version, if it accepts the commands. It opens no probe."""
    try:
        return _parse(openocd_program(build), tuple(commands))
    except BenchError as error:
        if build == "raspberrypi":
            raise MissingExtraError(f"{RASPBERRY_PI}. Here, {error}") from error
        raise


@cache
def _parse(program: tuple[str, ...], commands: tuple[str, ...]) -> str:
    # A file that calls init would have OpenOCD write to a chip that nobody has identified.
    guard = 'rename init {}; proc init {} { error "a configuration must not call init" }'
    result = subprocess.run(
        command_line(program, [guard, *commands, f"echo {{{PARSED}}}; shutdown"]),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
    lines = result.stdout.splitlines() or ["it printed nothing"]
    if PARSED not in lines:
        reason = next((line for line in lines if "rror" in line or "Unknown" in line), lines[-1])
        raise BenchError(f"{program[0]} cannot read the board's configuration: {reason}")
    return lines[0]
