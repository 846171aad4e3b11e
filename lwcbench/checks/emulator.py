"""An image's memory under Unicorn, and the log of what its code does there."""

import ctypes
import weakref
from functools import cache
from importlib import import_module
from pathlib import Path

import numpy as np
import unicorn
from elftools.elf.elffile import ELFFile
from numpy.typing import NDArray
from unicorn.unicorn_py3.unicorn import Uc  # mypy would take the untyped one for Python 2

from lwcbench.boards.virtual import build_with_unicorn
from lwcbench.checks.bus import CYCLE, MOST_CYCLES
from lwcbench.isa.conventions import Convention
from lwcbench.isa.emulation import Emulation
from lwcbench.support.paths import data_root

PAGE_BYTES = 4096
TRANSLATION_BYTES = 16 << 20
LOG_FILES = ("emulator_log.cpp", "bus_log.h")


class Emulator:
    """Registers go by their numbers in the convention."""

    def __init__(self, emulation: Emulation, convention: Convention, elf: Path, ram: range) -> None:
        names = import_module(f"unicorn.{emulation.cpu.lower()}_const")

        def register(name: str) -> int:
            return int(getattr(names, f"UC_{emulation.cpu}_REG_{name.upper()}"))

        self._registers, self._pc = [*map(register, convention.registers)], register("pc")
        self.engine = Uc(
            getattr(unicorn, f"UC_ARCH_{emulation.cpu}"),
            sum(getattr(unicorn, f"UC_MODE_{mode}") for mode in emulation.modes),
            getattr(names, f"UC_CPU_{emulation.model}"),
        )
        self.engine.ctl_set_tcg_buffer_size(TRANSLATION_BYTES)
        for name, value in emulation.controls.items():
            self.engine.reg_write(register(name), value)
        self._load(elf, ram)

        logged = [self._registers[n] for n in (convention.stack_pointer, *convention.fixed)]
        sp, gp, tp, *_ = (*logged, 0, 0)
        # Hooks in Python would be too slow for millions of instructions.
        options = (ctypes.c_size_t(MOST_CYCLES), emulation.has_thumb)
        self._log = ctypes.c_void_p(_hooks().log_attach(self.engine._uch, sp, gp, tp, *options))
        weakref.finalize(self, _hooks().log_free, self._log)

    @property
    def pc(self) -> int:
        return int(self.engine.reg_read(self._pc))

    def registers(self) -> list[int]:
        return [self.engine.reg_read(each) for each in self._registers]

    def set_register(self, number: int, value: int) -> None:
        self.engine.reg_write(self._registers[number], value)

    def take_log(self) -> NDArray[np.void]:
        entries = np.empty(_hooks().log_length(self._log), dtype=CYCLE)
        _hooks().log_take(self._log, ctypes.c_void_p(entries.ctypes.data))
        return entries

    def reset_memory(self) -> None:
        """To what start-up leaves. RAM that the image does not fill is zero."""
        for address, data in self._variables:
            self.engine.mem_write(address, data)

    def _load(self, elf: Path, ram: range) -> None:
        with elf.open("rb") as file:
            segments = [
                (each["p_vaddr"], each.data().ljust(each["p_memsz"], b"\0"))
                for each in ELFFile(file).iter_segments("PT_LOAD")
            ]
        self._variables = [(address, data) for address, data in segments if address in ram]
        rom = [(address, data) for address, data in segments if address not in ram]
        code = range(min(a for a, _ in rom), max(a + len(data) for a, data in rom))
        for region in (code, ram):
            start = region.start - region.start % PAGE_BYTES
            self.engine.mem_map(start, region.stop + -region.stop % PAGE_BYTES - start)
        for address, data in rom:
            self.engine.mem_write(address, data)


@cache
def _hooks() -> ctypes.CDLL:
    files = {name: (data_root() / "sim" / name).read_bytes() for name in LOG_FILES}
    library = ctypes.CDLL(str(build_with_unicorn(files, "emulator_log.so", "-shared", "-fPIC")))
    library.log_attach.restype = ctypes.c_void_p
    library.log_length.restype = ctypes.c_size_t
    return library
