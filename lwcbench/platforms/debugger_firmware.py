"""Derives the HAL and the memory map of a board from its description."""

from lwcbench.platforms.debugger import CodeIn, DebuggerConfig
from lwcbench.platforms.schema import Platform
from lwcbench.support.paths import data_root


def with_firmware(platform: Platform, config: DebuggerConfig) -> Platform:
    firmware, toolchain = platform.firmware, platform.toolchain
    folder = data_root() / "hal/debugger"
    copies_constants = firmware.architecture == "rv32" and config.code_in is CodeIn.RAM
    script = folder / ("constants_in_ram.ld" if copies_constants else "memory.ld")
    symbols = {
        "hal_code_start": config.code.start,
        "hal_code_bytes": len(config.code),
        "hal_ram_start": config.data.start,
        "hal_ram_bytes": len(config.data),
        "STACK_SIZE": config.stack_bytes,
    }
    link_flags = tuple(f"-Wl,--defsym={name}={value:#x}" for name, value in symbols.items())
    derived = {
        "sources": (*firmware.sources, str(folder / "link.c")),
        "linker_script": str(script),
        "defines": _macros(config) | firmware.defines,
    }
    return platform.model_copy(
        update={
            "firmware": firmware.model_copy(update=derived),
            "toolchain": toolchain.model_copy(
                update={"link_flags": toolchain.link_flags + link_flags}
            ),
        }
    )


def _macros(config: DebuggerConfig) -> dict[str, int | str]:
    macros: dict[str, int | str] = {
        "HAL_CLOCK_HZ": f"{config.clock_hz}u",
        "HAL_MAILBOX_BYTES": config.mailbox_bytes,
        "HAL_CSR_WRITES": "".join(f"WRITE_CSR({n},{value}u)" for n, value in config.csr_writes),
    }
    if isinstance(config.counter, int):
        return macros | {"HAL_COUNTER_CSR": config.counter}
    return macros | {f"HAL_COUNTER_{config.counter.upper()}": 1}
