"""The checks of extensions, of what a directory depends on, and under Valgrind."""

import subprocess

import pytest

from lwcbench.checks.verdicts import Property, Status
from lwcbench.isa.rv32_encodings import extensions_with
from tests.support.checking import verdicts_of
from tests.support.specimens import assembly_hash, wrapped_aead, wrapped_hash
from tests.support.targets import bench_for

ISA, STATIC, VALGRIND = Property.ISA, Property.STATIC, Property.VALGRIND
ANDN = 0x4062F2B3
THREE_REGISTERS = "add sub sra slt mul divu andn orn xnor rol ror min maxu pack packh"
THREE_REGISTERS += " sh2add clmul bset bext xperm8"
TWO_REGISTERS = "mv clz cpop sext.h zext.h rev8 orc.b brev8 zip unzip"
INSTRUCTIONS = [
    *(f"{name} t0, t1, t2" for name in THREE_REGISTERS.split()),
    *(f"{name} t0, t1" for name in TWO_REGISTERS.split()),
    *(f"{name} t0, t1, 7" for name in ("slli", "srai", "xori", "rori", "bclri", "bexti")),
    *("lhu t0, 2(t1)", "sb t0, 1(t1)", "lui t0, 5", "amoadd.w t0, t1, (t2)", "csrr t0, mcycle"),
]
MARCHES = {"m": "rv32im", "a": "rv32ia"} | {
    name: f"rv32i_{name}" for name in ("zicsr", "zba", "zbb", "zbc", "zbs", "zbkb", "zbkx")
}


def test_extensions_are_those_that_the_assembler_asks_for(tmp_path):
    toolchain = bench_for("qemu-rv32").builder.toolchain

    def assemble(text, march):
        command = [toolchain.gcc.removesuffix("gcc") + "as", f"-march={march}", "-o", "a.o"]
        if subprocess.run(
            command, input=f"{text}\n".encode(), cwd=tmp_path, capture_output=True, check=False
        ).returncode:
            return None
        subprocess.run([toolchain.objcopy, "-Obinary", "a.o", "a"], cwd=tmp_path, check=True)
        code = (tmp_path / "a").read_bytes()
        return int.from_bytes(code, "little") if len(code) == 4 else None

    for text in INSTRUCTIONS:
        if word := assemble(text, "rv32i"):
            assert extensions_with(word) == {"rv32i"}, text
            continue
        words = {name: word for name, march in MARCHES.items() if (word := assemble(text, march))}
        # Without Zbb the assembler has no zext.h, though it is one form of pack.
        expected = words.keys() | ({"zbkb"} if text.startswith("zext") else set())
        assert extensions_with(next(iter(words.values()))) == expected, text


@pytest.mark.parametrize(
    ("requires", "instructions", "words"),
    [
        ('"rv32i"', "j 1f; mul t0, t0, t0; 1:", "is in m"),
        ('"rv32i"', f".word {ANDN}", "is in zbb or zbkb"),
        ('"rv32i", "zbb"', ".insn r 0x33, 7, 4, t0, t1, t2", "is in zbkb"),
        ('"rv32i"', "j 1f; .insn r 0x0b, 0, 0, t0, t1, t2; 1:", "a custom extension"),
        ('"rv32i"', "j 1f; .insn r 0x33, 5, 6, t0, t1, t2; 1:", "no extension that"),
        ('"rv32i", "zbb"', f".word {ANDN}", None),
        ('"rv32i"', f"j 1f; .word {ANDN}; 1:", None),
    ],
)
def test_only_declared_extensions_pass(tmp_path, requires, instructions, words):
    specimen = assembly_hash(tmp_path, "specimen", instructions)
    (specimen.folder / "lwcbench.toml").write_text(f"requires = [{requires}]")
    verdict = verdicts_of(specimen, Property.BOUNDS, ISA)[ISA]
    assert verdict.status is (Status.FAILED if words else Status.PASSED)
    assert not words or words in verdict.findings[0]


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("static volatile int calls; calls++;", "4 bytes of writable globals"),
        ("void* volatile p = malloc(1); free(p);", "the heap"),
        ('puts("done");', "can print"),
    ],
)
def test_dependencies_fail_the_pack_and_are_notes_for_others(tmp_path, statement, words):
    specimen = wrapped_hash(tmp_path, "needy", statement, "#include <stdio.h>\n#include <stdlib.h>")
    for strict, status in ((False, Status.NOTE), (True, Status.FAILED)):
        verdict = verdicts_of(specimen, STATIC, strict=strict)[STATIC]
        assert (verdict.status, len(verdict.findings)) == (status, 1)
        assert words in verdict.findings[0]


def test_an_absolute_address_in_assembly_is_found(tmp_path):
    specimen = assembly_hash(tmp_path, "absolute", "lui t0, %hi(crypto_hash)")
    assert verdicts_of(specimen, STATIC)[STATIC].findings == ("it is not position-independent",)


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("if (mlen > 8 && k[0] == 7) (void)*(volatile u8*)c;", ("gcc -O0", "jump", "9 bytes")),
        ("#ifdef __clang__\nstatic volatile u8 t[256]; c[0] ^= t[k[3]];\n#endif", ("clang -O0",)),
    ],
)
def test_valgrind_finds_a_secret_branch_or_index(tmp_path, statement, words):
    specimen = wrapped_aead(tmp_path, "leaky", encrypt=f"\n{statement}\n")
    verdict = verdicts_of(specimen, VALGRIND)[VALGRIND]
    assert verdict.status is Status.NOTE
    assert all(word in verdict.findings[0] for word in words), verdict
