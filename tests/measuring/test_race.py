"""`race`. Speed is not asserted here: the standings are tested on given samples."""

import json

import pytest

from lwcbench.errors import WrongAnswerError
from lwcbench.racing.heats import enter, run_race
from lwcbench.racing.standings import standings, undisturbed
from tests.support.command import benchmarks
from tests.support.specimens import toy_hash, wrapped_hash
from tests.support.targets import bench_for


def test_a_drifting_clock_moves_no_ratio():
    slow, fast = standings([(120, 100), (150, 125), (180, 150)], 10)
    assert (fast.per_byte, fast.ratio, fast.spread) == (12.5, 1, 0)
    assert (slow.per_byte, slow.ratio, slow.spread) == (15, 1.2, 0)


def test_the_spread_is_the_range_of_the_ratio():
    _, slow = standings([(100, 190), (100, 200), (100, 210)], 1)
    assert (slow.ratio, slow.spread) == (2, 0.1)


def test_disturbed_heats_do_not_count():
    _, slow = standings([(180, 190)] * 25 + [(100, 120)] * 5, 1)
    assert (slow.per_byte, slow.ratio, slow.spread) == (120, 1.2, 0)


def test_neither_interruptions_nor_one_lucky_sample_count():
    assert undisturbed([90, *[100] * 40, *[5000] * 60]) == 100


def test_contestants_that_disagree_get_no_figure(tmp_path):
    toys = [toy_hash(tmp_path, "one"), toy_hash(tmp_path, "other", "sum = n == 1536;")]
    with pytest.raises(WrongAnswerError, match=r"toy/one.* and .*toy/other.* differ"):
        run_race([enter(each, bench_for("host")) for each in toys], heats=1)


def test_a_wrong_contestant_is_left_out_and_fails_the_command(tmp_path):
    wrapped_hash(tmp_path / "tree", "right")
    wrapped_hash(tmp_path / "tree", "wrong", after="out[0] ^= 1;")
    result = benchmarks("race", "--tree", tmp_path / "tree", "asconhashv12", "--json")
    (contestant,) = json.loads(result.stdout)["contestants"]
    assert contestant["subject"]["implementation"] == "right"
    assert contestant["by_length"]["1536"]["ratio"] == 1
    assert result.returncode == 1
    assert "asconhashv12/wrong" in result.stderr


@pytest.mark.full
def test_the_table_names_the_options_that_differ():
    result = benchmarks("race", "asconaead128/opt64", "-o", "speed", "-o", "size")
    assert result.returncode == 0
    assert all(word in result.stdout for word in ("-o speed", "-o size", "1536 B", "spread"))
