"""Runs benchmarks.py as a user does."""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

from lwcbench.support.paths import data_root

SCRIPT = data_root() / "benchmarks.py"
TIMEOUT_SECONDS = 600

FORKS = multiprocessing.get_context("forkserver")  # See warm_driver.py.


def benchmarks(*arguments, cwd=None, script=SCRIPT, **environment):
    """Another script or environment gets a new Python, since the imports may depend on it."""
    command = [os.fspath(each) for each in (script, *arguments)]
    if script == SCRIPT and not environment:
        result = _forked(command, Path(cwd or ".").absolute())
    else:
        result = subprocess.run(
            [sys.executable, *command],
            cwd=cwd,
            env=os.environ | {name: str(value) for name, value in environment.items()},
            capture_output=True,
            text=True,
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
    assert "Traceback" not in result.stderr, result.stderr
    return result


def on_tree(tree, *arguments, platform="qemu-rv32", **options):
    """Measures the tree's implementations into its folder `out`."""
    return benchmarks("-p", platform, "--tree", tree, "--out", tree / "out", *arguments, **options)


def _forked(command, cwd):
    with tempfile.TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        process = FORKS.Process(target=_run, args=(command, cwd, dict(os.environ), outputs))
        process.start()
        process.join(TIMEOUT_SECONDS)
        if process.exitcode is None:
            process.kill()
            raise subprocess.TimeoutExpired(command, TIMEOUT_SECONDS)
        return subprocess.CompletedProcess(command, process.exitcode, *map(Path.read_text, outputs))


def _run(command, cwd, environment, outputs):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    for descriptor, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    sys.argv = command
    runpy.run_path(command[0], run_name="__main__")
