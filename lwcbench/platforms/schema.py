"""The keys of a platform.toml."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import Field, model_validator

from lwcbench.platforms.boards import OpenOcdConfig
from lwcbench.platforms.debugger import DebuggerConfig
from lwcbench.platforms.kinds import Kind
from lwcbench.platforms.simulators import ModelConfig, ProcessConfig, QemuConfig, VerilatorConfig
from lwcbench.support.files import StrictModel


class ToolchainConfig(StrictModel):
    prefixes: tuple[str, ...] = Field(min_length=1)
    march: str = ""
    """Empty for the compiler's default."""
    extensions: tuple[str, ...] = ()
    """The features that join -march, in this order, for an implementation that requires them."""
    flags: tuple[str, ...] = ()
    feature_flags: dict[str, str] = Field(default_factory=dict)
    """By feature, a flag for an implementation that requires it."""
    link_flags: tuple[str, ...] = ()


class FirmwareConfig(StrictModel):
    """Paths are relative to the platform's folder."""

    architecture: str
    """A folder of hal/."""
    shared: tuple[str, ...] = ()
    """Sources from the top of hal/."""
    sources: tuple[str, ...] = ()
    linker_script: str | None = None
    """Without one, the image is a program for the toolchain's operating system."""
    counter: Literal["mcycle", "cycle", "soc"] = "mcycle"
    """What RV32 reads the time from: either CSR, or for a core with neither, sim/soc.sv."""
    machine_csrs: bool = True
    """Whether an RV32 core has mstatus, mtvec, mcause, mepc and mtval."""
    defines: dict[str, int | str] = Field(default_factory=dict)
    """Macros for the HAL's sources."""

    @property
    def macros(self) -> dict[str, int | str]:
        lacking = {} if self.machine_csrs else {"HAL_WITHOUT_MACHINE_CSRS": 1}
        counter = {} if self.counter == "mcycle" else {f"HAL_COUNTER_{self.counter.upper()}": 1}
        return {**lacking, **counter, **self.defines}


class CacheConfig(StrictModel):
    """The instruction cache."""

    bytes: int = Field(gt=0, le=1 << 24, strict=True)
    ways: int = Field(gt=0, strict=True)
    line_bytes: Literal[4, 8, 16, 32, 64]
    """Timed code is aligned to 64 bytes. With longer lines its place would change its figures."""
    miss_cycles: int | None = Field(default=None, gt=0, le=10_000, strict=True)
    """With this, the simulator models the cache. Without, it is the core's or the chip's own."""

    @model_validator(mode="after")
    def _has_whole_sets(self) -> "CacheConfig":
        sets, rest = divmod(self.bytes, self.ways * self.line_bytes)
        if rest or sets.bit_count() != 1:
            raise ValueError(
                f"bytes must be ways * line_bytes ({self.ways * self.line_bytes}) "
                f"times a power of two, and {self.bytes} is not"
            )
        return self

    @property
    def is_modelled(self) -> bool:
        return self.miss_cycles is not None

    @property
    def replaces_at_random(self) -> bool:
        """Then the misses of a call depend on all that ran before it."""
        return self.ways > 1 and not self.is_modelled

    def holds(self, code: range) -> bool:
        """Whether all of these addresses can be in it at once."""
        lines = (code.stop - 1) // self.line_bytes - code.start // self.line_bytes + 1
        sets = self.bytes // (self.ways * self.line_bytes)
        return lines <= sets * self.ways


class Platform(StrictModel):
    name: str
    folder: Path
    """Where the files that it names are."""
    description: str
    kind: Kind
    features: frozenset[str]
    test_rank: int | None = None
    """Without -p, `test` takes the lowest rank that suits a directory, and all of that rank."""
    toolchain: ToolchainConfig
    firmware: FirmwareConfig
    cache: CacheConfig | None = None
    runner: (
        VerilatorConfig | QemuConfig | ModelConfig | ProcessConfig | OpenOcdConfig | DebuggerConfig
    ) = Field(discriminator="type")

    @model_validator(mode="after")
    def _can_model_its_cache(self) -> "Platform":
        if self.cache and self.cache.is_modelled and not isinstance(self.runner, VerilatorConfig):
            raise ValueError("only a core under Verilator can have cache.miss_cycles")
        return self

    @model_validator(mode="after")
    def _has_its_counter(self) -> "Platform":
        if isinstance(self.runner, DebuggerConfig):
            counter = self.runner.counter
            needed = "cortex_m" if counter in ("dwt", "systick") else "rv32"
            if self.firmware.architecture != needed:
                raise ValueError(f"the counter {counter} is one of {needed}, which this CPU is not")
        return self

    @property
    def is_board(self) -> bool:
        return isinstance(self.runner, OpenOcdConfig | DebuggerConfig)


def custom_features(features: Iterable[str]) -> tuple[str, ...]:
    """RISC-V reserves the names that start with x for extensions of one's own."""
    return tuple(sorted(name for name in features if name.startswith("x")))
