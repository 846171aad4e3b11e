"""The commands that store a table."""

import shutil
import subprocess

import pytest

from lwcbench.bench import Plan
from lwcbench.errors import BenchError
from lwcbench.implementations import discover
from lwcbench.records import Figure
from lwcbench.selection import select
from publish.estimates import estimate_table
from publish.host import HostTable, host_table
from tests.support.targets import bench_for

NAME = "asconhash256/opt64"


def timed(record, long, short):
    figures = [
        Figure(metric="hash", size=size, value=value, unit="ns/byte")
        for size, value in (("2048", long), ("64", short))
    ]
    return record.model_copy(update={"figures": figures})


def test_the_host_table_keeps_the_least_timings_and_the_peers_commit(tmp_path):
    (ours,) = select(discover(), [NAME])
    shutil.copytree(ours.folder, tmp_path / ours.operation / NAME)
    git = ["git", "-C", tmp_path, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    subprocess.run([*git, "init", "-q"], check=True)
    subprocess.run([*git, "commit", "-q", "--allow-empty", "-m", "Start"], check=True)
    plan = Plan(speed=False, stack=False)
    own, peer = (bench_for("host").measure(each, plan) for each in (ours, *discover([tmp_path])))

    host_table([timed(own, 5, 9), timed(own, 6, 8), timed(peer, 7, 10)]).save(tmp_path)
    pair = HostTable.load(tmp_path).rows[NAME]
    assert (pair.ours.runs, pair.ours.least) == (2, {2048: 5, 64: 8})
    assert pair.peer.least == {2048: 7, 64: 10}
    assert (
        pair.peer_commit == subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
    )

    with pytest.raises(BenchError, match="both in the pack and in another"):
        host_table([own])
    with pytest.raises(BenchError, match="has changed since"):
        host_table([own.model_copy(update={"sources_sha256": ""}), peer])


@pytest.mark.full
def test_llvm_mca_bears_out_that_scalar_code_is_faster():
    # A round has over 30 instructions, and these cores issue at most three a cycle.
    assert all(10 < row.scalar_cycles < row.neon_cycles for row in estimate_table().rows)
