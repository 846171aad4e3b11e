"""Each operation is described whole, so none is taken for another."""

import re
from dataclasses import replace

import pytest

from lwcbench.checks.suites import Suites
from lwcbench.operations import CType, Operation
from lwcbench.support.paths import data_root
from lwcbench.wire.target import Info

INFO = Info(1 << 20, 16, 0, 16, 16, 0, 0, 0, b"")


@pytest.mark.parametrize("operation", Operation)
def test_the_description_agrees_with_the_header(operation):
    header = (data_root() / f"firmware/include/{operation}.h").read_text()
    for function in operation.facts.functions:
        (declared,) = re.findall(rf"(?s)int {function.symbol}\((.*?)\);", header)
        types = [CType.POINTER if "*" in each else CType.LENGTH for each in declared.split(",")]
        assert list(function.parameters.values()) == types


def test_a_keyed_operation_cannot_do_without_forgery_checks():
    with pytest.raises(ValueError, match="needs a verifier"):
        replace(Operation.AEAD.facts, verifier=None)


@pytest.mark.parametrize("rate", [None, 8, 168])
def test_the_checked_lengths_cover_two_blocks(rate):
    suites = Suites(Operation.HASH, INFO, thorough=True, rate=rate)
    block = max(32, rate or 0)
    assert {case.message for case in suites.lengths()} >= set(range(2 * block + 2))
    assert {case.message for case in suites.watched()} >= set(range(block + 2))
    assert all(case.message > block for case in suites.ragged())
