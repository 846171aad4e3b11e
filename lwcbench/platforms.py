"""Platforms, as described by platforms/<name>/platform.toml."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, model_validator

from lwcbench.errors import BenchError, suggest
from lwcbench.support.files import StrictModel, read_toml_fields, validate
from lwcbench.support.host_cpu import detect_cpu
from lwcbench.support.paths import data_root, real_path

DEFAULT_PLATFORM = "ibex"
# The keys of each table that name files, relative to the folder of the platform.toml.
PATH_KEYS = {
    "firmware": ("sources", "linker_script"),
    "runner": ("folder", "wrapper", "edits", "units", "adapter", "target"),
}


class Kind(StrEnum):
    """What a platform's counter counts. Figures of different kinds are never compared."""

    RTL_CYCLES = "rtl-cycles"
    INSTRUCTIONS = "instructions"
    SILICON_CYCLES = "silicon-cycles"
    STAND_IN = "stand-in-instructions"
    HOST_CLOCK = "host-clock"
    HOST_CYCLES = "host-cycles"

    @property
    def unit(self) -> str:
        if self.is_host:
            return "nanoseconds" if self is Kind.HOST_CLOCK else "host-cycles"
        return "instructions" if self in (Kind.INSTRUCTIONS, Kind.STAND_IN) else "cycles"

    @property
    def label(self) -> str:
        return {
            Kind.RTL_CYCLES: "RTL cycles",
            Kind.INSTRUCTIONS: "instruction count",
            Kind.SILICON_CYCLES: "silicon cycles",
            Kind.STAND_IN: "instruction count of a stand-in CPU, not the board's cycles",
            Kind.HOST_CLOCK: "host timer (a clock, in nanoseconds)",
            Kind.HOST_CYCLES: "host timer (the kernel's count of user-mode cycles)",
        }[self]

    @property
    def is_host(self) -> bool:
        """Whether an operating system shares the CPU, and disturbs some of the timings."""
        return self in (Kind.HOST_CLOCK, Kind.HOST_CYCLES)

    @property
    def repeats_exactly(self) -> bool:
        """If not, a call is warmed up and repeated."""
        return self in (Kind.RTL_CYCLES, Kind.INSTRUCTIONS)


class ToolchainConfig(StrictModel):
    prefixes: tuple[str, ...] = Field(min_length=1)
    march: str = ""
    """Empty for the compiler's default."""
    extensions: tuple[str, ...] = ()
    """The features that join -march, in this order, for an implementation that requires them."""
    flags: tuple[str, ...] = ()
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
    defines: dict[str, int] = Field(default_factory=dict)
    """Macros for the HAL's sources."""

    @property
    def macros(self) -> dict[str, int]:
        lacking = {} if self.machine_csrs else {"HAL_WITHOUT_MACHINE_CSRS": 1}
        counter = {} if self.counter == "mcycle" else {f"HAL_COUNTER_{self.counter.upper()}": 1}
        return lacking | counter | self.defines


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


class VerilatorConfig(StrictModel):
    type: Literal["verilator"]
    package: str = ""
    """The Python distribution that holds the core."""
    package_folder: str = "system_verilog"
    """Where the core is, below the package's own folder."""
    folder: str | None = None
    """A local folder that holds the core. It takes the place of a package."""
    files: tuple[str, ...]
    """These and `include` are paths in the core's folder."""
    include: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    wrapper: str
    """The platform's file that defines the module `core` for sim/soc.sv."""
    edits: str | None = None
    """The platform's list of changes to the package's files; see cores.py."""
    units: tuple[str, ...] = ()
    """The platform's own RTL, compiled first."""
    defines: dict[str, int] = Field(default_factory=dict)
    wait_states: int = Field(default=0, ge=0, le=1000, strict=True)
    """Each fetch from the ROM takes this many cycles more."""

    @model_validator(mode="after")
    def _says_where_the_core_is(self) -> "VerilatorConfig":
        if not self.package and self.folder is None:
            raise ValueError("give the core's `folder`, or the Python `package` that holds it")
        return self


class QemuConfig(StrictModel):
    type: Literal["qemu"]
    program: str
    arguments: tuple[str, ...]
    """The path of the image follows the last of them."""


class ProcessConfig(StrictModel):
    type: Literal["process"]
    emulator: str | None = None
    """Runs programs of another CPU. Without one, this computer's features join the platform's."""


class UsbConfig(StrictModel):
    """How to recognise the board's probe."""

    vendor: int
    product: int | None = None
    serial_interface: int
    """The USB interface of the probe that is the board's serial port."""


class OpenOcdConfig(StrictModel):
    type: Literal["openocd"]
    adapter: str
    target: str
    idcodes: tuple[int, ...] = Field(min_length=1)
    flash_start: int
    """Where the image starts. Nothing below is ever written."""
    baud: int = 115200
    boot_seconds: float = 5
    clock_hz: int | None = None
    """What the HAL reports when crystal and PLL work."""
    usb: UsbConfig | None = None
    virtual_chip: str | None = None
    """Set for a virtual board: the model that takes the place of adapter and serial port."""


class VirtualPlatform(StrictModel):
    """A platform.toml that borrows everything from a real board's."""

    description: str
    stands_in_for: str
    """That board's folder, relative to this one."""
    chip: str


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
    runner: VerilatorConfig | QemuConfig | ProcessConfig | OpenOcdConfig = Field(
        discriminator="type"
    )

    @model_validator(mode="after")
    def _can_model_its_cache(self) -> "Platform":
        if self.cache and self.cache.is_modelled and not isinstance(self.runner, VerilatorConfig):
            raise ValueError("only a core under Verilator can have cache.miss_cycles")
        return self

    @property
    def is_board(self) -> bool:
        return isinstance(self.runner, OpenOcdConfig)


