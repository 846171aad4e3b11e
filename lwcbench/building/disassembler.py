"""The instructions of a linked image, as objdump lists them."""

import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from lwcbench.errors import BenchError

LINE = re.compile(r"^([0-9a-f]+) <(.*?)> ([0-9a-f]+) *\t(.*)$", re.MULTILINE)


class Listed(NamedTuple):
    address: int
    place: str
    """The symbol before it, and the offset from that."""
    size: int
    encoding: int
    text: str
    """Without objdump's comment, and with single spaces."""


def list_instructions(
    elf: Path, objdump: str, section: str, *, canonical: bool = False
) -> list[Listed]:
    """`canonical` gives each instruction its own name and numbered registers, not aliases."""
    command = [objdump, "-dz", "--prefix-addresses", "--show-raw-insn", f"--section={section}"]
    command += ["-Mno-aliases,numeric"] if canonical else []
    listing = subprocess.run([*command, elf], capture_output=True, text=True, check=False)
    if listing.returncode:
        raise BenchError(f"objdump did not decode {section}: {listing.stderr.strip()}")
    return [
        Listed(int(address, 16), place, len(digits) // 2, int(digits, 16), _plain(text))
        for address, place, digits, text in LINE.findall(listing.stdout)
    ]


def _plain(text: str) -> str:
    return " ".join(text.partition("#")[0].split())
