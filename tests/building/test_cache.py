"""A damaged entry of the cache is built again, and a whole one is not."""

import shutil

import pytest

from lwcbench.building.ninja import Build
from lwcbench.exports.sdk_adapters import sdk_implementations
from lwcbench.support.files import read_folder

PROGRAM = b"#!/bin/sh\necho whole\n"
DAMAGES = {
    "emptied": lambda path: path.write_bytes(b""),
    "changed": lambda path: path.write_bytes(PROGRAM.upper()),
    "deleted": lambda path: path.unlink(),
    "not executable": lambda path: path.chmod(0o644),
    "a folder": lambda path: (path.unlink(), path.mkdir()),
    "in a file": lambda path: (shutil.rmtree(path.parent), path.parent.touch()),
    "changed, and without its hash": lambda path: (
        path.write_bytes(b""),
        path.with_name(".sha256").unlink(),
    ),
}


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LWCBENCH_CACHE", str(tmp_path))


def built(*command):
    build = Build({"source": PROGRAM}, [])
    build.step("program", command or ["install", "source", "program"])
    return build.run("programs", keep=["program"]) / "program"


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_output_is_built_again(damage):
    DAMAGES[damage](built())
    program = built()
    assert program.read_bytes() == PROGRAM
    assert program.stat().st_mode & 0o100


def test_a_whole_one_is_kept():
    before = built().stat()
    after = built().stat()
    assert (after.st_ino, after.st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_a_tool_that_meets_a_full_disk_names_the_cache(tmp_path):
    with pytest.raises(OSError, match=f"No space left.*{tmp_path}/programs"):
        built("env", "LC_ALL=C", "cp", "source", "/dev/full")


@pytest.mark.full
def test_damaged_adapters_of_the_library_are_written_again():
    folder = sdk_implementations()[0].folder
    whole = read_folder(folder)
    (folder / "adapter.c").write_bytes(b"")
    sdk_implementations()
    assert read_folder(folder) == whole
    (folder / "library").unlink()
    sdk_implementations()
    assert (folder / "library/src").is_dir()
