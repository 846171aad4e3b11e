"""The peers' records, and the README's claim about them."""

from itertools import product

import pytest

from lwcbench import store
from lwcbench.errors import BenchError
from lwcbench.records import Figure
from lwcbench.support.paths import data_root
from publish.contests import best_peer, contests
from publish.figures import by_platform
from publish.peers import SOURCES, Peers, keep, own_records
from tests.support.records import make_record

AEAD = "asconaead128"
LENGTHS = (16, 64, 1536)


def entry(name, code, cycles, tree=None, march="rv32imac", slow_at=(), **setup):
    """`slow_at` lists the metrics and lengths that take twice the cycles."""
    figures = [Figure(metric="code", value=code, unit="bytes")]
    figures.append(Figure(metric="encrypt", size="long+0", value=cycles, unit="cycles/byte"))
    for metric, length in ((m, n) for m in ("encrypt", "encrypt-cold") for n in LENGTHS):
        cost = cycles * (1 + ((metric, length) in slow_at))
        timing = {"value": cost, "unit": "cycles/byte", "samples": [cost * length]}
        figures.append(Figure(metric=metric, size=f"{length}+0", **timing))
    record = make_record(name, tree, **setup)
    subject = record.subject.model_copy(update={"primitive": AEAD})
    flags = ("-march=rv32imac", f"-march={march}")
    return record.model_copy(update={"subject": subject, "figures": tuple(figures), "flags": flags})


def outcome(*ours):
    builds = [entry("asm_rv32i", 1300, 62, "ascon-c"), entry("asm_rv32i", 1400, 61, "ascon-c")]
    found = contests(by_platform(ours), Peers({}, builds), AEAD)
    return [(each.ours.name, each.losses) for each in found]


def test_the_claim_holds_on_each_core_and_memory_with_peers():
    results = data_root() / "results"
    found = contests(by_platform(own_records(results)), Peers.load(results), AEAD)
    losses = {(each.ours.record.setup.platform, each.ours.cold): each.losses for each in found}
    uncached, cached = ("cv32e40p", "ibex", "picorv32"), ("ibex-flash", "ibex-icache", "vexriscv")
    states = [*product(uncached, [False]), *product(cached, [False, True])]
    assert losses == {state: [] for state in states}


def test_one_directory_must_beat_every_build_in_size_and_at_every_length():
    fast, small = entry("fast", 6000, 50), entry("small", 700, 80)
    rotating = entry("rotating", 900, 50, march="rv32imac_zbb")
    assert outcome(fast, small, rotating) == [
        ("small", ["long", "1536 B", "64 B", "16 B"]),
        ("small", ["1536 B", "64 B", "16 B"]),
    ]
    assert outcome(entry("tie", 1300, 60)) == [("tie", ["size"])] * 2
    assert "long" in outcome(entry("tie", 1000, 61))[0][1]
    compact = entry("compact", 1000, 60, slow_at=[("encrypt-cold", 16)])
    assert outcome(fast, small, compact) == [("compact", []), ("compact", ["16 B"])]


def test_the_best_peer_needs_no_further_extension_and_ran_on_the_same_core():
    theirs = [entry("fast", 9000, 60, "x"), entry("small", 800, 90, "x")]
    peers = Peers({}, [*theirs, entry("rotating", 700, 40, "x", "rv32imac_zbb")])
    assert best_peer(peers, entry("ours", 1, 1), "long").name == "x/fast"
    assert best_peer(peers, entry("ours", 1, 1), "code").name == "x/small"
    ours = entry("ours", 1, 1, march="rv32imac_zbb_zbkb")
    assert best_peer(peers, ours, "long").name == "x/rotating"
    other_function = make_record().model_copy(update={"checksum": "d" * 64})
    assert best_peer(peers, other_function, "long") is None
    with pytest.raises(BenchError, match="x/fast was measured on model 1, and the pack on model 2"):
        best_peer(peers, entry("ours", 1, 1, machine="model 2"), "long")


def test_a_kept_record_has_a_commit_and_no_path(tmp_path):
    (tmp_path / SOURCES).parent.mkdir()
    (tmp_path / SOURCES).write_text(f"[theirs]\nrepository = 'there'\ncommit = '{'a' * 40}'")
    ours = store.save(tmp_path, make_record())
    with pytest.raises(BenchError, match="no commit for others"):
        keep([make_record(tree="/home/theirs"), make_record(tree="/home/others")], tmp_path)
    assert store.load([tmp_path]) == [ours]
    keep([ours, make_record(tree="/home/theirs")], tmp_path)
    assert Peers.load(tmp_path).records == [make_record(tree="theirs")]
    assert own_records(tmp_path) == [ours]
