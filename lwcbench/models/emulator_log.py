"""The log of what code does under an emulator. sim/emulator_log.cpp writes it."""

import ctypes
import weakref
from functools import cache

import numpy as np
from numpy.typing import NDArray

from lwcbench.building.native import SHARED_LIBRARY, build_with_unicorn
from lwcbench.isa.emulator import Emulator
from lwcbench.models.log import CYCLE, MOST_CYCLES
from lwcbench.models.sources import EMULATOR_LOG, read_sources


class EmulatorLog:
    """Hooks in Python would be too slow for millions of instructions."""

    def __init__(self, emulator: Emulator) -> None:
        convention = emulator.convention
        logged = [emulator.register_ids[n] for n in (convention.stack_pointer, *convention.fixed)]
        sp, gp, tp, *_ = (*logged, 0, 0)
        options = (ctypes.c_size_t(MOST_CYCLES), emulator.emulation.has_thumb)
        self._log = ctypes.c_void_p(_hooks().log_attach(emulator.engine._uch, sp, gp, tp, *options))
        weakref.finalize(emulator, _hooks().log_free, self._log)

    def take(self) -> NDArray[np.void]:
        entries = np.empty(_hooks().log_length(self._log), dtype=CYCLE)
        _hooks().log_take(self._log, ctypes.c_void_p(entries.ctypes.data))
        return entries


@cache
def _hooks() -> ctypes.CDLL:
    path = build_with_unicorn(read_sources(EMULATOR_LOG), "emulator_log.so", *SHARED_LIBRARY)
    library = ctypes.CDLL(str(path))
    library.log_attach.restype = ctypes.c_void_p
    library.log_length.restype = ctypes.c_size_t
    return library
