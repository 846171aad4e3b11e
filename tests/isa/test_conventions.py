"""Arguments are placed as GCC places them, and each platform finds its description."""

import re
import subprocess
from dataclasses import replace

import pytest

from lwcbench.building.toolchain import Toolchain
from lwcbench.isa.catalogue import ARCHITECTURES
from lwcbench.isa.conventions import InRegister, OnStack
from lwcbench.isa.rv32 import ILP32, ILP32E, RV32E, RV32I
from lwcbench.isa.rv64 import LP64
from lwcbench.operations import PERMUTE, CType, all_functions
from lwcbench.operations.aead import DECRYPT, ENCRYPT
from lwcbench.operations.cxof import CXOF
from lwcbench.operations.hash import HASH, XOF
from lwcbench.platforms import all_platforms, find_platform
from lwcbench.support.paths import data_root

IBEX = find_platform("ibex")
ABIS = {
    "-march=rv32i -mabi=ilp32": ILP32,
    "-march=rv32e -mabi=ilp32e": ILP32E,
    "-march=rv64i -mabi=lp64": LP64,
}


def compile_to_assembly(source, flags):
    command = [Toolchain(IBEX.toolchain).gcc, *flags, "-O1", "-S", "-xc", "-", "-o", "-"]
    return subprocess.check_output(command, input=source, text=True)


def constants_at_the_call(assembly):
    held = {}
    for name, first, second in re.findall(r"\t(\w+)\t(\w+),(\S+)", assembly.split("\tcall\t")[0]):
        if name == "li":
            held[first] = int(second)
        elif name == "mv":
            held[first] = held.get(second)
        elif name in ("sw", "sd"):
            held[second] = held.get(first)
    return held


@pytest.mark.parametrize("flags", ABIS)
@pytest.mark.parametrize("function", all_functions(), ids=lambda each: each.symbol)
def test_arguments_travel_as_gcc_sends_them(function, flags):
    convention, values, expected = ABIS[flags], [], {}
    for name, slots in convention.place(function).items():
        c_type, words = function.parameters[name], []
        assert len(slots) == (8 // convention.register_bytes if c_type is CType.LENGTH else 1)
        for slot in slots:
            words.append(100 + len(expected))
            stacked = isinstance(slot, OnStack)
            expected[f"{slot.offset}(sp)" if stacked else f"a{slot.number - 10}"] = words[-1]
        values.append(f"({c_type.value}){sum(word << 32 * n for n, word in enumerate(words))}")
    types = ", ".join(each.value for each in function.parameters.values())
    source = f"void callee({types}); void caller(void) {{ callee({', '.join(values)}); }}"
    held = constants_at_the_call(compile_to_assembly(source, flags.split()))
    assert {slot: held.get(slot) for slot in expected} == expected


def test_the_stack_holds_what_the_registers_cannot():
    functions = (ENCRYPT, DECRYPT, CXOF, XOF)
    assert [ILP32.stacked_bytes(each) for each in functions] == [12, 12, 4, 0]
    assert [ILP32E.stacked_bytes(each) for each in functions] == [20, 20, 12, 0]


def test_pairs_can_be_even_as_on_arm():
    aapcs = replace(ILP32, arguments=(0, 1, 2, 3), stack_alignment=8, even_pairs=True)
    registers, stack = map(InRegister, (0, 2, 3)), map(OnStack, (0, 8, 12))
    assert aapcs.slots(XOF) == [*registers, *stack]


@pytest.mark.parametrize(
    ("march", "flags", "expected"),
    [
        ("rv32imac", ("-mabi=ilp32",), RV32I),
        ("rv32gc", ("-mabi=ilp32d",), RV32I),
        ("rv32ec", ("-mabi=ilp32e",), RV32E),
        ("rv32ic", ("-mabi=ilp32e",), RV32E),
    ],
)
def test_a_platform_is_known_by_its_toolchain(march, flags, expected):
    toolchain = IBEX.toolchain.model_copy(update={"march": march, "flags": flags})
    assert Toolchain(toolchain).architecture is expected


@pytest.mark.parametrize("platform", all_platforms(), ids=lambda each: each.name)
def test_each_platform_has_its_architecture_as_a_feature(platform):
    assert Toolchain(platform.toolchain).architecture.name in platform.features


def test_each_architecture_but_that_of_the_host_has_a_platform():
    features = set().union(*(each.features for each in all_platforms()))
    assert ARCHITECTURES.keys() - features <= {"amd64"}


def test_a_pointer_can_be_wider_than_a_register():
    narrow = replace(ILP32, register_bytes=1, pointer_bytes=2, int_bytes=2, stack_alignment=1)
    sizes = [len(slots) for slots in narrow.place(HASH).values()]
    assert (sizes, narrow.stacked_bytes(HASH)) == ([2, 2, 8], 4)
    assert len(narrow.slots(PERMUTE)) == 6


@pytest.mark.parametrize(("isa", "abi", "count"), [(RV32I, 0, 12), (RV32E, 1, 2)])
def test_the_firmware_marks_each_saved_register(isa, abi, count):
    source = '#include "marks.h"\nvoid f(void); void g(void) { SET_MARKS(); f(); RELEASE_MARKS(); }'
    flags = [*list(ABIS)[abi].split(), *isa.mark_defines, f"-I{data_root() / 'firmware'}"]
    marks = re.findall(r"addi (\w+), \w+, 19 \* (\d+)", compile_to_assembly(source, flags))
    assert marks == [(f"s{n}", str(n)) for n in range(count)]


@pytest.mark.parametrize(
    ("word", "legal"),
    [
        pytest.param(0x00F787B3, True, id="add a5, a5, a5"),
        pytest.param(0x00F78833, False, id="add a6, a5, a5"),
        pytest.param(0x00F807B3, False, id="add a5, a6, a5"),
        pytest.param(0x010787B3, False, id="add a5, a5, a6"),
        pytest.param(0x01F78793, True, id="addi a5, a5, 31"),
        pytest.param(0x00F12E23, True, id="sw a5, 28(sp)"),
        pytest.param(0x01012023, False, id="sw a6, 0(sp)"),
        pytest.param(0x47FD, True, id="c.li a5, 31"),
        pytest.param(0x87C2, False, id="c.mv a5, a6"),
    ],
)
def test_rv32e_has_only_the_lower_registers(word, legal):
    def allows(architecture):
        isa = architecture.instruction_set
        return bool(isa.extensions_with(word) & isa.allowed_extensions(frozenset(), has_c=False))

    assert (allows(RV32I), allows(RV32E)) == (True, legal)
