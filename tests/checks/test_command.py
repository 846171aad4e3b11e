"""`test` as a user runs it."""

import re

import pytest

from tests.support.command import benchmarks
from tests.support.specimens import assembly_hash, bare_hash, wrapped_hash


def cells(output, name):
    heading = next(line for line in output.splitlines() if " kat " in line).split()
    row = re.search(rf"(?m)^  {name} .*", output)[0].split()
    return dict(zip(heading[1:], row[1:], strict=True))


def test_passes_our_code_and_writes_nothing(tmp_path):
    result = benchmarks("test", "asconhash256/rv32imac_small", cwd=tmp_path)
    assert result.returncode == 0
    row = cells(result.stdout, "rv32imac_small")
    assert [name for name in row if row[name] != "ok"] == ["forge", "short", "wipe", "valgrind"]
    assert result.stdout.endswith("1 passed, 0 failed, 0 skipped\n")
    assert not list(tmp_path.iterdir())


@pytest.mark.full
def test_a_failure_shows_its_input_and_spares_the_other_rows(tmp_path):
    assembly_hash(tmp_path, "hangs", "1: j 1b")
    bare_hash(tmp_path, "unbuilt", {"hash.c": "not C"})
    wrapped_hash(tmp_path, "wrong", "out[0] ^= out == in && inlen > 1;")
    result = benchmarks("test", "-p", "qemu-rv32", "--tree", tmp_path, "--timeout", "3")
    assert result.returncode == 1
    row = cells(result.stdout, "wrong")
    assert (row["ref"], row["inplace"], row["time"]) == ("ok", "FAIL", "ok")
    assert re.search(r"of 2 bytes, in place\n +input = [0-9a-f]{4}\n", result.stdout)
    assert "the target hung" in result.stdout
    assert re.search(r"FAIL \S+/unbuilt .*error", result.stdout)
    assert result.stdout.endswith("0 passed, 3 failed, 0 skipped\n")


def test_fails_if_nothing_ran():
    result = benchmarks("test", "-p", "ibex", "asconhash256/neon")
    assert result.returncode == 1
    assert "ibex lacks neon" in result.stdout
    assert "nothing ran" in result.stderr


def test_neon_code_runs_as_both_of_its_programs():
    result = benchmarks("test", "asconhash256/neon")
    assert result.returncode == 0
    assert re.findall(r"(?m)^(\S+) +kat ", result.stdout) == ["qemu-aarch64", "qemu-arm"]
