"""What a call did under an emulator, where there is no RTL: each instruction and each access."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lwcbench.bench import Bench
from lwcbench.building.elf import section_range
from lwcbench.building.images import Image
from lwcbench.checks.bus import Bus, Watched
from lwcbench.checks.trials import Trial
from lwcbench.errors import TrapError, UnsuitedError
from lwcbench.isa.architecture import Architecture
from lwcbench.isa.emulator import DEFAULT_STACK, Emulator, IllegalInstructionError
from lwcbench.isa.machine import LongLong, Machine
from lwcbench.models.avr import AvrMachine
from lwcbench.models.emulator_log import EmulatorLog
from lwcbench.models.log import MOST_CYCLES
from lwcbench.operations import CType
from lwcbench.platforms import ModelConfig, Platform
from lwcbench.wire.target import Target

# In the caller's frame, far from the arguments.
REPORTED_DEPTH = 16
# The counts of a bare permutation travel in a Call as its two lengths.
FIELDS = {"rounds": "input_length", "times": "ad_length"}
LOGGED_BITS = 32


def can_emulate(platform: Platform, architecture: Architecture | None) -> bool:
    if _avr_chip(platform):
        return True
    kind = platform.kind
    return bool(architecture and architecture.emulation) and (kind.is_emulated or kind.is_host)


def _avr_chip(platform: Platform) -> str:
    runner = platform.runner
    return runner.core if isinstance(runner, ModelConfig) and runner.is_avr else ""


class EmulatedBus(Bus):
    """It calls the image's functions itself, with a mark of its own in every register."""

    shows_cycles = False

    def __init__(self, bench: Bench, image: Image, log: Path) -> None:
        super().__init__(bench, image, log)
        if (emulation := self.architecture.emulation) and (new := image.requires & emulation.lacks):
            raise UnsuitedError(f"Unicorn cannot run {' or '.join(sorted(new))}")
        if bench.platform.firmware.linker_script is None:
            self._use_layout_of_a_process()
        self._emulator: Machine
        self._entries: AvrMachine | EmulatorLog
        if chip := _avr_chip(bench.platform):
            self._emulator = self._entries = AvrMachine(image.elf, chip, self.stack)
        else:
            self._emulator = Emulator(image.elf, self.architecture, self.stack)
            self._emulator.map(self.arena)
            self._entries = EmulatorLog(self._emulator)
        self._first_values = {
            each.start: self._emulator.read(each.start, len(each))
            for each in self.variables
            if each
        }

    @property
    def shows_alignment(self) -> bool:
        return not self.architecture.emulation or self.architecture.emulation.shows_alignment

    def _use_layout_of_a_process(self) -> None:
        if self.uses_heap:
            raise UnsuitedError("its heap needs the system's C library, which Unicorn has not")
        self.stack = DEFAULT_STACK
        self.code, self.constants, data, bss = (
            section_range(self._image.elf, name) for name in (".text", ".rodata", ".data", ".bss")
        )
        self.variables = [
            data,
            range(bss.start, self.arena.start),
            range(self.arena.stop, bss.stop),
        ]

    def _observe(self, trial: Trial) -> Watched:
        emulator, function = self._emulator, trial.case.function
        self._prepare(trial)
        before = emulator.registers()
        try:
            returned = emulator.run(function.symbol)
        except TrapError as error:
            where = self.near(self._entries.take()[-1])
            if isinstance(error, IllegalInstructionError):
                raise UnsuitedError(f"Unicorn cannot run the instruction {where}") from None
            raise TrapError(f"an access outside the memory, {where}") from None
        entries = self._entries.take()
        if not returned and len(entries) < MOST_CYCLES:
            raise UnsuitedError(f"Unicorn stopped {self.near(entries[-1])}")
        return Watched(trial, before, emulator.registers(), entries)

    def _prepare(self, trial: Trial) -> None:
        emulator, convention = self._emulator, self.convention
        for address, data in self._first_values.items():
            emulator.write(address, data)
        emulator.clear_stack()
        marks = random.Random(0)
        for number in range(len(convention.registers)):
            bits = LOGGED_BITS if number in convention.fixed else 8 * convention.bytes_in(number)
            emulator.set_register(number, marks.getrandbits(bits))
        memory, places = trial.lay_out()
        emulator.write(self.arena.start, bytes(memory))
        call, arguments = trial.call(places), []
        for name, c_type in trial.case.function.parameters.items():
            if name == "reported":
                arguments.append(self.stack.stop - REPORTED_DEPTH)
                continue
            value = getattr(call, FIELDS.get(name, name))
            if c_type is CType.POINTER:
                value = 0 if value is None else self.arena.start + value
            arguments.append(LongLong(value) if c_type is CType.LENGTH else value)
        emulator.pass_arguments(arguments)

    @contextmanager
    def _connect(self) -> Iterator[Target]:
        with self._bench.connect(self._image) as target:
            yield target
