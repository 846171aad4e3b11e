"""`make test-full SHARD=I/N`."""

import subprocess
import sys

import pytest

from lwcbench.support.paths import data_root


def collected(shard):
    listing = ["--collect-only", "--verbosity=-1"]  # -q would add to one in PYTEST_ADDOPTS
    command = [sys.executable, "-m", "pytest", *listing, "tests/nouns", "--shard"]
    result = subprocess.run([*command, shard], cwd=data_root(), capture_output=True, check=False)
    return [line for line in result.stdout.splitlines() if b"::" in line]


@pytest.mark.full
def test_the_shares_hold_every_test_once():
    first, second = collected("1/2"), collected("2/2")
    assert first
    assert second
    assert sorted(first + second) == sorted(collected("1/1"))