def custom_features(features: Iterable[str]) -> tuple[str, ...]:
    """RISC-V reserves the names that start with x for extensions of one's own."""
    return tuple(sorted(name for name in features if name.startswith("x")))


def load_platform(folder: Path) -> Platform:
    path, fields = folder / "platform.toml", _read_fields(folder)
    if "stands_in_for" in fields:
        return _load_virtual(folder, validate(path, VirtualPlatform, fields))
    platform = validate(path, Platform, fields | {"name": folder.name, "folder": folder})
    native = isinstance(platform.runner, ProcessConfig) and not platform.runner.emulator
    return _with_this_cpu(platform) if native else platform


def _read_fields(folder: Path, extended_by: tuple[Path, ...] = ()) -> dict[str, Any]:
    """With `extends`, that platform's keys come first, table by table."""
    path = folder / "platform.toml"
    if not path.is_file():
        raise BenchError(f"{folder} is not a platform: it has no platform.toml")
    if folder in extended_by:
        raise BenchError(f"{path} extends itself")
    fields = read_toml_fields(path)
    if isinstance(toolchain := fields.get("toolchain"), dict) and "preset" in toolchain:
        fields["toolchain"] = _preset(path, str(toolchain.pop("preset"))) | toolchain
    if "extends" not in fields:
        return fields
    base_folder = _base_folder(path, str(fields.pop("extends")))
    base = _read_fields(base_folder, (*extended_by, folder))
    base.pop("test_rank", None)
    if "cache" in base and _models_cache(fields) and not _models_cache(base):
        raise BenchError(
            f"{path}: {base_folder.name} has a cache of its own, so it takes no cache.miss_cycles"
        )
    for name, table in base.items():
        if not isinstance(table, dict) or not isinstance(fields.get(name, {}), dict):
            continue
        for key in table.keys() & PATH_KEYS.get(name, ()):
            named = table[key]
            table[key] = (
                [str(base_folder / str(each)) for each in named]
                if isinstance(named, list)
                else str(base_folder / str(named))
            )
        fields[name] = table | fields.get(name, {})
    return base | fields


def _base_folder(path: Path, base: str) -> Path:
    """A folder, relative to the file; or else the name of one of our platforms."""
    ours = {each.parent.name: each.parent for each in _our_descriptions()}
    folder = real_path(path.parent / base)
    if "/" in base or (folder / "platform.toml").is_file():
        return folder
    if base not in ours:
        raise BenchError(
            f"{path} extends '{base}', which is neither a platform's folder nor one of "
            f"{', '.join(ours)}.{suggest(base, ours)}"
        )
    return real_path(ours[base])


def _models_cache(fields: dict[str, Any]) -> bool:
    return isinstance(table := fields.get("cache"), dict) and "miss_cycles" in table


def _preset(path: Path, name: str) -> dict[str, Any]:
    presets = read_toml_fields(data_root() / "platforms/toolchains.toml")
    if name not in presets:
        raise BenchError(
            f"{path}: there is no toolchain preset '{name}'; there are {', '.join(presets)}"
        )
    return dict(presets[name])


def _with_this_cpu(platform: Platform) -> Platform:
    cpu, toolchain = detect_cpu(), platform.toolchain
    return platform.model_copy(
        update={
            "features": platform.features | cpu.features,
            "toolchain": toolchain.model_copy(update={"flags": (*cpu.flags, *toolchain.flags)}),
        }
    )


def _load_virtual(folder: Path, virtual: VirtualPlatform) -> Platform:
    real = real_path(folder / virtual.stands_in_for)
    fields = _read_fields(real) | {"name": folder.name, "folder": real}
    board = validate(real / "platform.toml", Platform, fields)
    if not board.is_board:
        raise BenchError(f"{folder} stands in for {real}, which is not a board")
    return board.model_copy(
        update={
            "description": virtual.description,
            "kind": Kind.STAND_IN,
            "runner": board.runner.model_copy(update={"virtual_chip": virtual.chip}),
        }
    )


def _our_descriptions() -> list[Path]:
    return sorted((data_root() / "platforms").glob("*/platform.toml"))


def all_platforms() -> list[Platform]:
    return [load_platform(description.parent) for description in _our_descriptions()]


def find_platform(name: str) -> Platform:
    """By name, or by the path of its folder."""
    platforms = {platform.name: platform for platform in all_platforms()}
    if name not in platforms:
        if "/" in name or (Path(name) / "platform.toml").is_file():
            return load_platform(Path(name).resolve())
        raise BenchError(
            f"there is no platform '{name}'.{suggest(name, platforms)} "
            f"The platforms are {', '.join(platforms)}."
        )
    return platforms[name]


def emulator_of(platform: Platform) -> Platform | None:
    """A quick platform that runs the same code."""
    return next(
        (
            each
            for each in all_platforms()
            if each.kind is Kind.INSTRUCTIONS and each.toolchain.march == platform.toolchain.march
        ),
        None,
    )


@cache
def reference_platform() -> Platform:
    """Where a reference implementation computes the answers that others must give."""
    default = find_platform(DEFAULT_PLATFORM)
    return emulator_of(default) or default
