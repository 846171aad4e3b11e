"""Code that passes the self-test, and is wrong at a timed length, gets no figure."""

import re
import shutil
from dataclasses import replace

import pytest

from lwcbench import store
from lwcbench.bench import Plan
from lwcbench.errors import WrongAnswerError
from lwcbench.kat.checksums import BIG, compute_checksum
from lwcbench.measuring.sizes import Size
from tests.support.command import benchmarks, on_tree
from tests.support.specimens import HASH_REF, toy_hash, wrapped_aead, wrapped_hash
from tests.support.targets import bench_for, running

AGAIN = "status = real_crypto_hash(out, in, %s);"


def measure(implementation, platform="qemu-rv32", **plan):
    return bench_for(platform).measure(implementation, Plan(stack=False, **plan))


@pytest.mark.parametrize("length", ["(unsigned char)inlen", "inlen > 256 ? 256 : inlen"])
def test_a_hash_that_cuts_its_length_is_refused(tmp_path, length):
    with pytest.raises(WrongAnswerError, match=r"hash at size 1536 differs .* asconhashv12/ref"):
        measure(wrapped_hash(tmp_path, "cut", AGAIN % length))


def test_an_aead_that_cuts_its_associated_data_is_refused(tmp_path):
    cut = wrapped_aead(
        tmp_path,
        "cut",
        "status = real_crypto_aead_encrypt(c, clen, m, mlen, ad, adlen & 255, nsec, npub, k);",
        "adlen &= 255; status = DECRYPT();",
    )
    with pytest.raises(WrongAnswerError, match=r"encrypt at size 0\+1536 differs"):
        measure(cut)


@pytest.mark.parametrize("platform", ["qemu-rv32", "host", "rvstar-virtual"])
def test_a_chosen_length_is_checked(tmp_path, platform):
    odd = wrapped_hash(tmp_path, "odd", "out[31] ^= inlen == 777;")
    with pytest.raises(WrongAnswerError, match="hash at size 777 differs"):
        measure(odd, platform, speed=False, sizes=(Size(777, 0),), iterations=1)


def test_our_ref_is_found_under_another_name(tmp_path):
    copy = replace(HASH_REF, tree=tmp_path, primitive="renamed")
    shutil.copytree(HASH_REF.folder, copy.folder)
    assert measure(copy).witness == "asconhashv12/ref"


def test_an_output_that_changes_between_iterations_is_refused(tmp_path):
    moody = wrapped_hash(tmp_path, "moody", "if (inlen > 999) out[0] ^= calls++;", "char calls;")
    with pytest.raises(WrongAnswerError, match="another output when it was repeated"):
        measure(moody, iterations=2)


def test_an_unknown_primitive_must_agree_with_its_ref(tmp_path):
    toy_hash(tmp_path, "ref"), toy_hash(tmp_path, "same"), toy_hash(tmp_path, "opt", "sum = 1;")
    result = on_tree(tmp_path)
    assert result.returncode == 1
    assert "toy/opt" in result.stderr and "differs from that of toy/ref" in result.stderr
    records = store.load([tmp_path / "out"])
    assert [(r.subject.implementation, bool(r.witness)) for r in records] == [
        ("ref", False),
        ("same", True),
    ]
    assert "No other implementation confirms the timed output of: toy/ref" in result.stdout


def test_a_change_to_the_ref_puts_a_record_out_of_date(tmp_path):
    toy_hash(tmp_path, "ref")
    record = measure(same := toy_hash(tmp_path, "same"))
    assert bench_for("qemu-rv32").is_current(record, same)
    toy_hash(tmp_path, "ref", "sum = 1;")
    assert not bench_for("qemu-rv32").is_current(record, same)


def test_without_a_ref_the_odd_one_out_is_refused(tmp_path):
    odd, right, _ = (
        toy_hash(tmp_path, "a", "sum = n > 999;"),
        toy_hash(tmp_path, "b"),
        toy_hash(tmp_path, "c"),
    )
    assert measure(right).witness.startswith("toy/c")
    with pytest.raises(WrongAnswerError, match="size 1536 differs from that of toy/b"):
        measure(odd)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("if (n > 256) n = 256;", "same output for sizes 1536 and 2048"),
        ("if (n > 999) in += n / 64, n = 8;", r"hash long is -0\.\d+ instructions/byte"),
    ],
)
def test_a_lone_directory_can_still_give_itself_away(tmp_path, change, complaint):
    with pytest.raises(WrongAnswerError, match=complaint):
        measure(toy_hash(tmp_path, "ref", change))


def test_a_lone_directory_is_held_to_its_big_checksum(tmp_path):
    alone = toy_hash(tmp_path, "ref")
    (alone.folder.parent / "checksumbig").write_text("0" * 64)
    with pytest.raises(WrongAnswerError, match="big checksum"):
        measure(alone)


def test_a_ref_that_fails_the_big_checksum_refuses_nobody(tmp_path):
    toy_hash(tmp_path, "ref", "sum = n > 1999;")
    right, wrong = toy_hash(tmp_path, "right"), toy_hash(tmp_path, "wrong", "sum = n > 999;")
    with running(right) as target:
        (right.folder.parent / "checksumbig").write_text(compute_checksum(target, BIG))
    assert measure(right).witness == ""
    with pytest.raises(WrongAnswerError, match="big checksum"):
        measure(wrong)


def test_code_too_slow_for_the_big_checksum_says_so(tmp_path):
    slow = toy_hash(tmp_path, "ref", "for (volatile unsigned i = 0; i < 1500 * n; i++) {}")
    (slow.folder.parent / "checksumbig").write_text("0" * 64)
    assert measure(slow).notes == ("it is too slow for checksumbig, which was not checked",)


def test_compare_says_when_an_output_changed(tmp_path):
    for run, change in (("old", "sum = 0;"), ("new", "sum = n > 1999;")):
        toy_hash(tmp_path / "tree", "ref", change)
        benchmarks("-p", "qemu-rv32", "--tree", tmp_path / "tree", "--out", tmp_path / run)
    result = benchmarks("compare", tmp_path / "old", tmp_path / "new", "--threshold", "50")
    assert result.returncode == 1
    assert re.search(r"\| toy \| ref \(tree\) .*unverified.* \| hash 2048 \|", result.stdout)
    assert "FAILED. Rows whose output changed: 1." in result.stdout


def test_a_usual_length_that_is_chosen_too_is_timed_once(tmp_path):
    record = measure(toy_hash(tmp_path, "ref"), sizes=(Size(16, 0), Size(17, 0)))
    assert record.to_json().count('"size": "16"') == record.to_json().count('"size": "17"') == 1


def test_a_known_primitive_keeps_its_title_in_a_tree_and_a_renamed_copy_does_not(tmp_path):
    for primitive, title in ((HASH_REF.primitive, HASH_REF.manifest.title), ("renamed", "")):
        copy = replace(HASH_REF, tree=tmp_path, primitive=primitive)
        shutil.copytree(HASH_REF.folder, copy.folder, ignore=shutil.ignore_patterns("*.toml"))
        assert measure(copy, speed=False).title == title
    assert HASH_REF.manifest.title
