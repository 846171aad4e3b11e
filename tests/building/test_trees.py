"""Other people's directories load unmodified, with what real ones contain."""

import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lwcbench import store
from lwcbench.bench import Bench, BuildOptions, Plan
from lwcbench.building.sources import MAX_DIRECTORY_BYTES, Sources
from lwcbench.checks.verdicts import Property
from lwcbench.errors import BenchError, BuildError, UnsuitedError
from lwcbench.implementations import discover
from lwcbench.operations import Operation
from lwcbench.platforms import find_platform
from tests.support.checking import verdicts_of
from tests.support.command import on_tree
from tests.support.specimens import AEAD_REF, HASH_REF, bare_hash, wrapped_hash
from tests.support.targets import bench_for

QUICK = ("--nospeed", "--nostack")
LIBRARY_USER = """
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "brg_endian.h"
#include "crypto_int64.h"
#include "crypto_verify_32.h"
int unused CRYPTO_ALIGN(8) = crypto_hash_BYTES;
"""


def measured(tree, *arguments, **options):
    result = on_tree(tree, *QUICK, *arguments, **options)
    assert result.returncode == 0, result.stderr
    return store.load([tree / "out"])


def test_any_depth_and_any_path(tmp_path):
    tree = tmp_path / "caf\xe9 $HOME it's"
    wrapped_hash(tree / "a b" / "Implementations", "vendor/c$1")
    (record,) = measured(tree)
    assert (record.subject.implementation, record.verified_by) == ("vendor/c$1", "checksum")


@pytest.mark.parametrize("inside", ["crypto_hash", "crypto_hash/asconhashv12/one"])
def test_the_tree_may_lie_inside_an_operation_folder(tmp_path, inside):
    folder = wrapped_hash(tmp_path, "one").folder
    assert [each.folder for each in discover([tmp_path / inside])] == [folder]


def test_equal_names_in_one_tree_keep_their_own_records(tmp_path):
    for team in ("north", "south"):
        wrapped_hash(tmp_path / team, "ref")
    assert len({record.subject.tree for record in measured(tmp_path)}) == 2


def test_links_are_followed_but_not_round_a_loop(tmp_path):
    real = wrapped_hash(tmp_path, "real").folder
    (real.with_name("alias")).symlink_to("real")
    (real / "loop").symlink_to("..")
    (farm := real.with_name("farm")).mkdir()
    for source in real.glob("*.[ch]"):
        (farm / source.name).symlink_to(f"../real/{source.name}")
    assert sorted(r.subject.implementation for r in measured(tmp_path)) == ["alias", "farm", "real"]
    (farm / "gone.c").symlink_to("nowhere.c")
    assert "is a link to nowhere.c" in on_tree(tmp_path, "*/farm").stderr


def test_harness_files_and_includes_are_not_compiled(tmp_path):
    folder = wrapped_hash(tmp_path, "nist", "out[0] ^= zero();", "int zero(void);").folder
    for name in ("lwc_crypto_hash.c", "genkat_hash.c", "rounds.inc", "._wrapper.c"):
        (folder / name).write_text("not C")
    (folder / "zero.s").write_text(".globl zero\nzero: li a0, 0\nret\n")
    (folder / "crypto_hash.h").write_text("#pragma once\n")
    api = (folder / "api.h").read_text()
    (folder / "api.h").write_text(f"#ifndef G\n#define G\n{api}#define CRYPTO_ABYTES 16\n#endif")
    assert len(measured(tmp_path)) == 1


def test_one_directory_can_be_both_an_aead_and_a_hash(tmp_path):
    folder = tmp_path / "crypto_aead_hash/both/ref"
    shutil.copytree(AEAD_REF.folder, folder)
    assert {each.operation for each in discover([tmp_path])} == {Operation.AEAD, Operation.HASH}


