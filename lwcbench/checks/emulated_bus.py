"""What a call did under an emulator, where there is no RTL: each instruction and each access."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from unicorn import UC_ERR_EXCEPTION, UC_ERR_INSN_INVALID
from unicorn.unicorn_py3.unicorn import UcError

from lwcbench.bench import Bench
from lwcbench.building.elf import symbol_addresses
from lwcbench.checks.bus import MOST_CYCLES, Bus, Watched
from lwcbench.checks.emulator import Emulator
from lwcbench.checks.trials import Trial
from lwcbench.errors import TrapError, UnsuitedError
from lwcbench.isa.conventions import Convention, InRegister
from lwcbench.isa.emulation import EMULATIONS, Emulation
from lwcbench.operations import CType
from lwcbench.platforms import Kind, Platform
from lwcbench.wire.target import Target

# The caller's frame, at the top of the stack: the arguments, and far from them the reported length.
CALLER_BYTES, REPORTED_DEPTH = 256, 16
# What the stand-in caller is. It never runs.
RETURN_SYMBOL = "firmware_main"
VECTOR_BITS = {"q": 128, "d": 64}
# The counts of a bare permutation travel in a Call as its two lengths.
FIELDS = {"rounds": "input_length", "times": "ad_length"}


def emulation_of(platform: Platform) -> Emulation | None:
    counts_instructions = platform.kind is Kind.INSTRUCTIONS
    return EMULATIONS.get(platform.firmware.architecture) if counts_instructions else None


class EmulatedBus(Bus):
    """It calls the image's functions itself, with a mark of its own in every register."""

    shows_cycles = False

    @property
    def shows_alignment(self) -> bool:
        return self._emulation.shows_alignment

    @cached_property
    def _emulation(self) -> Emulation:
        emulation = emulation_of(self._bench.platform)
        assert emulation
        return emulation

    @cached_property
    def _emulator(self) -> Emulator:
        ram = range(self.stack.start, self.arena.stop)
        return Emulator(self._emulation, self.convention, self._image.elf, ram)

    @cached_property
    def _addresses(self) -> dict[str, int]:
        return dict(symbol_addresses(self._image.elf))

    def _convention(self, bench: Bench) -> Convention:
        return self._emulation.convention or super()._convention(bench)

    def _observe(self, trial: Trial) -> Watched:
        emulator, caller = self._emulator, self._addresses[RETURN_SYMBOL] & ~1
        emulator.reset_memory()
        self._set_up_call(trial)
        before = emulator.registers()
        try:
            emulator.engine.emu_start(self._addresses[trial.case.function.symbol], caller)
        except UcError as error:
            entries = emulator.take_log()
            where = self.near(entries[-1])
            if error.errno in (UC_ERR_INSN_INVALID, UC_ERR_EXCEPTION):
                raise UnsuitedError(f"Unicorn cannot run the instruction {where}") from None
            raise TrapError(f"an access outside the memory, {where}") from None
        entries = emulator.take_log()
        if emulator.pc != caller and len(entries) < MOST_CYCLES:
            raise UnsuitedError(f"Unicorn stopped {self.near(entries[-1])}")
        return Watched(trial, before, emulator.registers(), entries)

    def _set_up_call(self, trial: Trial) -> None:
        emulator, convention, function = self._emulator, self.convention, trial.case.function
        marks = random.Random(0)
        for number, name in enumerate(convention.registers):
            bits = VECTOR_BITS.get(name[0], 8 * convention.word_bytes)
            # The log holds 32 bits of a fixed register.
            emulator.set_register(
                number, marks.getrandbits(32 if number in convention.fixed else bits)
            )
        sp = self.stack.stop - CALLER_BYTES
        emulator.set_register(convention.stack_pointer, sp)
        emulator.set_register(convention.return_address, self._addresses[RETURN_SYMBOL])

        memory, places = trial.lay_out()
        emulator.engine.mem_write(self.arena.start, bytes(memory))
        call, size = trial.call(places), convention.word_bytes
        for name, slots in convention.place(function).items():
            if name == "reported":
                value = self.stack.stop - REPORTED_DEPTH
            else:
                value = getattr(call, FIELDS.get(name, name))
                if function.parameters[name] is CType.POINTER:
                    value = 0 if value is None else self.arena.start + value
            for slot in slots:
                value, word = divmod(value, 1 << 8 * size)
                if isinstance(slot, InRegister):
                    emulator.set_register(slot.number, word)
                else:
                    emulator.engine.mem_write(sp + slot.offset, word.to_bytes(size, "little"))

    @contextmanager
    def _connect(self) -> Iterator[Target]:
        with self._bench.connect(self._image) as target:
            yield target
