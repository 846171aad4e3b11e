"""A record leaves the reports when its row fails, or anything that vouched for it changes."""

import json

import pytest
from typer.testing import CliRunner

from lwcbench import store
from lwcbench.commands.apps import commands_app, default_app
from tests.support.specimens import toy_hash, wrapped_hash

OTHER_FUNCTION = "sum = 1;"
SLOWER = 'for (unsigned i = 0; i < n; i++) __asm__ volatile("nop");'


def measure(tree, *words, out="out"):
    common = ["-p", "qemu-rv32", "--nostack", "--tree", str(tree), "--out", str(tree / out)]
    return CliRunner().invoke(default_app, [*common, *words]).exit_code


def report(*folders):
    result = CliRunner().invoke(commands_app, ["report", "--format=json", *map(str, folders)])
    names = [each["subject"]["implementation"] for each in json.loads(result.stdout or "[]")]
    return names, result.stderr


def renew_checksum(tree):
    """As `vectors` does, from ref."""
    path = tree / "crypto_hash/toy/checksumsmall"
    path.unlink(missing_ok=True)
    assert measure(tree, "toy/ref", out="scratch") == 0
    (record,) = store.load([tree / "scratch"])
    path.write_text(record.checksum + "\n")


@pytest.fixture
def tree(tmp_path):
    toy_hash(tmp_path, "ref"), toy_hash(tmp_path, "opt")
    return tmp_path


def test_a_forgotten_directory_leaves_when_the_answers_are_renewed(tree):
    renew_checksum(tree)
    assert measure(tree) == 0
    toy_hash(tree, "ref", OTHER_FUNCTION)
    renew_checksum(tree)
    names, warning = report(tree / "out")
    assert names == []
    assert "toy/opt on qemu-rv32, toy/ref on qemu-rv32" in warning
    assert measure(tree) == 1
    assert report(tree / "out") == (["ref"], "")


def test_a_row_that_was_not_measured_again_leaves_with_its_witness(tree):
    assert measure(tree) == 0
    toy_hash(tree, "ref", OTHER_FUNCTION)
    assert measure(tree, "toy/ref") == 0
    names, warning = report(tree / "out")
    assert names == ["ref"]
    assert "toy/opt on qemu-rv32" in warning
    toy_hash(tree, "ref", "/* as it was, but for this comment */")
    assert measure(tree, "toy/ref") == 0
    assert report(tree / "out") == (["opt", "ref"], "")


def test_shards_of_different_sources_do_not_merge(tree):
    assert measure(tree, "--shard=1/2") == 0
    toy_hash(tree, "ref", SLOWER), toy_hash(tree, "opt", SLOWER)
    assert measure(tree, "--shard=2/2") == 0
    for folders in ([tree / "out"], sorted((tree / "out").iterdir())):
        names, warning = report(*folders)
        assert names == ["ref"]
        assert "measured on different sources" in warning
    assert measure(tree) == 0
    assert report(tree / "out")[0] == ["opt", "ref"]


def test_a_failure_at_another_length_withdraws_the_row_and_a_misfit_does_not(tmp_path):
    wrapped_hash(tmp_path, "odd", "out[31] ^= inlen == 777;")
    assert measure(tmp_path) == 0
    assert measure(tmp_path, "--lengths=16000000") == 1
    assert report(tmp_path / "out")[0] == ["odd"]
    assert measure(tmp_path, "--lengths=777") == 1
    assert report(tmp_path / "out")[0] == []
