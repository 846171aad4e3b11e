"""The commands that store a table."""

import shutil
import subprocess

import pytest

from lwcbench.errors import BenchError
from lwcbench.implementations import discover
from lwcbench.racing.heats import enter, run_race
from lwcbench.racing.standings import Races
from lwcbench.selection import select
from publish.estimates import estimate_table
from publish.host import HostTable, host_table
from tests.support.targets import bench_for

NAME = "asconhash256/opt64"


def test_the_host_table_keeps_the_best_peer_and_its_commit(tmp_path):
    (ours,) = select(discover(), [NAME])
    shutil.copytree(ours.folder, tmp_path / ours.operation / NAME)
    git = ["git", "-C", tmp_path, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    subprocess.run([*git, "init", "-q"], check=True)
    subprocess.run([*git, "commit", "-q", "--allow-empty", "-m", "Start"], check=True)
    entries = [enter(each, bench_for("host")) for each in (ours, *discover([tmp_path]))]
    own, peer = sorted(run_race(entries, heats=1), key=lambda each: bool(each.subject.tree))
    slower = peer.model_copy(update={"by_length": {}})

    def table_of(*contestants):
        return host_table(Races(format=1, contestants=contestants))

    table_of(own, peer, slower).save(tmp_path)
    result = HostTable.load(tmp_path).rows[ours.primitive]
    assert [each.by_length for each in result.ours] == [own.by_length]
    assert result.best_peer.by_length == peer.by_length
    commit = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
    assert result.best_peer.commit == commit

    with pytest.raises(BenchError, match="did not race against another"):
        table_of(own)
    with pytest.raises(BenchError, match="has changed since"):
        table_of(own.model_copy(update={"sources_sha256": ""}), peer)


@pytest.mark.full
def test_llvm_mca_bears_out_that_scalar_code_is_faster():
    # A round has over 30 instructions, and these cores issue at most three a cycle.
    assert all(10 < row.scalar_cycles < row.neon_cycles for row in estimate_table().rows)
