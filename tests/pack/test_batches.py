"""Elephant's assembly takes up to 32 blocks at once, which is more than the usual cases hold."""

from contextlib import nullcontext
from dataclasses import replace

import pytest

from lwcbench.checks import outputs
from lwcbench.checks.cases import Case
from lwcbench.checks.examination import ON_THE_BUS
from lwcbench.checks.search import Search
from lwcbench.checks.suites import Suites
from lwcbench.checks.under_test import ImageUnderTest, Oracle
from lwcbench.checks.verdicts import Status
from lwcbench.operations.aead import DECRYPT, ENCRYPT
from tests.support.checking import verdicts_of
from tests.support.targets import PACK, running

ELEPHANT = next(each for each in PACK if str(each) == "elephant160v2/rv32imac_asm")
BLOCK, AD_BESIDE_NONCE = 20, 8
# The most blocks for the narrow core and for the wide one, in the first batch and in the second.
EDGES = [BLOCK * blocks + step for blocks in (16, 32, 48, 64) for step in (-1, 0, 1)]
SKEWS = (("input", 1), ("out", 2), ("ad", 3))


def test_agrees_with_ref_where_a_batch_ends():
    cases = [
        Case(function, length, length + AD_BESIDE_NONCE, **placing)
        for length in EDGES
        for function in (ENCRYPT, DECRYPT)
        for placing in ({"in_place": True}, {"skews": SKEWS})
    ]
    with running(ELEPHANT) as target, running(replace(ELEPHANT, name="ref")) as answers:
        subject, oracle = (
            ImageUnderTest(lambda t=each: nullcontext(t)) for each in (target, answers)
        )
        search = Search(Oracle(oracle), shrink=False)
        assert not search.findings(outputs.judge(subject, outputs.answers), cases)


@pytest.mark.parametrize("function", [ENCRYPT, pytest.param(DECRYPT, marks=pytest.mark.full)])
def test_the_wide_core_keeps_the_promises_on_the_bus(monkeypatch, function):
    for suite in ("watched", "timed"):
        monkeypatch.setattr(Suites, suite, lambda _: [Case(function, 17 * BLOCK + 1, skews=SKEWS)])
    verdicts = verdicts_of(ELEPHANT, *ON_THE_BUS)
    assert {name: verdicts[name].status for name in ON_THE_BUS} == dict.fromkeys(
        ON_THE_BUS, Status.PASSED
    ), verdicts
