"""What earlier releases stored opens whole. The files in stored/ are as they wrote them."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from lwcbench import store
from lwcbench.campaigns import shards
from lwcbench.commands.apps import commands_app, default_app
from lwcbench.support.files import read_toml

STORED = Path(__file__).with_name("stored")


@pytest.mark.parametrize("release", ["first-release", "second-release"])
def test_every_field_of_every_record_reaches_the_report(release):
    result = CliRunner().invoke(commands_app, ["report", "--format=json", str(STORED / release)])
    printed = {each["build_id"]: each for each in json.loads(result.stdout)}
    written = [json.loads(path.read_text()) for path in (STORED / release).rglob("*.json")]
    assert len(printed) == len(written) == 2
    for fields in written:
        assert holds(printed[fields["build_id"]], fields)


def holds(whole, part):
    if isinstance(part, dict):
        return all(holds(whole[name], value) for name, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_records_keep_their_file_names():
    for path in store.record_files(STORED):
        record = store.read_record(path)
        assert path == store.record_path(path.parents[2], record.setup, record.subject)


def test_shard_receipts_open_whole():
    paths = shards.receipt_files(STORED)
    assert len(paths) == 2
    for path in paths:
        assert holds(read_toml(path, shards.Receipt).model_dump(), tomllib.loads(path.read_text()))
    assert list(shards.gaps([STORED])) == ["missing shards: 3/3"]


def test_a_new_shard_completes_an_old_campaign(tmp_path):
    out = shutil.copytree(STORED / "second-release", tmp_path / "out")
    words = ["-p", "qemu-rv32", "asconhash256/ref", "asconhash256/opt32", "--shard", "3/3"]
    assert CliRunner().invoke(default_app, [*words, "--out", str(out)]).exit_code == 0
    assert not [gap for gap in shards.gaps([out]) if "missing" in gap]
    assert len(store.load([out])) == 2
