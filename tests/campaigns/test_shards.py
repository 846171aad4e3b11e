"""Shards share out a campaign's rows, and together equal one whole run."""

import re
import shutil

import pytest
from typer.testing import CliRunner

from lwcbench import store
from lwcbench.campaigns.shards import Shard, gaps, receipt_files
from lwcbench.commands.apps import commands_app, default_app
from lwcbench.errors import BenchError
from tests.support.specimens import bare_hash, wrapped_hash


def measure(tree, out, *flags):
    words = ["-p", "qemu-rv32", "--tree", tree, "--out", out, *flags]
    return CliRunner().invoke(default_app, list(map(str, words)))


def report(*folders):
    result = CliRunner().invoke(commands_app, ["report", "--format", "json", *map(str, folders)])
    assert result.exit_code == 0, result.exception
    return result


def files(folder):
    return sorted((path.name, path.read_bytes()) for path in store.record_files(folder))


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    """Three rows: whole, and in shards of two and one."""
    tree = tmp_path_factory.mktemp("tree")
    for name in "abc":
        wrapped_hash(tree, name)
    whole = measure(tree, tree / "whole")
    assert len(re.findall(r"\[\d/3\] .*: [\d.]+ instructions/byte, \d+ bytes", whole.stderr)) == 3
    for number in (1, 2):
        assert measure(tree, tree / "parts", "--shard", f"{number}/2").exit_code == 0
    return tree


def test_the_shards_together_equal_one_whole_run(tree):
    parts = sorted((tree / "parts").iterdir())
    assert [len(files(part)) for part in parts] == [2, 1]
    assert files(tree / "parts") == files(tree / "whole")
    for merged in (report(tree / "parts"), report(*parts)):
        assert (merged.stdout, merged.stderr) == (report(tree / "whole").stdout, "")


def test_a_missing_shard_is_named(tree):
    assert "missing shards: 1/2\n" in report(tree / "parts/shard-2-of-2").stderr


def test_a_shard_without_rows_counts(tree, tmp_path):
    assert measure(tree, tmp_path, "--shard", "4/4").exit_code == 0
    assert "missing shards: 1/4, 2/4, 3/4\n" in report(tree / "whole", tmp_path).stderr


def test_a_shard_of_another_campaign_fills_no_gap(tree, tmp_path):
    measure(tree, tmp_path, "--shard", "2/2", "*/a")
    first, second = gaps([tree / "parts/shard-1-of-2", tmp_path])
    assert first.endswith(": 2/2")
    assert second.endswith(": 1/2")


def test_failed_rows_and_an_unfinished_shard_are_named_until_it_runs_again(tree, tmp_path):
    bare_hash(tmp_path, "empty", {})
    assert measure(tmp_path, tmp_path / "out", "--shard", "1/1").exit_code == 1
    (gap,) = gaps([tmp_path / "out"])
    assert "these failed: asconhashv12/empty" in gap

    killed = shutil.copytree(tree / "parts", tmp_path / "killed")
    receipt = receipt_files(killed)[0]
    receipt.write_text(receipt.read_text().replace("finished = true", "finished = false"))
    assert list(gaps([killed])) == ["shard 1/2 has not finished"]
    assert not list(gaps([tree / "parts/shard-1-of-2", killed]))


@pytest.mark.parametrize("text", ["0/4", "5/4", "1/0", "2", "", "-1/4", "a/b", "1/2/3"])
def test_a_bad_share_is_refused(text):
    with pytest.raises(BenchError, match="I from 1 to N"):
        Shard.parse(text)