def test_the_c_library_and_supercops_headers_are_there(tmp_path):
    after = """
      unsigned char* copy = realloc(memcpy(malloc(32), out, 32), 64 + inlen);
      assert(crypto_verify_32(copy, out) == 0);
      assert(crypto_int64_bitmod_mask(4, 66) == -1 && crypto_uint8_shlmod(0x81, 9) == 2);
      assert(crypto_int16_nonzero_mask(256) == -1 && crypto_uint16_equal_mask(3, 3) == 0xffff);
      printf("%d", (int)crypto_int64_load(copy));
      free(copy);"""
    wrapped_hash(tmp_path, "libc", after, LIBRARY_USER)
    (record,) = measured(tmp_path)
    assert [note.split(",")[0].split(";")[0] for note in record.notes] == [
        "it uses the heap",
        "it can print",
    ]


def test_each_directory_that_cannot_run_gets_one_line(tmp_path):
    wrapped_hash(tmp_path, "asserts", "assert(inlen < 3);", LIBRARY_USER)
    wrapped_hash(tmp_path, "greedy", "*(volatile char*)malloc(1 << 30) = 0;", LIBRARY_USER)
    bare_hash(tmp_path, "avx", {"hash.c": "#include <immintrin.h>\n"})
    bare_hash(tmp_path, "thumb", {"hash.S": "eors r0, r1\n", "architectures": "armeabi\n"})
    bare_hash(tmp_path, "intel", {"hash.s": "xorl %eax, %eax\n"})
    bare_hash(tmp_path, "library", {"hash.c": "#include <openssl/sha.h>\n"})
    bare_hash(tmp_path, "crate", {"Cargo.toml": ""})
    bare_hash(tmp_path, "plus", {"hash.cpp": ""})
    bare_hash(tmp_path, "typo", {"hash.c": "int a = b;\nint c = d;\n"})
    lines = on_tree(tmp_path, *QUICK).stderr.splitlines()
    reasons = {
        "asserts": "assertion",
        "greedy": "heap",
        "avx": "immintrin.h, a header for another CPU",
        "thumb": "written for armeabi",
        "intel": "assembly for amd64",
        "library": "<openssl/sha.h>, of a library",
        "crate": "Rust",
        "plus": "is C++",
        "typo": "undeclared",
    }
    for name, reason in reasons.items():
        assert sum(f"asconhashv12/{name} " in line and reason in line for line in lines) == 1, lines


BUFFER_WORD = "if (inlen > 3) (void)*(volatile const int*)in;"
OWN_WORD = (
    'int w[2] = {0}; char* at = (char*)w + 1; __asm__("" : "+r"(at)); *(volatile int*)at = 1;'
)
BUFFER_PAIR = 'if (inlen > 7) __asm__ volatile("ldrd r2, r3, [%0]" : : "r"(in) : "r2", "r3");'
ALLOWED = "it makes misaligned accesses, which this CPU allows and `test` does not"
ALIGNED_ONLY = "it traps unless its buffers are aligned"


@pytest.mark.parametrize(
    ("platform", "statements", "notes"),
    [
        ("qemu-cortex-m4", BUFFER_WORD, (ALLOWED,)),
        ("qemu-cortex-m4", OWN_WORD, (ALLOWED,)),
        ("qemu-cortex-m4", BUFFER_PAIR, (ALIGNED_ONLY,)),
        ("qemu-cortex-m4", OWN_WORD + BUFFER_PAIR, (ALIGNED_ONLY, ALLOWED)),
        ("qemu-arm", OWN_WORD, (ALLOWED,)),
        ("qemu-aarch64", OWN_WORD, (ALLOWED,)),
    ],
    ids=["buffer", "own", "pair", "both", "arm", "aarch64"],
)
def test_misaligned_accesses_are_measured_with_a_note(tmp_path, platform, statements, notes):
    specimen = wrapped_hash(tmp_path, "words", statements)
    bench = Bench(find_platform(platform), BuildOptions())
    assert bench.measure(specimen, Plan(speed=False)).notes == notes


