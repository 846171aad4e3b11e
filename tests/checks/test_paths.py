"""Behind a cache, `time` ignores when things happen, and nothing else."""

from types import SimpleNamespace

import numpy as np
import pytest

from lwcbench.checks.secrecy import same_path
from lwcbench.models.log import CYCLE, RETIRING, STORE

BUS = SimpleNamespace(near=lambda cycle: f"near {cycle['pc']}")
STALL, FIRST, LOAD = (4, 0, 0), (4, 0, RETIRING), (8, 64, RETIRING | 0b0001)


def call(*cycles):
    rows = [(pc, 0, address, 0, flags, 0, 0, 0) for pc, address, flags in cycles]
    return SimpleNamespace(cycles=np.array(rows, dtype=CYCLE))


@pytest.mark.parametrize(
    ("other", "difference"),
    [
        ([STALL, FIRST, STALL, (8, 64, 0b0001), (8, 0, RETIRING)], None),
        ([FIRST, (12, 64, RETIRING | 0b0001)], "other instructions, near 8"),
        ([FIRST, LOAD, FIRST], "3 instructions, not 2"),
        ([FIRST, (8, 68, RETIRING | 0b0001)], "other addresses, near 8"),
        ([FIRST, (8, 64, RETIRING | 0b0010)], "other addresses, near 8"),
        ([FIRST, (8, 64, RETIRING | STORE | 0b0001)], "other addresses, near 8"),
        ([FIRST, (8, 0, RETIRING)], "0 addresses, not 1"),
    ],
)
def test_only_stalls_make_no_difference(other, difference):
    assert same_path(BUS, call(FIRST, LOAD), call(*other)) == difference
