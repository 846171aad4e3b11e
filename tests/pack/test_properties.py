"""Every directory keeps the pack's promises."""

import pytest

from lwcbench.checks.examination import Scope
from lwcbench.checks.rows import check_all
from lwcbench.checks.verdicts import Property, Status
from tests.support.checking import VENUES, assert_promises
from tests.support.sampling import kind_of, sampled
from tests.support.targets import PACK, each_directory_and_machine, running


@each_directory_and_machine()
def test_agrees_with_ref_and_refuses_what_it_must(implementation, machine):
    with running(implementation, *machine) as target:
        assert_promises(implementation, target)


@pytest.mark.parametrize("implementation", sampled(PACK, kind_of), ids=str)
def test_passes_the_command_test(implementation):
    for row in check_all([implementation], (), VENUES, Scope(), lambda _: None):
        assert row.verdicts, row
        for name, verdict in row.verdicts.items():
            assert verdict.clean or (name, verdict.status) == (Property.STACK, Status.NOTE), verdict
