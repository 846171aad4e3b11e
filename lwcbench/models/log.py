"""An entry of a call's log, as sim/bus_log.h writes it."""

import numpy as np

CYCLE = np.dtype(
    [(n, "u4") for n in ("pc", "fetch", "address", "stored", "flags", "sp", "gp", "tp")]
)
BYTE_ENABLES, STORE, SPLIT, RETIRING = 0xF, 1 << 4, 1 << 5, 1 << 6
MOST_CYCLES = 1 << 24
