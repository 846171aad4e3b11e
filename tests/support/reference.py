"""What `ref` answers to the seeded cases of properties.py."""

from dataclasses import replace
from functools import cache

from tests.support.properties import reference_answers
from tests.support.targets import running


def answers_for(implementation):
    return _answers_of(replace(implementation, name="ref"))


@cache
def _answers_of(reference):
    with running(reference) as target:
        return reference_answers(reference.operation, target)
