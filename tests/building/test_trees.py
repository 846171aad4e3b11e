"""Other people's directories load unmodified, with what real ones contain."""

import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lwcbench import store
from lwcbench.building.sources import MAX_DIRECTORY_BYTES, Sources
from lwcbench.errors import BenchError
from lwcbench.implementations import discover
from lwcbench.operations import Operation
from tests.support.command import on_tree
from tests.support.specimens import AEAD_REF, HASH_REF, bare_hash, wrapped_hash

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


def test_code_that_needs_aligned_buffers_is_measured_with_a_note(tmp_path):
    wrapped_hash(tmp_path, "words", "if (inlen > 3) (void)*(volatile const int*)in;")
    (record,) = measured(tmp_path, platform="qemu-arm")
    assert record.notes == ("it traps unless its buffers are aligned",)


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
