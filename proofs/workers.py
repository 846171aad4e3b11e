"""The processes that share a long run."""

import multiprocessing
import os
import signal
from concurrent.futures import ProcessPoolExecutor
from threading import Thread

from lwcbench.support.host_cpu import usable_cpus


def worker_pool() -> ProcessPoolExecutor:
    """Each worker is a new Python on every version, so a task cannot be defined in __main__."""
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(len(usable_cpus()), context, _tie_to_parent)


def _tie_to_parent() -> None:
    def exit_after_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    # A worker that caught Ctrl-C would go on with its next task.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=exit_after_parent, daemon=True).start()
