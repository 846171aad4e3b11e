"""A broken implementation gives a clear message and no figure, and spares the other rows."""

import os

import pytest

from lwcbench import store
from tests.support.command import benchmarks, on_tree
from tests.support.specimens import bare_hash, wrapped_aead, wrapped_hash

RECURSION = """
int descend(int depth) {
  volatile char frame[64];
  frame[0] = (char)depth;
  return depth ? descend(depth - 1) + frame[0] : 0;
}
"""


def failure(result):
    assert result.returncode == 1
    return result.stderr


def test_the_other_rows_still_run(tmp_path):
    wrapped_hash(tmp_path, "a_syntax", "not C;")
    wrapped_hash(tmp_path, "b_good")
    wrapped_hash(tmp_path, "c_wrong", "out[31] ^= 1;")
    (wrapped_hash(tmp_path, "d_manifest").folder / "lwcbench.toml").write_text("require = []")
    result = on_tree(tmp_path)
    message = failure(result)
    assert "3 of 4 implementations failed" in message
    assert f"{tmp_path}/crypto_hash/asconhashv12/a_syntax/wrapper.c:7:" in message
    assert "wrong answer: SUPERCOP's small checksum" in message
    assert "lwcbench.toml: require:" in message
    assert "b_good" in result.stdout
    assert not any(name in result.stdout for name in ("a_syntax", "c_wrong", "d_manifest"))
    assert [r.subject.implementation for r in store.load([tmp_path / "out"])] == ["b_good"]


@pytest.mark.parametrize("platform", ["ibex", "cv32e40p", "qemu-rv32"])
def test_a_trap_shows_its_cause_and_symbol(tmp_path, platform):
    wrapped_hash(tmp_path, "trap", '__asm__ volatile("culprit: nop; unimp");')
    message = failure(on_tree(tmp_path, platform=platform))
    assert "trapped during the self-test: illegal instruction" in message
    assert "(culprit+0x2)" in message


@pytest.mark.parametrize(
    ("platform", "cause"),
    [
        ("ibex", "bytes): bus fault: store to"),
        ("qemu-rv32", "(the stack has 16384 bytes): store access fault"),
        ("qemu-arm", "(the stack has 16384 bytes): data access fault"),
        ("qemu-aarch64", "(the stack has 16384 bytes): data access fault"),
        ("host", "(see `ulimit -s`): segmentation fault"),
        pytest.param("rvstar-virtual", "(the stack has 8192 bytes)", marks=pytest.mark.full),
    ],
)
def test_a_stack_overflow_is_a_fault(tmp_path, platform, cause):
    wrapped_hash(tmp_path, "deep", "descend(100000000);", RECURSION)
    message = failure(on_tree(tmp_path, platform=platform))
    assert "stack overflow" in message
    assert cause in message
    assert "(descend" in message


@pytest.mark.parametrize("platform", ["ibex", "qemu-rv32", "host"])
def test_a_wild_store_is_no_stack_overflow(tmp_path, platform):
    wrapped_hash(tmp_path, "wild", "*(volatile int*)0x00f00000 = 1;")
    message = failure(on_tree(tmp_path, platform=platform))
    assert "0x00f00000" in message
    assert "stack overflow" not in message


@pytest.mark.parametrize(("platform", "clue"), [("ibex", "(spin+0x0)"), ("qemu-rv32", "--timeout")])
@pytest.mark.full
def test_a_hang_ends_with_a_message(tmp_path, platform, clue):
    wrapped_hash(tmp_path, "hang", '__asm__ volatile("spin: j spin");')
    message = failure(on_tree(tmp_path, "--timeout", "3", platform=platform))
    assert "hung during the self-test: no answer in 3 s" in message
    assert clue in message


def test_a_stopped_counter_is_an_error(tmp_path):
    wrapped_hash(tmp_path, "frozen", '__asm__ volatile("csrwi 0x320, 1");')
    assert "the counter does not advance" in failure(on_tree(tmp_path, platform="ibex"))


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ({"encrypt": "status = 1;"}, "round 1 of the self-test: a call on valid input"),
        ({"encrypt": "*clen += 1;"}, "round 1 of the self-test: a call gave the wrong length"),
        ({"encrypt": "if ((unsigned long)c % 4 == 0) c[0] ^= 1;"}, "wrong answer"),
        ({"encrypt": "if ((unsigned long)c % 4 == 1) c[0] ^= 1;"}, "wrong answer"),
        ({"encrypt": "if (mlen == 1536) c[0] ^= 1;"}, "rejected a valid ciphertext"),
        ({"decrypt": "if (clen > 2000) m[1999] ^= 1;"}, "did not restore the message"),
        ({"decrypt": "status = 0;"}, "accepted a forgery"),
    ],
)
def test_a_wrong_answer_gives_no_figure(tmp_path, fault, complaint):
    wrapped_aead(tmp_path, "wrong", **fault)
    result = on_tree(tmp_path)
    assert complaint in failure(result)
    assert result.stdout == ""
    assert not list((tmp_path / "out").rglob("*.json"))


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({}, "no .c, .S or .s file"),
        ({"hash.c": "int misnamed;"}, "crypto_hash' not defined"),
        ({"hash.c": "int gone(void); int crypto_hash(void) { return gone(); }"}, "`gone'"),
        ({"hash.S": "rori a0, a0, 1", "lwcbench.toml": "requires = ['rv32i']"}, "extension `zbb'"),
    ],
    ids=["no source", "no entry point", "undefined symbol", "undeclared extension"],
)
def test_a_failed_build_names_its_cause(tmp_path, files, complaint):
    bare_hash(tmp_path, "unbuildable", files)
    assert complaint in failure(on_tree(tmp_path))


@pytest.mark.parametrize("breakage", ["not C;", "out[0] ^= 1;"])
def test_neither_an_old_image_nor_an_old_figure_outlives_its_source(tmp_path, breakage):
    source = wrapped_hash(tmp_path, "edited").folder / "wrapper.c"
    assert on_tree(tmp_path).returncode == 0
    wrapped_hash(tmp_path, "edited", breakage)
    os.utime(source, (0, 0))
    assert on_tree(tmp_path).returncode == 1
    assert "holds no results" in failure(benchmarks("report", tmp_path / "out"))
    assert len(list((tmp_path / "out").rglob("*.outdated"))) == 1
