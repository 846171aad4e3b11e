"""The checks of extensions, of what a directory depends on, and under Valgrind."""

import subprocess

import pytest

from lwcbench.checks.verdicts import Property, Status
from lwcbench.isa.rv32 import RV32I
from lwcbench.isa.rv64 import RV64I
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
WIDE_INSTRUCTIONS = [
    *(
        f"{name} t0, t1, t2"
        for name in ["addw", "sraw", "mulw", "remuw", "rorw", "packw", "add.uw", "sh1add.uw"]
    ),
    *(f"{name} t0, t1, 7" for name in ("addiw", "slliw", "sraiw", "roriw", "slli.uw")),
    *(f"{name} t0, t1, 41" for name in ("slli", "srai", "rori", "bexti")),
    *("ld t0, 8(t1)", "lwu t0, 4(t1)", "sd t0, 8(t1)", "clzw t0, t1"),
]
EXTENSIONS = ("m", "a", "zicsr", "zba", "zbb", "zbc", "zbs", "zbkb", "zbkc", "zbkx")


@pytest.mark.parametrize(
    ("isa", "base", "instructions"),
    [
        (RV32I.instruction_set, "rv32i", INSTRUCTIONS),
        (
            RV64I.instruction_set,
            "rv64i",
            [each for each in INSTRUCTIONS if "zip" not in each] + WIDE_INSTRUCTIONS,
        ),
    ],
    ids=["rv32", "rv64"],
)
def test_extensions_are_those_that_the_assembler_asks_for(tmp_path, isa, base, instructions):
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

    for text in instructions:
        if word := assemble(text, base):
            assert isa.extensions_with(word) == {base}, text
            continue
        words = {name: word for name in EXTENSIONS if (word := assemble(text, f"{base}_{name}"))}
        # Without Zbb the assembler has no zext.h, though it is one form of pack.
        expected = words.keys() | ({"zbkb"} if text.startswith("zext") else set())
        assert isa.extensions_with(next(iter(words.values()))) == expected, text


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
    ("platform", "instructions", "words"),
    [
        ("qemu-rv32e", "j 1f; .insn 4, 0x00f78833; 1:", "is in rv32i"),  # add a6, a5, a5
        ("qemu-rv32e", "j 1f; .insn 2, 0x87c2; 1:", "is in rv32i"),  # c.mv a5, a6
        ("qemu-rv32e", "add a5, a5, a5", None),
        ("qemu-rv64", f"j 1f; .insn 4, {ANDN}; 1:", "is in zbb or zbkb"),
        ("qemu-rv64", "slli t0, t0, 41; addw t0, t0, t0", None),
    ],
)
def test_each_base_refuses_what_it_lacks(tmp_path, platform, instructions, words):
    specimen = assembly_hash(tmp_path, "specimen", instructions)
    verdict = verdicts_of(specimen, ISA, platform=platform, strict=True)[ISA]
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