def test_the_command_test_keeps_the_trap_on(tmp_path):
    specimen = wrapped_hash(tmp_path, "words", BUFFER_WORD)
    verdicts = verdicts_of(specimen, Property.OFFSET, platform="qemu-cortex-m4")
    assert "misaligned access" in verdicts[Property.OFFSET].findings[0]


@pytest.mark.parametrize(
    ("platform", "file", "text", "cpu"),
    [
        ("qemu-rv32", "hash.s", ".syntax unified; .thumb; adds r0, r0; bx lr", "armeabi"),
        ("qemu-rv32", "hash.S", "ldr q1, [x2]; ret", "aarch64"),
        ("qemu-rv32", "hash.S", "addiw a0, a0, 1; ret", "riscv64"),
        ("qemu-rv32", "hash.S", "ldi r16, 1\nmovw r30, r24\neor r0, r1", "avr"),
        (
            "qemu-cortex-m0",
            "hash.S",
            ".syntax unified; bic r0, r1, r2, ror #3; rbit r0, r0",
            "a CPU",
        ),
        ("qemu-rv32", "hash.c", 'void f(void) { __asm__("ldr r0, [r1]"); }', "armeabi"),
        ("qemu-cortex-m4", "hash.S", "lw a0, 0(a1); ret", "riscv32"),
        ("qemu-aarch64", "hash.S", "push {r4, lr}; pop {r4, pc}", "armeabi"),
    ],
)
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_assembly_for_another_cpu_needs_no_marker_file(
    tmp_path, platform, file, text, cpu, compiler
):
    with pytest.raises(UnsuitedError, match=f"assembly for {cpu}"):
        Bench(find_platform(platform), BuildOptions(compiler=compiler)).builder.build(
            bare_hash(tmp_path, "other", {file: text + "\n"})
        )


@pytest.mark.parametrize(
    "text", ["lw a0, 0(a1); addd a0, a0, a0 /* as bx lr */", "addd a0, a0, a0"]
)
def test_a_mistake_in_assembly_for_this_cpu_is_a_failure(tmp_path, text):
    with pytest.raises(BuildError, match="addd"):
        bench_for("qemu-rv32").builder.build(bare_hash(tmp_path, "typo", {"hash.S": text + "\n"}))


def test_assembly_that_claims_this_cpu_is_not_skipped(tmp_path):
    files = {"hash.S": ".syntax unified; rbit r0, r0\n", "lwcbench.toml": 'requires = ["armv6m"]'}
    with pytest.raises(BuildError, match="rbit"):
        bench_for("qemu-cortex-m0").builder.build(bare_hash(tmp_path, "wide", files))


def test_assembly_gets_the_extension_that_it_needs(tmp_path):
    rotates = wrapped_hash(tmp_path, "rotates", '__asm__ volatile("rori zero, zero, 1");')
    (rotates.folder / "lwcbench.toml").unlink()
    assert measured(tmp_path)[0].notes == ("it needs zbb",)


def test_a_directory_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "table.h").open("wb") as file:
        file.truncate(MAX_DIRECTORY_BYTES + 1)
    with pytest.raises(BenchError, match="limit of 64 MiB"):
        Sources.read(tmp_path)


@given(st.binary(), st.sampled_from(["lwcbench.toml", "architectures", "api.h"]))
def test_any_bytes_in_a_file_that_we_read_give_a_result_or_an_error_that_names_it(junk, name):
    with tempfile.TemporaryDirectory() as tree:
        implementation = bare_hash(Path(tree), HASH_REF.name, {"hash.c": ""})
        (implementation.folder / name).write_bytes(junk)
        sources = Sources.read(implementation.folder)
        assert sources.to_compile() == ["hash.c"]
        assert sources.supercop_flags(Operation.HASH) == []
        assert all(cpu.strip() for cpu in sources.intended_cpus())
        try:
            assert not implementation.manifest.requires
        except BenchError as error:
            assert name in str(error)
