"""Welch's t-test of each fixed group against the random one, from running sums."""

from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

FIXED_INPUTS = 4
RANDOM = FIXED_INPUTS
"""The groups before this one are the fixed inputs."""
FALSE_ALARM = 1e-5


def threshold(tests: int) -> float:
    """With no leak, one of so many tests goes beyond it with the probability FALSE_ALARM."""
    return -NormalDist().inv_cdf(FALSE_ALARM / (2 * max(tests, 1)))


class Sums:
    """Exact, so the order in which batches arrive does not matter."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self.counts = np.zeros(RANDOM + 1, np.int64)
        self._sums = np.zeros((RANDOM + 1, *shape), np.uint32)
        self._squares = np.zeros_like(self._sums)

    def add(self, groups: NDArray[np.uint8], power: NDArray[np.uint8]) -> None:
        for group in np.unique(groups):
            traces = power[groups == group]
            self.counts[group] += len(traces)
            self._sums[group] += traces.sum(axis=0, dtype=np.uint32)
            self._squares[group] += np.square(traces, dtype=np.uint16).sum(axis=0, dtype=np.uint32)

    def t(self) -> NDArray[np.float32]:
        """By fixed input and sample. NaN where both groups hold one and the same constant."""
        t = np.empty(self._sums[:RANDOM].shape, np.float32)
        random_mean, random_variance = self._mean_and_its_variance(RANDOM)
        for group in range(FIXED_INPUTS):
            mean, variance = self._mean_and_its_variance(group)
            with np.errstate(divide="ignore", invalid="ignore"):
                t[group] = (mean - random_mean) / np.sqrt(variance + random_variance)
        return t

    def _mean_and_its_variance(self, group: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        count, sums = int(self.counts[group]), self._sums[group]
        mean = sums / count
        return mean, (self._squares[group] - sums * mean) / (count * (count - 1))
