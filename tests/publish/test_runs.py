"""`make results` leaves exactly what the catalogue asks for, and loses nothing else."""

import pytest

from lwcbench import store
from lwcbench.bench import Bench
from lwcbench.errors import BenchError
from publish.peers import own_records
from publish.runs import Run, load_runs, renew
from tests.support.records import make_record

ARM = Run(platform="qemu-arm", names=("asconhash256/neon",))


def held(results):
    return {(r.setup.platform, r.subject.primitive): r for r in own_records(results)}


def test_it_resumes_and_keeps_only_what_is_asked_for(tmp_path, monkeypatch):
    results, staging = tmp_path / "results", tmp_path / "staging"
    store.save(results, make_record())
    table = results / "tables/cores.json"
    table.parent.mkdir()
    table.write_text("{}")
    peer = store.save(results / "peers", make_record(tree="theirs"))
    wider = Run(platform="qemu-arm", names=("asconhash*v12/neon", *ARM.names))
    renew([wider, ARM.model_copy(update={"lengths": (40,)})], (), results, staging)
    assert len(held(results)) == 3
    assert held(results)["qemu-arm", "asconhash256"].figure("hash", "40")

    monkeypatch.delattr(Bench, "measure")
    renew([ARM], (), results, staging)
    assert list(held(results)) == [("qemu-arm", "asconhash256")]
    assert not held(results)["qemu-arm", "asconhash256"].figure("hash", "40")
    assert table.exists()
    assert store.load([results / "peers"]) == [peer]


def test_what_is_kept_is_not_measured_again(tmp_path, monkeypatch):
    results = tmp_path / "results"
    renew([ARM], (), results, tmp_path / "first")
    kept = store.load([results])
    monkeypatch.delattr(Bench, "measure")
    renew([ARM], (), results, tmp_path / "second", kept)
    assert store.load([results]) == kept != []


def test_naming_a_platform_spares_the_others(tmp_path):
    other = store.save(tmp_path / "results", make_record())
    runs = [Run(platform=other.setup.platform), ARM]
    renew(runs, ["qemu-arm"], tmp_path / "results", tmp_path / "staging")
    assert other in held(tmp_path / "results").values()
    assert ("qemu-arm", "asconhash256") in held(tmp_path / "results")


@pytest.mark.parametrize(
    ("platforms", "complaint"), [(["qemu-amr"], "no run on 'qemu-amr'"), ([], "nothing matches")]
)
def test_a_failure_changes_nothing(tmp_path, platforms, complaint):
    before = store.save(tmp_path / "results", make_record())
    runs = [ARM, Run(platform="qemu-arm", names=("absent",))]
    with pytest.raises(BenchError, match=complaint):
        renew(runs, platforms, tmp_path / "results", tmp_path / "staging")
    assert store.load([tmp_path / "results"]) == [before]


def test_every_run_of_the_catalogue_has_something_to_measure():
    assert all(run.implementations() for run in load_runs())
