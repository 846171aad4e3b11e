"""Runs images as confined processes of this computer."""

import sys
from functools import cached_property

from lwcbench.building.images import Image
from lwcbench.building.ninja import Build
from lwcbench.building.toolchain import Toolchain
from lwcbench.errors import BenchError
from lwcbench.isa.host import detect_cpu
from lwcbench.platforms import Kind, ProcessConfig, ToolchainConfig
from lwcbench.support.confinement import sandbox_for_run
from lwcbench.support.paths import data_root
from lwcbench.support.tools import ask_tool, tool_version
from lwcbench.wire.runner import Runner
from lwcbench.wire.streams import ProcessStream, Stream

# By the names that hal/linux/ gives them.
TIMERS = {"clock": Kind.HOST_CLOCK, "cycles": Kind.HOST_CYCLES}
PROBE_FILES = ("timer_probe.c", "linux/timer.c", "linux/timer.h")


class HostRunner(Runner):
    # Images that ran side by side would disturb each other's timings.
    parallel = False
    is_fast = True

    def __init__(self, config: ProcessConfig, toolchain: ToolchainConfig) -> None:
        self._emulator = [config.emulator] if config.emulator else []
        self._toolchain = toolchain
        self._cpu = detect_cpu()

    def kind(self, declared: Kind) -> Kind:
        return TIMERS[self._timer]

    def describe(self) -> str:
        _require_linux()
        versions = [tool_version(program).partition(" (")[0] for program in self._emulator]
        return " on ".join([*versions, self._cpu.model])

    def start(self, image: Image) -> Stream:
        command = [*self._emulator, str(image.elf), self._timer, str(self._cpu.number)]
        return ProcessStream(command, sandbox_for_run(command))

    @cached_property
    def _timer(self) -> str:
        _require_linux()
        toolchain = Toolchain(self._toolchain)
        files = {name: (data_root() / "hal" / name).read_bytes() for name in PROBE_FILES}
        build = Build(files, [toolchain.version])
        sources = [name for name in files if name.endswith(".c")]
        build.step("probe", [*toolchain.link_command(), "-Ilinux", *sources, "-o", "probe"])
        probe = build.run("probes", keep=["probe"]) / "probe"
        return ask_tool(*self._emulator, str(probe), str(self._cpu.number))


def _require_linux() -> None:
    if sys.platform != "linux":
        raise BenchError("images run as processes only on Linux")
