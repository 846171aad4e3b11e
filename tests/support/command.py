"""Runs benchmarks.py as a user does."""

import os
import subprocess
import sys

from lwcbench.support.paths import data_root

SCRIPT = data_root() / "benchmarks.py"


def benchmarks(*arguments, cwd=None, script=SCRIPT, **environment):
    result = subprocess.run(
        [sys.executable, script, *arguments],
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in environment.items()},
        capture_output=True,
        text=True,
        timeout=600,
        check=False,
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result


def on_tree(tree, *arguments, platform="qemu-rv32", **options):
    """Measures the tree's implementations into its folder `out`."""
    return benchmarks("-p", platform, "--tree", tree, "--out", tree / "out", *arguments, **options)
