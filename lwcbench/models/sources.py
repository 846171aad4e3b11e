"""The files of sim/ that a model is built from."""

from pathlib import PurePath

from lwcbench.support.paths import data_root

METER = ("models/cycle_meter.h", "models/thumb_decoder.h")
CORTEX_M_PROGRAM = ("models/cortex_m_main.cpp", "models/console.h", *METER)
CORTEX_M_METER = ("models/cortex_m_meter.cpp", *METER)
AVR_PROGRAM = ("models/avr_main.cpp", "models/console.h", "models/avr_core.h")
AVR_CALLS = ("models/avr_calls.cpp", "models/avr_core.h", "bus_log.h")
EMULATOR_LOG = ("emulator_log.cpp", "bus_log.h")


def read_sources(names: tuple[str, ...]) -> dict[str, bytes]:
    return {PurePath(name).name: (data_root() / "sim" / name).read_bytes() for name in names}
