"""Which of this computer's CPUs the driver may use."""

import os


def usable_cpus() -> set[int]:
    """Only Linux says."""
    if hasattr(os, "sched_getaffinity"):
        return os.sched_getaffinity(0)
    return set(range(os.cpu_count() or 1))
