"""What a tree's answers are checked against, and what the record then says."""

import pytest

from lwcbench import store
from lwcbench.kat.generate import compute_answers
from lwcbench.kat.text import format_kat
from tests.support.command import benchmarks, on_tree
from tests.support.specimens import HASH_REF, wrapped_hash
from tests.support.targets import running

QUICK = ("--nospeed", "--nostack")
KAT = "LWC_HASH_KAT_256.txt"
# The first vector of the published file of Ascon-Hash256.
STANDARD_DIGEST = "0b3be5850f2f6b98caf29f8fdea89b64a1fa70aa249b8f839bd53baa304d92b2"


@pytest.fixture(scope="module")
def vectors():
    messages = [{"Msg": bytes(range(length))} for length in range(20)]
    with running(HASH_REF) as target:
        digests = list(compute_answers(HASH_REF.operation, target, messages))
    return [fields | {"MD": digest} for fields, digest in zip(messages, digests, strict=True)]


def primitive_named(tree, name, after=""):
    folder = wrapped_hash(tree, "ref", after).folder.parent
    return folder.rename(folder.with_name(name))


def only_record(tree):
    result = on_tree(tree, *QUICK)
    assert result.returncode == 0, result.stderr
    (record,) = store.load([tree / "out"])
    return record


def refusal(tree):
    result = on_tree(tree, *QUICK)
    assert result.returncode == 1
    assert not list((tree / "out").rglob("*.json"))
    return result.stderr


def test_without_evidence_a_row_is_unverified_until_a_kat_file_comes(tmp_path, vectors):
    folder = primitive_named(tmp_path, "unheardof")
    assert only_record(tmp_path).verified_by == "nothing"
    assert "unverified" in benchmarks("report", tmp_path / "out").stdout
    (folder / KAT).write_text(format_kat(vectors).lower(), "utf-8-sig", newline="\r\n")
    assert only_record(tmp_path).verified_by == "kat"
    assert "unverified" not in benchmarks("report", tmp_path / "out").stdout


def test_one_wrong_vector_is_found_and_located(tmp_path, vectors):
    folder = primitive_named(tmp_path, "unheardof", "out[31] ^= inlen == 17;")
    (folder / KAT).write_text(format_kat(vectors))
    assert f"for the vector at {folder / KAT}:69" in refusal(tmp_path)


def test_a_damaged_checksum_file_is_refused(tmp_path):
    (primitive_named(tmp_path, "unheardof") / "checksumsmall").write_text("abc\n")
    assert "does not hold 64 hexadecimal digits" in refusal(tmp_path)


def test_vectors_of_v12_are_recognised_beside_the_standard(tmp_path, vectors):
    (primitive_named(tmp_path, "asconhash256") / KAT).write_text(format_kat(vectors))
    assert "holds the vectors of asconhashv12" in refusal(tmp_path)


def test_vectors_of_the_standard_are_recognised_beside_v12(tmp_path):
    standard = [{"Msg": b"", "MD": bytes.fromhex(STANDARD_DIGEST)}]
    (wrapped_hash(tmp_path, "ref").folder / KAT).write_text(format_kat(standard))
    assert "holds the vectors of asconhash256" in refusal(tmp_path)


def test_code_under_another_primitives_name_is_recognised(tmp_path):
    primitive_named(tmp_path, "asconhash256")
    assert "the code computes asconhashv12" in refusal(tmp_path)
