"""The statistics, against their definitions."""

import math

import numpy as np
import pytest

from lwcbench.leakage.experiments import GROUP_CYCLE
from lwcbench.leakage.settings import MOST_TRACES
from lwcbench.leakage.welch import FALSE_ALARM, RANDOM, Sums, threshold


def test_running_sums_give_welchs_t():
    rng = np.random.default_rng(1)
    groups = rng.integers(RANDOM + 1, size=300).astype(np.uint8)
    power = rng.integers(33, size=(300, 7, 2), dtype=np.uint8)
    sums = Sums(power.shape[1:])
    for part in np.array_split(np.arange(300), 11):
        sums.add(groups[part], power[part])
    random = power[groups == RANDOM]
    for group, found in enumerate(sums.t()):
        fixed = power[groups == group]
        error = sum(each.var(axis=0, ddof=1) / len(each) for each in (fixed, random))
        assert found == pytest.approx(
            (fixed.mean(axis=0) - random.mean(axis=0)) / np.sqrt(error), 1e-5
        )


def test_the_sums_hold_the_most_traces_of_a_probe_whose_32_bits_all_change():
    largest_group = MOST_TRACES * GROUP_CYCLE.count(RANDOM) // len(GROUP_CYCLE) + 1
    sums = Sums((1,))
    for group in range(RANDOM + 1):
        count = largest_group if group == RANDOM else 2
        sums.add(np.full(count, group, np.uint8), np.full((count, 1), 32, np.uint8))
    assert np.isnan(sums.t()).all()


def test_equal_constants_are_no_test_and_unequal_ones_a_leak():
    groups = np.arange(15, dtype=np.uint8) % (RANDOM + 1)
    sums = Sums((2,))
    sums.add(groups, np.stack([np.full(15, 7), groups == 0], axis=1).astype(np.uint8))
    assert np.isnan(sums.t()[:, 0]).all()
    assert sums.t()[0, 1] == np.inf


@pytest.mark.parametrize("tests", [1, 10**3, 10**6])
def test_the_threshold_shares_the_false_alarms_among_the_tests(tests):
    assert tests * math.erfc(threshold(tests) / math.sqrt(2)) == pytest.approx(FALSE_ALARM)
