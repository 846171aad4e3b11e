"""Every directory agrees with `ref` wherever its buffers lie, and refuses what it must."""

from tests.support.properties import check_every_alignment, check_properties
from tests.support.reference import answers_for
from tests.support.targets import each_directory_and_machine, running


@each_directory_and_machine()
def test_keeps_its_promises(implementation, machine):
    answers = answers_for(implementation)
    with running(implementation, *machine) as target:
        check_properties(implementation.operation, target, answers)
        check_every_alignment(implementation.operation, target, answers)
