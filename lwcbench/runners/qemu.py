"""Runs images under QEMU, which is confined because semihosting lets an image open files."""

from lwcbench.building.images import Image
from lwcbench.platforms import QemuConfig
from lwcbench.support.confinement import sandbox_for_run
from lwcbench.support.tools import tool_version
from lwcbench.wire.runner import Runner
from lwcbench.wire.streams import ProcessStream, Stream


class QemuRunner(Runner):
    is_fast = True

    def __init__(self, config: QemuConfig) -> None:
        self._config = config

    def describe(self) -> str:
        return tool_version(self._config.program).partition(" (")[0]

    def start(self, image: Image) -> Stream:
        command = [self._config.program, *self._config.arguments, str(image.elf)]
        return ProcessStream(command, sandbox_for_run(command))
