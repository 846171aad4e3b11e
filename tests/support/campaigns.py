"""Watching a campaign from outside."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.command import SCRIPT


def stored(tree):
    """Each record's file by its implementation, in a form that changes when it is rewritten."""
    return {
        path.name.rpartition("-")[0]: (path.stat().st_ino, path.stat().st_mtime_ns)
        for path in tree.glob("out/*/*/*.json")
    }


def wait_until(condition):
    deadline = time.monotonic() + 180
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def processes_of(tree):
    """The campaign that `started` ran on this tree, and all that descend from it."""
    found = []
    for path in Path("/proc").glob("[0-9]*/environ"):
        with suppress(OSError):
            if os.fsencode(f"CAMPAIGN_TREE={tree}") in path.read_bytes().split(b"\0"):
                found.append(int(path.parent.name))
    return found


@contextmanager
def started(tree, *arguments, **environment):
    with subprocess.Popen(
        [sys.executable, SCRIPT, "--tree", tree, "--out", tree / "out", *arguments],
        env=os.environ | environment | {"CAMPAIGN_TREE": str(tree)},
        stderr=subprocess.PIPE,
        text=True,
        # A background job inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            for number in processes_of(tree):
                with suppress(ProcessLookupError):
                    os.kill(number, signal.SIGKILL)
