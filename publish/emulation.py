"""Calls a function of a linked program under Unicorn, and counts what it executes."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import unicorn
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection
from unicorn import arm_const, riscv_const

emulator: Any = unicorn.unicorn.Uc  # which has no type annotations
MEMORY, STACK_TOP, RETURN = 0x100000, 0xF0000, 0xF8000
THUMB_IT, THUMB_WIDE = 0xBF, 0xE8  # in an instruction's second byte


@dataclass(frozen=True)
class Cpu:
    """What Unicorn needs to call a function."""

    architecture: int
    mode: int
    stack_pointer: int
    link: int
    mode_bit: int = 0
    global_pointer: int = 0


CPUS = {
    "EM_RISCV": Cpu(
        unicorn.UC_ARCH_RISCV,
        unicorn.UC_MODE_RISCV32,
        riscv_const.UC_RISCV_REG_SP,
        riscv_const.UC_RISCV_REG_RA,
        global_pointer=riscv_const.UC_RISCV_REG_GP,
    ),
    "EM_ARM": Cpu(
        unicorn.UC_ARCH_ARM,
        unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS,
        arm_const.UC_ARM_REG_SP,
        arm_const.UC_ARM_REG_LR,
        mode_bit=1,
    ),
}


@dataclass(frozen=True)
class Run:
    """Of the function's callees. Its own instructions and frame are left out."""

    instructions: int
    stack: int
    output: bytes
    """The program's array of that name, afterwards."""


class Program:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            elf = ELFFile(file)
            self.cpu = CPUS[elf["e_machine"]]
            self.segments = [(s["p_vaddr"], s.data()) for s in elf.iter_segments("PT_LOAD")]
            self.symbols = {
                each.name: (each["st_value"], each["st_size"])
                for section in elf.iter_sections()
                if isinstance(section, SymbolTableSection)
                for each in section.iter_symbols()
            }

    def _machine(self) -> Any:
        machine = emulator(self.cpu.architecture, self.cpu.mode)
        machine.mem_map(0, MEMORY)
        for address, data in self.segments:
            machine.mem_write(address, data)
        return machine

    def string(self, name: str) -> str:
        return bytes(self._machine().mem_read(*self.symbols[name])).rstrip(b"\0").decode()

    def _if_then_block(self, machine: Any, address: int) -> Iterator[int]:
        """What a Thumb `it` governs. The CPU spends a slot on each, but Unicorn skips some."""
        mask, opcode = machine.mem_read(address, 2)
        address += 2
        while self.cpu.mode_bit and opcode == THUMB_IT and mask & 15:
            yield address
            address += 4 if machine.mem_read(address + 1, 1)[0] >= THUMB_WIDE else 2
            mask <<= 1

    def run(self, name: str) -> Run:
        machine, (entry, size) = self._machine(), self.symbols[name]
        own = range(entry & ~1, (entry & ~1) + size)
        pointers: list[int] = []
        conditional: list[int] = []

        def note(_machine: object, address: int, _size: int, _data: None) -> None:
            if address in own or address in conditional:
                return
            conditional[:] = self._if_then_block(machine, address)
            pointers.extend([machine.reg_read(self.cpu.stack_pointer)] * (1 + len(conditional)))

        machine.hook_add(unicorn.UC_HOOK_CODE, note)
        machine.reg_write(self.cpu.stack_pointer, STACK_TOP)
        if self.cpu.global_pointer:
            machine.reg_write(self.cpu.global_pointer, self.symbols["__global_pointer$"][0])
        machine.reg_write(self.cpu.link, RETURN | self.cpu.mode_bit)
        machine.emu_start(entry, RETURN)
        output = machine.mem_read(*self.symbols["output"])
        return Run(len(pointers), pointers[0] - min(pointers), bytes(output))
