"""Without names, a run measures the main implementations; --all measures every one."""

import shutil

import pytest

from lwcbench import store
from lwcbench.support.paths import data_root
from tests.support.command import SCRIPT, benchmarks
from tests.support.specimens import HASH_REF, wrapped_hash

MANIFESTS = {
    "main": "",
    "minor": "headline = false",
    "wide": 'suits = ["64bit"]',
    "vector": 'requires = ["neon"]',
}


@pytest.mark.parametrize(
    ("arguments", "measured", "short"),
    [
        (["-p", "qemu-rv32"], {"main"}, True),
        (["-p", "qemu-aarch64"], {"main", "wide", "vector"}, True),
        (["-p", "qemu-rv32", "--all"], {"main", "minor", "wide"}, False),
        (["-p", "qemu-rv32", "*/minor"], {"minor"}, False),
        (["-p", "qemu-rv32", "--tree", "."], {"main", "minor", "wide"}, False),
    ],
)
def test_what_a_run_measures(tmp_path, arguments, measured, short):
    for folder in ("lwcbench", "hal", "firmware", "platforms"):
        shutil.copytree(data_root() / folder, tmp_path / folder)
    shutil.copy(SCRIPT, tmp_path)
    for name, manifest in MANIFESTS.items():
        folder = wrapped_hash(tmp_path, name).folder
        (folder / "lwcbench.toml").write_text(manifest)
    shutil.copy(HASH_REF.folder.parent / "checksumsmall", folder.parent)

    result = benchmarks(*arguments, "--nospeed", cwd=tmp_path, script=tmp_path / SCRIPT.name)
    assert result.returncode == 0, result.stderr
    assert {r.subject.implementation for r in store.load([tmp_path / "out"])} == measured
    assert ("--all measures every one" in result.stdout) == short
