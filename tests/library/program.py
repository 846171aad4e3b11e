"""The firmware library on an emulated chip, with its calls taking and giving bytes."""

import re
from functools import cache

from lwcbench.support.paths import cache_root, data_root
from tests.support.chips import Build, builds

OK, FORGED, OUT_OF_ORDER, BAD_LENGTH, NO_RANDOMNESS, OVERLAP = range(0, -6, -1)
SDK = data_root() / "sdk"
# Between them they have each mode, rate, key length and byte order.
UNITS = ("asconaead128", "ascon80pqv12", "asconcxof128", "isapa128av20", "isapa128av20_expanded")
SHARED = ("aead", "hash", "stream", "verify", "blocks_le16", "blocks_le8", "blocks_be8")
CONTEXT_BYTES = 80

# Every kernel, and the portable C on each width of register.
KERNELS = (
    ("rv32imc", ""),
    ("rv32imc", "SMALL"),
    ("rv32imc", "FAST"),
    ("rv32imc", "PORTABLE"),
    ("rv32imc", "PORTABLE FAST"),
    ("rv32ec", ""),
    ("m0", ""),
    ("m4", ""),
    ("m4", "PORTABLE FAST"),
    ("armv7a", ""),
    ("rv64", ""),
    ("aarch64", ""),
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


class Program:
    def __init__(self, emulator):
        self.emulator = emulator
        self.read, self.write, self.put = emulator.read, emulator.write, emulator.allocate

    def __call__(self, name, *arguments):
        """Bytes go into a buffer of their own."""
        values = [self.put(each) if isinstance(each, bytes) else each for each in arguments]
        return self.emulator.call(f"lwc_{name}", *values)

    def context(self):
        return self.put(bytes(CONTEXT_BYTES))
