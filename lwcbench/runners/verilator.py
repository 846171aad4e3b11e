"""Builds the Verilator model of a platform's core, and runs images on it."""

from collections.abc import Sequence
from pathlib import Path

from lwcbench.building.images import Image
from lwcbench.building.ninja import Build
from lwcbench.platforms import CacheConfig, VerilatorConfig
from lwcbench.runners.cores import Design, describe_core, load_design
from lwcbench.support.paths import data_root
from lwcbench.support.tools import ask_tool, find_tool, tool_version
from lwcbench.wire.runner import Runner
from lwcbench.wire.streams import ProcessStream, Stream

VERILATE = (
    *("verilator", "--cc", "--top-module", "soc", "--Mdir", "model", "-O3"),
    *("--x-assign", "fast", "--x-initial", "fast", "-Wno-fatal", "-Wno-lint", "-Wno-style"),
)
HARNESS_FILES = ("sim/harness.cpp", "sim/bus_log.h", "sim/code_memory.h", "sim/soc.h", "sim/soc.sv")
TOGGLE_FLAGS = ("--coverage-toggle", "--coverage-underscore", "--output-split-cfuncs", "2000")
VERILATOR_RUNTIME = ("verilated", "verilated_dpi", "verilated_threads")


class VerilatorRunner(Runner):
    can_trace = True

    def __init__(
        self, config: VerilatorConfig, platform_folder: Path, cache: CacheConfig | None = None
    ) -> None:
        self._config = config
        self._cache = cache if cache and cache.is_modelled else None
        self._platform_folder = platform_folder
        self._simulator: Path | None = None

    def can_watch(self) -> bool:
        simulator = self._simulator or build_simulator(self._config, self._platform_folder)
        return "bus" in ask_tool(str(simulator), "--abilities").split()

    def describe(self) -> str:
        verilator = " ".join(tool_version("verilator").split()[:2])
        find_tool("g++")
        config = self._config
        changes = ["our units"] if config.units else []
        changes += [f"{name}={value}" for name, value in config.defines.items()]
        changed = f" with {', '.join(changes)}" if changes else ""
        core = f"{describe_core(config, self._platform_folder)}{changed} under {verilator}"
        return core + self._describe_memory()

    def _describe_memory(self) -> str:
        parts = []
        if waits := self._config.wait_states:
            parts.append("1 wait state" if waits == 1 else f"{waits} wait states")
        if cache := self._cache:
            parts.append(
                f"{cache.bytes}-byte {cache.ways}-way cache, {cache.line_bytes}-byte lines, "
                f"{cache.miss_cycles}-cycle misses"
            )
        return f", on a model of the code memory ({', '.join(parts)})" if parts else ""

    def model_sources(self) -> dict[str, bytes]:
        return load_design(self._config, self._platform_folder).files | _harness()

    def prepare(self) -> None:
        self._simulator = build_simulator(self._config, self._platform_folder)

    def start(self, image: Image) -> Stream:
        return self._start(image, *self._cache_options())

    def trace(self, image: Image, file: Path) -> Stream:
        return self._start(image, *self._cache_options(), "--trace", file)

    def record_waveform(self, image: Image, file: Path) -> Stream:
        """On a model of its own, since one that can record is slower."""
        design = load_design(self._config, self._platform_folder)
        simulator = build_model(design, self._config.flags, records_waveform=True)
        options: list[str | Path] = [*self._cache_options(), "--waveform", file]
        return self._start(image, *options, simulator=simulator)

    def _cache_options(self) -> list[str]:
        if cache := self._cache:
            numbers = (cache.bytes, cache.ways, cache.line_bytes, cache.miss_cycles)
            return ["--cache", *map(str, numbers)]
        return []

    def watch(self, image: Image, code: range, log: Path) -> Stream:
        """Without the modelled cache: calls that fetch alike also miss alike, from any state."""
        return self._start(image, "--bus", log, str(code.start), str(code.stop))

    def _start(self, image: Image, *options: str | Path, simulator: Path | None = None) -> Stream:
        simulator = simulator or self._simulator
        assert simulator, "prepare comes first"
        waits = ("--wait-states", str(self._config.wait_states))
        return ProcessStream([simulator, image.binary, *waits, *options])


def build_simulator(config: VerilatorConfig, platform_folder: Path) -> Path:
    return build_model(load_design(config, platform_folder), config.flags)


def _harness() -> dict[str, bytes]:
    return {name: (data_root() / name).read_bytes() for name in HARNESS_FILES}


def build_model(
    design: Design,
    flags: Sequence[str],
    *,
    count_toggles: bool = False,
    records_waveform: bool = False,
    extra_units: Sequence[str] = (),
) -> Path:
    """`extra_units` are C++ files among the design's, for DPI functions of its own."""
    versions = [tool_version("verilator"), tool_version("g++")]
    build = Build(design.files | _harness(), versions)
    flags = [*flags, *(TOGGLE_FLAGS if count_toggles else ())]
    flags += ["--trace"] if records_waveform else []
    verilate = [*VERILATE, *flags, *design.options, *design.sources, "sim/soc.sv"]
    header = build.step("model/Vsoc.h", verilate)

    # Verilator's own makefile refuses to run in a folder with a space in its path.
    runtime = Path(ask_tool("verilator", "--getenv", "VERILATOR_ROOT")) / "include"
    compiler = ["g++", "-std=gnu++17", "-O2", "-pthread", "-isystem", "model"]
    compiler += ["-isystem", str(runtime), "-isystem", str(runtime / "vltstd")]
    libraries = list(VERILATOR_RUNTIME)
    if count_toggles:
        # Such a model is a netlist, too big to optimise.
        compiler += ["-O0", "-DVM_COVERAGE=1"]
        libraries.append("verilated_cov")
    if records_waveform:
        compiler += ["-O0", "-DVM_TRACE=1"]
        libraries.append("verilated_vcd_c")
    objects = _build_runtime(compiler, [runtime / f"{name}.cpp" for name in libraries], versions)
    build.files |= objects
    model = build.step("model.cpp", ["sh", "-c", "cat model/*.cpp > model.cpp"], [header])
    units = {
        "model.o": [model],
        "harness.o": ["-Wall", "-Wextra", "sim/harness.cpp"],
        **{f"{Path(unit).stem}.o": ["-Wall", "-Wextra", unit] for unit in extra_units},
    }
    for output, arguments in units.items():
        build.step(output, [*compiler, "-c", *arguments, "-o", output], [model])
    build.step("simulator", [*compiler, *units, *objects, "-o", "simulator"], list(units))
    return build.run("simulators", keep=["simulator"]) / "simulator"


def _build_runtime(
    compiler: Sequence[str], sources: Sequence[Path], versions: Sequence[str]
) -> dict[str, bytes]:
    """Verilator's own objects, which are the same for every core."""
    build = Build({}, versions)
    objects = [
        build.step(f"{each.stem}.o", [*compiler, "-O1", "-c", str(each), "-o", f"{each.stem}.o"])
        for each in sources
    ]
    folder = build.run("runtimes", keep=objects)
    return {name: (folder / name).read_bytes() for name in objects}
