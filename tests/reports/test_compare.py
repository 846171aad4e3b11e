import pytest

from lwcbench import store
from lwcbench.errors import BenchError
from lwcbench.records import Figure
from lwcbench.reports.comparison import compare
from tests.support.command import benchmarks
from tests.support.records import make_record


def failures(old, new, threshold=1, allow_missing=False, across_setups=False):
    return " ".join(compare(old, new, across_setups).failures(threshold, allow_missing))


def changed(**fields):
    return make_record().model_copy(update=fields)


def test_the_command_shows_changes_and_fails_past_the_threshold(tmp_path):
    store.save(tmp_path / "old", make_record("a|b"))
    store.save(tmp_path / "new", make_record("a|b", long=103.0, sources="b" * 64))
    failed = benchmarks("compare", "old", "new", cwd=tmp_path)
    assert failed.returncode == 1
    assert r"| a\|b | encrypt long+0 | cycles/byte | 100 | 103 | +3.00% WORSE |" in failed.stdout
    passed = benchmarks("compare", "old", "new", "--threshold", "3%", cwd=tmp_path)
    assert passed.returncode == 0
    assert "| +3.00% |" in passed.stdout
    refused = benchmarks("compare", "old", "new", "--threshold", "nan", cwd=tmp_path)
    assert refused.returncode == 2
    assert "not a number" in refused.stderr


@pytest.mark.parametrize(
    ("before", "after", "fails"),
    [(100, 50, False), (100, 101, False), (100, 101.01, True), (0, 1, True), (0, 0, False)],
)
def test_only_a_rise_past_the_threshold_fails(before, after, fails):
    assert bool(failures([make_record(long=before)], [make_record(long=after)])) == fails


def test_a_share_may_grow():
    old, new = (
        [changed(figures=(Figure(metric="block-memory", value=value, unit="percent"),))]
        for value in (5, 9)
    )
    assert len(compare(old, new, across_setups=False).changes) == 1
    assert not failures(old, new)


def test_a_vanished_row_fails_and_a_new_one_does_not():
    one, two = [make_record()], [make_record(), make_record("fast")]
    assert "Rows missing from NEW" in failures(two, one)
    assert not failures(two, one, allow_missing=True)
    assert not failures(one, two)


def test_a_figure_that_was_left_out_is_listed():
    fewer = [changed(figures=make_record().figures[:2])]
    (outcome,) = compare([make_record()], fewer, across_setups=False).outcomes
    assert outcome.missing == [["cipher", "ref", "code"]]
    assert not failures([make_record()], fewer)


@pytest.mark.parametrize("loss", [{"verified_by": "nothing"}, {"notes": ("uses the heap",)}])
def test_a_lost_check_fails(loss):
    assert failures([make_record()], [changed(**loss)]) == "Checks lost: 1."
    assert not failures([changed(**loss)], [make_record()])


def test_set_ups_are_compared_only_on_request_and_kinds_never():
    old, new = [make_record()], [make_record(long=200.0, compiler="cc 2")]
    with pytest.raises(BenchError, match="compiler cc 1 against cc 2"):
        failures(old, new)
    assert "worse by more than 1%: 1" in failures(old, new, across_setups=True)
    with pytest.raises(BenchError, match="no set-up in common"):
        failures(old, [make_record(kind="instructions")], across_setups=True)


def test_nothing_in_common_is_an_error():
    with pytest.raises(BenchError, match="no figure of the same implementation"):
        failures([make_record("a")], [make_record("b")], allow_missing=True)


def test_two_checkouts_of_a_tree_are_paired():
    old, new = [make_record(tree="/old")], [make_record(tree="/new", long=200.0)]
    assert failures(old, new) == "Figures worse by more than 1%: 1."


def test_several_runs_in_one_folder_are_refused():
    with pytest.raises(BenchError, match="NEW holds several results of cipher/ref"):
        failures([make_record()], [make_record(), make_record(sources="b" * 64)])
