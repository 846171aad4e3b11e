"""The modelled cycles of what an emulated Cortex-M executes."""

import ctypes
import weakref
from functools import cache

from lwcbench.building.native import SHARED_LIBRARY, build_with_unicorn
from lwcbench.isa.emulator import Emulator
from lwcbench.models.sources import CORTEX_M_METER, read_sources


class CycleMeter:
    """Needs an emulator that has run nothing: a hook misses code that is already translated."""

    def __init__(self, emulator: Emulator, core: str) -> None:
        is_m4 = {"cortex-m0plus": False, "cortex-m4": True}[core]
        self._meter = ctypes.c_void_p(_library().meter_attach(emulator.engine._uch, is_m4))
        weakref.finalize(emulator, _library().meter_free, self._meter)

    @property
    def cycles(self) -> int:
        """So far, less the refill after the last jump."""
        return int(_library().meter_cycles(self._meter))


@cache
def _library() -> ctypes.CDLL:
    path = build_with_unicorn(read_sources(CORTEX_M_METER), "meter.so", *SHARED_LIBRARY)
    library = ctypes.CDLL(str(path))
    library.meter_attach.restype = ctypes.c_void_p
    library.meter_cycles.restype = ctypes.c_uint64
    return library
