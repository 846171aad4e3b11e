"""The firmware library on an emulated chip."""

import re

from lwcbench.support.paths import data_root
from tests.support.chips import Build, builds
from tests.support.emulated import Program

OK, FORGED, OUT_OF_ORDER, BAD_LENGTH, NO_RANDOMNESS, OVERLAP, BROKEN = range(0, -7, -1)
SDK = data_root() / "sdk"
# Between them they have each mode, rate, key length and byte order.
UNITS = (
    *("asconaead128", "ascon80pqv12", "asconcxof128", "asconprfv13", "asconprfsv13"),
    *("isapa128av20", "isapa128av20_expanded"),
)
SHARED = (
    *("aead", "chunks", "hash", "mac", "stream", "verify"),
    *("blocks_le32", "blocks_le16", "blocks_le8", "blocks_be8"),
)

# Every kernel, and the portable C on each width of register.
KERNELS = (
    ("rv32imc", ""),
    ("rv32imc", "SMALL"),
    ("rv32imc", "FAST"),
    ("rv32imc", "PORTABLE"),
    ("rv32imc", "PORTABLE FAST"),
    ("rv32ec", ""),
    ("m0", ""),
    ("m0", "PORTABLE"),
    ("m4", ""),
    ("m4", "FAST"),
    ("m4", "PORTABLE FAST"),
    ("armv7a", ""),
    ("rv64", ""),
    ("aarch64", ""),
    ("aarch64", "MISALIGNED"),
    ("bmi", ""),
    ("amd64", ""),
    ("amd64", "SMALL"),
)
EVERY_BUILD = [build for kernel in KERNELS for build in builds(*kernel)]
EVERY_KERNEL = [Build(chip, "gcc", "-Os", switches) for chip, switches in KERNELS]


def public_functions():
    header = (SDK / "include/lwc_ascon.h").read_text()
    names = re.findall(r"(?:int|void) (lwc_\w+)\(", header)
    return [name for name in names if name.startswith(("lwc_ascon_", *(f"lwc_{u}" for u in UNITS)))]


def sources():
    stems = [*UNITS, *(f"ascon_{each}" for each in SHARED)]
    paths = (SDK / f"src/lwc_{stem}{ending}" for stem in stems for ending in (".c", "_asm.S"))
    return [path for path in paths if path.exists()]


def link(build, folder, *extra):
    """What makes new programs of that build."""
    new_emulator = build.link(folder, sources(), public_functions(), *extra)
    return lambda: Program(new_emulator(), "lwc_")
