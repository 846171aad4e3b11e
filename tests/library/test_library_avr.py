"""The firmware library on the smallest and the largest AVRs, under simavr."""

import subprocess

from lwcbench.models.avr import RAM, AvrMachine
from tests.library.program import OK, SDK, sources

FLAGS = "-Os -Wall -Wextra -Werror -ffunction-sections -fdata-sections -Wl,--gc-sections,-e0"
# Puts the library's code above 128 KiB, and lets a pointer to it need a trampoline.
FILLER = '.section .progmem.data, "a"\n.globl filler\nfiller: .skip 0x20000\n'


def load(folder, chip, functions, *extra):
    command = ["avr-gcc", f"-mmcu={chip}", *FLAGS.split(), "-nostartfiles", f"-I{SDK / 'include'}"]
    kept = [f"-Wl,-u,{each}" for each in functions.split()]
    subprocess.run([*command, *extra, *sources(), *kept, "-o", folder / "app"], check=True)
    return folder / "app"


def test_an_attiny85_has_room_for_an_aead_and_a_hash(tmp_path):
    names = "lwc_asconaead128_self_test lwc_asconcxof128_self_test"
    machine = AvrMachine(
        load(tmp_path, "attiny85", names), "attiny85", range(RAM + 0x60, RAM + 0x260)
    )
    machine.caller_bytes = 0
    assert "lwc_ascon_rounds" in machine.symbols
    assert [machine.call(name) for name in names.split()] == [OK, OK]


def test_it_runs_above_128_kib(tmp_path):
    (tmp_path / "filler.S").write_text(FILLER)
    units = ("asconaead128", "ascon80pqv12", "asconcxof128", "asconprfv13", "isapa128av20")
    names = [f"lwc_{unit}_self_test" for unit in units]
    program = load(tmp_path, "atmega2560", " ".join([*names, "filler"]), tmp_path / "filler.S")
    machine = AvrMachine(program, "atmega2560")
    assert machine.symbols["lwc_ascon_rounds"].address > 0x20000
    assert {machine.call(name) for name in names} == {OK}
