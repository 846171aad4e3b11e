"""The mutation run tells a harmful change from none."""

import random
import subprocess
import sys

import pytest

from lwcbench.implementations import discover
from lwcbench.selection import select
from lwcbench.support.paths import data_root
from mutation.fates import SURVIVED, benches_for, fate
from mutation.mutants import Mutant, draw

(SMALL,) = select(discover(), ["asconhash256/rv32imac_small"])


@pytest.mark.full
def test_an_unchanged_image_survives():
    assert fate(Mutant(SMALL, offset=0, length=2, flipped=0))[0] == SURVIVED


@pytest.mark.full
def test_a_drawn_mutant_is_changed_and_caught():
    builder = benches_for(SMALL).target.builder
    mutant = next(draw(SMALL, builder.build(SMALL), builder.toolchain.objdump, random.Random(1)))
    killer, change = fate(mutant)
    before, after = change.partition(": ")[2].split(" -> ")
    assert before != after
    assert killer != SURVIVED


@pytest.mark.full
def test_the_command_gives_each_mutant_a_fate():
    command = [sys.executable, "-m", "mutation", str(SMALL), "--count", "1"]
    result = subprocess.run(command, cwd=data_root(), capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    mutant, total = result.stdout.splitlines()
    assert total == f"{mutant.split()[0]} 1"
    assert str(SMALL) in mutant
