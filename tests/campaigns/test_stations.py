"""Which flags go with which board, and which failures are tried again."""

from pathlib import Path
from threading import Event

import pytest

from lwcbench.campaigns import retries
from lwcbench.campaigns.stations import assign_places
from lwcbench.errors import (
    BenchError,
    BoardLostError,
    BuildError,
    StartError,
    TargetError,
    TrapError,
    WrongAnswerError,
)
from lwcbench.platforms import find_platform


def places(platforms, uarts="", probes=""):
    chosen = [find_platform(name) for name in platforms.split()]
    found = assign_places(chosen, uarts.split(), probes.split(), [], Path("logs"))
    return [(place.name, place.access.uart, place.access.probe) for place in found]


def test_one_platform_takes_every_port():
    assert places("rvstar", "a b", "p q") == [("rvstar-1", "a", "p"), ("rvstar-2", "b", "q")]


def test_several_platforms_pair_up_in_order():
    assert places("ibex hifive1 rvstar-virtual rvstar ibex", "a b") == [
        ("ibex", None, None),
        ("hifive1", "a", None),
        ("rvstar-virtual", None, None),
        ("rvstar", "b", None),
    ]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("rvstar hifive1", "a"), "-p names 2 boards"),
        (("rvstar", "a b", "p"), "give --probe 2 times"),
        (("rvstar", "a a"), "cannot share --uart a"),
        (("rvstar-virtual", "a"), "need a physical board"),
    ],
)
def test_flags_that_do_not_pair_up_are_refused(arguments, complaint):
    with pytest.raises(BenchError, match=complaint):
        places(*arguments)


@pytest.mark.parametrize(
    ("failures", "raised"),
    [
        ([TargetError, StartError], None),
        ([WrongAnswerError], None),
        ([TargetError] * 3, TargetError),
        ([TargetError, StartError, StartError], TargetError),
        ([StartError] * 3, BoardLostError),
        ([WrongAnswerError] * 2, WrongAnswerError),
        ([TargetError, TargetError, WrongAnswerError], WrongAnswerError),
        ([TrapError], TrapError),
        ([BuildError], BuildError),
        ([TargetError, BoardLostError], BoardLostError),
    ],
)
def test_retries_are_bounded_and_only_where_they_can_help(monkeypatch, failures, raised):
    monkeypatch.setattr(retries, "PAUSE_SECONDS", 0)
    left, notes = list(failures), []

    def attempt():
        if left:
            raise left.pop(0)("fault")

    try:
        outcome = retries.with_retries(attempt, notes.append, Event())
    except BenchError as error:
        outcome = type(error)
    assert (outcome, left) == (raised, [])
    assert len(notes) == len(failures) - bool(raised)
