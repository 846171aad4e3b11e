"""Every directory agrees with `ref` wherever its buffers lie, and refuses what it must."""

from dataclasses import replace
from functools import cache

from tests.support.properties import check_properties, reference_answers
from tests.support.targets import each_directory, running


@cache
def answers_of(reference):
    with running(reference) as target:
        return reference_answers(reference.operation, target)


@each_directory()
def test_keeps_its_promises(implementation):
    answers = answers_of(replace(implementation, name="ref"))
    with running(implementation) as target:
        check_properties(implementation.operation, target, answers)
