"""Builds the Verilator model of a platform's core."""

from importlib import metadata
from pathlib import Path

from lwcbench.builds import Build
from lwcbench.errors import BenchError
from lwcbench.files import read_folder
from lwcbench.paths import data_root
from lwcbench.platforms import VerilatorConfig
from lwcbench.tools import ask_tool, tool_version

VERILATE = (
    *("verilator", "--cc", "--top-module", "soc", "--Mdir", "model", "-O3"),
    *("--x-assign", "fast", "--x-initial", "fast", "-Wno-fatal", "-Wno-lint", "-Wno-style"),
)
HARNESS_FILES = ("sim/harness.cpp", "sim/soc.h", "sim/soc.sv")
VERILATOR_RUNTIME = ("verilated", "verilated_dpi", "verilated_threads")


def core_package(config: VerilatorConfig) -> metadata.Distribution:
    try:
        return metadata.distribution(config.package)
    except metadata.PackageNotFoundError:
        message = f"the Python package {config.package} is not installed; run `make setup`"
        raise BenchError(message) from None


def build_simulator(config: VerilatorConfig, platform_folder: Path) -> Path:
    files = {
        **_core_files(config),
        **{name: (data_root() / name).read_bytes() for name in HARNESS_FILES},
        "core.sv": (platform_folder / config.wrapper).read_bytes(),
    }
    build = Build(files, [tool_version("verilator"), tool_version("g++")])
    design = [*(f"core/{name}" for name in config.files), "core.sv", "sim/soc.sv"]
    includes = [f"-Icore/{folder}" for folder in config.include]
    header = build.step("model/Vsoc.h", [*VERILATE, *config.flags, *includes, *design])

    # Verilator's own makefile refuses to run in a folder with a space in its path.
    runtime = Path(ask_tool("verilator", "--getenv", "VERILATOR_ROOT")) / "include"
    compiler = ["g++", "-std=gnu++17", "-O2", "-pthread", "-isystem", "model"]
    compiler += ["-isystem", str(runtime), "-isystem", str(runtime / "vltstd")]
    model = build.step("model.cpp", ["sh", "-c", "cat model/*.cpp > model.cpp"], [header])
    units = {
        "model.o": [model],
        "harness.o": ["-Wall", "-Wextra", "sim/harness.cpp"],
        **{f"{name}.o": ["-O1", str(runtime / f"{name}.cpp")] for name in VERILATOR_RUNTIME},
    }
    for output, arguments in units.items():
        build.step(output, [*compiler, "-c", *arguments, "-o", output], [model])
    build.step("simulator", [*compiler, *units, "-o", "simulator"], list(units))
    return build.run("simulators", keep=["simulator"]) / "simulator"


def _core_files(config: VerilatorConfig) -> dict[str, bytes]:
    module = config.package.replace("-", "_")
    root = Path(str(core_package(config).locate_file(module))) / "system_verilog"
    files = {f"core/{name}": (root / name).read_bytes() for name in config.files}
    for folder in config.include:
        files |= read_folder(root / folder, f"core/{folder}/")
    return files
