"""Every directory keeps the pack's promises."""

import pytest

from lwcbench.checks import examination
from lwcbench.checks.examination import Scope
from lwcbench.checks.rows import check_all
from lwcbench.checks.verdicts import Property, Status
from lwcbench.operations import Operation
from tests.support.checking import BENCHES, assert_promises
from tests.support.sampling import case, cost_of, cover, kind_of
from tests.support.targets import RUNNABLE, each_directory_and_machine, needs_rtl, running

BRIEF_CYCLES = 500_000
# The MACs come last, since most of them run only the kernel of their back end.
ASCON = sorted(
    (each for each in RUNNABLE if each.manifest.family == "ascon"),
    key=lambda each: (each.operation is Operation.AUTH, cost_of(each)),
)


def ways_of_checking(implementation):
    """An emulator watches the bus of ARM code, and Valgrind takes portable C and the host's."""
    requires = implementation.manifest.requires
    kinds = {("portable", not requires), ("arm", "armv7m" in requires), ("bmi", "bmi2" in requires)}
    return {implementation.operation, *kinds}


# `make test` gives the whole command to a few directories,
# and a brief one to Ascon's other back ends.
WHOLE = cover([each for each in ASCON if not needs_rtl(each)], ways_of_checking)
SEEN = set().union(*map(kind_of, WHOLE))
BRIEF = cover(ASCON, lambda each: kind_of(each) - SEEN)
# Unicorn shows a vector of bytes as wider accesses, and only RISC-V and Thumb are decoded.
NOT_CHECKED_ON = {
    name: {Property.ALIGN, Property.ISA} for name in ("qemu-arm", "qemu-aarch64", "host")
} | {"atmega1284p": {Property.ISA}}


@each_directory_and_machine()
def test_agrees_with_ref_and_refuses_what_it_must(implementation, machine):
    with running(implementation, *machine) as target:
        assert_promises(implementation, target)


def expected_properties(implementation, platform):
    expected = set(Property)
    if not implementation.operation.facts.verifier:
        expected -= {Property.FORGE, Property.SHORT, Property.WIPE}
    if implementation.operation is Operation.AUTH:
        expected -= {Property.SHORT, Property.WIPE}
    if implementation.manifest.requires and platform != "host":
        expected -= {Property.VALGRIND}
    if "avx512vl" in implementation.manifest.requires:  # test_avx512.py has these
        expected -= {*examination.ON_THE_BUS, Property.VALGRIND}
    return expected - NOT_CHECKED_ON.get(platform, set())


def wipes_its_stack(implementation):
    """The reference code, and the rivals' modes in C, leave what the compiler spills."""
    return implementation.manifest.family == "ascon" and implementation.name != "ref"


def assert_passes(implementation, scope):
    for row in check_all([implementation], (), BENCHES, scope, lambda _: None):
        expected = expected_properties(implementation, row.platform) & set(scope.properties)
        ran = {name for name, each in row.verdicts.items() if each.status is not Status.NOT_RUN}
        assert ran == expected, row
        for name in ran:
            verdict = row.verdicts[name]
            spills = name is Property.STACK and not wipes_its_stack(implementation)
            assert verdict.clean or (spills and verdict.status is Status.NOTE), verdict


@pytest.mark.parametrize(
    "implementation", [case(each, quick=each in WHOLE) for each in RUNNABLE], ids=str
)
def test_passes_the_command_test(implementation):
    assert_passes(implementation, Scope())


@pytest.mark.parametrize("implementation", BRIEF, ids=str)
def test_each_other_back_end_passes_a_short_watch_of_the_bus(monkeypatch, implementation):
    """Its outputs are checked above, and in test_answers.py."""
    monkeypatch.setattr(examination, "WATCHED_CYCLES", BRIEF_CYCLES)
    assert_passes(implementation, Scope((*examination.ON_THE_BUS, Property.ISA, Property.STATIC)))
