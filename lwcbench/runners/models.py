"""Runs images on a CPU whose cycles are modelled: an AVR under simavr, or a priced Cortex-M."""

from functools import cached_property
from pathlib import Path

from lwcbench.building import native
from lwcbench.building.images import Image
from lwcbench.models.sources import AVR_PROGRAM, CORTEX_M_PROGRAM, read_sources
from lwcbench.platforms import ModelConfig
from lwcbench.support.confinement import sandbox_for_run
from lwcbench.wire.runner import Runner
from lwcbench.wire.streams import ProcessStream, Stream


class ModelRunner(Runner):
    def __init__(self, config: ModelConfig) -> None:
        self._config = config
        self.is_fast = not config.is_avr

    def describe(self) -> str:
        if self._config.is_avr:
            return f"{self._config.core} under simavr {native.simavr_version()}"
        return f"{self._config.core} priced under Unicorn {native.unicorn_package().version}"

    def model_sources(self) -> dict[str, bytes]:
        return read_sources(AVR_PROGRAM if self._config.is_avr else CORTEX_M_PROGRAM)

    def prepare(self) -> None:
        _ = self._program

    def start(self, image: Image) -> Stream:
        command = [str(self._program), self._config.core, str(image.binary)]
        return ProcessStream(command, sandbox_for_run([*command, *self._libraries]))

    @cached_property
    def _program(self) -> Path:
        build = native.build_with_simavr if self._config.is_avr else native.build_with_unicorn
        return build(self.model_sources(), "model")

    @property
    def _libraries(self) -> list[Path]:
        """Those that the program loads from outside the system's folders."""
        return [] if self._config.is_avr else [native.unicorn_library()]
