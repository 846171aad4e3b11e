import multiprocessing.forkserver
import os
import re
import sys
import zlib

import pytest
from hypothesis import settings

from lwcbench.support.host_cpu import usable_cpus
from lwcbench.support.paths import cache_root

pytest.register_assert_rewrite("tests.support")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# The tests start the driver hundreds of times. Container images often forbid Python to keep its
# bytecode, and each start would then compile every library again.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    sys.dont_write_bytecode = False
    sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(cache_root() / "bytecode")


@pytest.fixture(scope="session", autouse=True)
def _driver_forks():
    """It finds the driver from the current folder, so it starts before any test leaves that."""
    multiprocessing.forkserver.set_forkserver_preload(["tests.support.warm_driver"])
    multiprocessing.forkserver.ensure_running()


def pytest_xdist_auto_num_workers():
    """One more than there are CPUs, since many tests wait for a board or a timeout."""
    return len(usable_cpus()) + 1


def pytest_addoption(parser):
    parser.addoption("--shard", default="1/1", metavar="I/N", help="run the Ith of N shares")


def pytest_collection_modifyitems(config, items):
    """Shares go by a hash of each test's name, so together they hold every test once."""
    match = re.fullmatch(r"([1-9]\d*)/([1-9]\d*)", config.getoption("shard"))
    if not match or int(match[1]) > int(match[2]):
        raise pytest.UsageError("--shard takes I/N, with I from 1 to N")
    share, shares = map(int, match.groups())
    items[:] = [each for each in items if zlib.crc32(each.nodeid.encode()) % shares == share - 1]
