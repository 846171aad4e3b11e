import os

import pytest

from lwcbench import store
from lwcbench.errors import BenchError
from lwcbench.store.folders import withdraw
from lwcbench.support.paths import data_root
from tests.support.records import make_record


def test_records_that_differ_in_set_up_or_subject_are_all_kept(tmp_path):
    records = [
        make_record(),
        make_record(platform="other"),
        make_record(kind="instructions"),
        make_record(machine="model 2"),
        make_record(compiler="cc 2"),
        make_record(binutils="2"),
        make_record(machine_flags=["-march=rv32i"]),
        make_record(opt="size"),
        make_record(lto=True),
        make_record(cflags=["-O3"]),
        make_record(tree="/theirs"),
        make_record("a/b"),
        make_record("a_b"),
        make_record("../../../escape"),
    ]
    for record in records:
        store.save(tmp_path, record)
    assert set(store.load([tmp_path])) == set(records)
    assert len(store.load([tmp_path, tmp_path])) == len(records)


def test_a_partial_run_keeps_other_figures_of_the_same_image_only(tmp_path):
    def code_only(record):
        return record.model_copy(update={"figures": (record.figure("code"),)})

    store.save(tmp_path, make_record())
    store.save(tmp_path, code_only(make_record()))
    assert store.load([tmp_path]) == [make_record()]
    edited = code_only(make_record(sources="b" * 64))
    store.save(tmp_path, edited)
    assert store.load([tmp_path]) == [edited]


def test_figures_of_other_measuring_code_are_not_kept(tmp_path):
    store.save(tmp_path, make_record())
    newer = make_record().model_copy(update={"method": "new", "figures": ()})
    assert store.save(tmp_path, newer) == newer


def test_committed_records_keep_their_file_names():
    paths = store.record_files(data_root() / "results")
    assert paths
    for path, record in zip(paths, map(store.read_record, paths), strict=True):
        assert path == store.record_path(path.parents[2], record.setup, record.subject)


def test_the_newest_record_of_a_row_counts_wherever_it_lies(tmp_path):
    for long, place in enumerate(["b", ".", "a/deep", "b"], start=1):
        record = store.save(tmp_path / place, make_record(long=long, sources=str(long) * 64))
        assert store.load([tmp_path]) == [record]
    assert len(store.load([tmp_path / "a", tmp_path / "b"])) == 2


def test_a_failure_withdraws_a_row_from_every_subfolder_and_keeps_its_files(tmp_path):
    record, other = make_record(), store.save(tmp_path, make_record("other"))
    for place in ("a", "b"):
        store.save(tmp_path / place, record)
    withdraw(tmp_path / "b", record.setup, record.subject)
    assert store.load([tmp_path]) == [other]
    assert [store.read_record(path) for path in tmp_path.rglob("*.outdated")] == [record]
    store.save(tmp_path / "a", record)
    assert store.load([tmp_path]) == [other, record]


def test_a_failed_write_leaves_the_old_record(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError("no space left")

    store.save(tmp_path, make_record())
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="no space"):
        store.save(tmp_path, make_record(long=1.0))
    assert store.load([tmp_path]) == [make_record()]
    assert not list(tmp_path.rglob("*.partial"))


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda text: text[:100], "is damaged"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "has format 2"),
        (lambda text: text.replace("rtl-cycles", "guess"), "setup.kind"),
        (lambda text: "[]", "not a result record"),
    ],
)
def test_an_unreadable_record_is_named(tmp_path, damage, complaint):
    store.save(tmp_path, make_record())
    (path,) = tmp_path.rglob("*.json")
    path.write_text(damage(path.read_text()))
    with pytest.raises(BenchError, match=complaint) as error:
        store.load([tmp_path])
    assert str(path) in str(error.value)
