"""A runner turns an image into a byte stream."""

from pathlib import Path
from typing import Protocol

from lwcbench.boards.access import BoardAccess
from lwcbench.boards.runner import BoardRunner
from lwcbench.building.images import Image
from lwcbench.platforms import OpenOcdConfig, Platform, ProcessConfig, QemuConfig, VerilatorConfig
from lwcbench.runners.cores import core_package
from lwcbench.runners.host import HostRunner
from lwcbench.runners.verilator import build_simulator
from lwcbench.support.tools import find_tool, tool_version
from lwcbench.wire.streams import ProcessStream, Stream


class Runner(Protocol):
    parallel: bool
    """Whether several images can run at once."""

    def describe(self) -> str:
        """What runs the images, with versions. Raises BenchError if a part is missing."""

    def prepare(self) -> None:
        """Does the slow work that all images share."""

    def start(self, image: Image) -> Stream:
        """Raises TargetError if another try may succeed, and BenchError if not."""

    def close(self) -> None:
        """Gives up what `prepare` took. Harmless to repeat."""


class SimulatorRunner:
    """Each image gets a process of its own, which its stream ends."""

    parallel = True

    def prepare(self) -> None:
        """Most simulators come ready to run."""

    def close(self) -> None:
        """Nothing outlives a stream."""


class VerilatorRunner(SimulatorRunner):
    def __init__(self, config: VerilatorConfig, platform_folder: Path) -> None:
        self._config = config
        self._platform_folder = platform_folder
        self._simulator: Path | None = None

    def describe(self) -> str:
        verilator = " ".join(tool_version("verilator").split()[:2])
        find_tool("g++")
        config = self._config
        changes = ["our units"] if config.units else []
        changes += [f"{name}={value}" for name, value in config.defines.items()]
        changed = f" with {', '.join(changes)}" if changes else ""
        return f"{config.package} {core_package(config).version}{changed} under {verilator}"

    def prepare(self) -> None:
        self._simulator = build_simulator(self._config, self._platform_folder)

    def start(self, image: Image, trace: Path | None = None) -> Stream:
        return self._start(image, *(("--trace", trace) if trace else ()))

    def watch(self, image: Image, code: range, log: Path) -> Stream:
        """After each call into `code`, the file `log` holds what it did."""
        return self._start(image, "--bus", log, str(code.start), str(code.stop))

    def _start(self, image: Image, *options: str | Path) -> Stream:
        assert self._simulator, "prepare comes first"
        return ProcessStream([self._simulator, image.binary, *options])


class QemuRunner(SimulatorRunner):
    def __init__(self, config: QemuConfig) -> None:
        self._config = config

    def describe(self) -> str:
        return tool_version(self._config.program).partition(" (")[0]

    def start(self, image: Image) -> Stream:
        return ProcessStream([self._config.program, *self._config.arguments, image.elf])


def make_runner(platform: Platform, access: BoardAccess | None = None) -> Runner:
    match platform.runner:
        case VerilatorConfig():
            return VerilatorRunner(platform.runner, platform.folder)
        case QemuConfig():
            return QemuRunner(platform.runner)
        case ProcessConfig():
            return HostRunner(platform.runner, platform.toolchain)
        case OpenOcdConfig():
            return BoardRunner(platform, platform.runner, access or BoardAccess())
