"""The checks of the command `test`, for a directory or for a target that already runs."""

from contextlib import nullcontext
from dataclasses import replace

from lwcbench.building.toolchain import BuildOptions
from lwcbench.checks import outputs
from lwcbench.checks.examination import Scope, examine
from lwcbench.checks.placement import OpenBenches
from lwcbench.checks.search import Search
from lwcbench.checks.suites import Suites
from lwcbench.checks.under_test import ImageUnderTest, Oracle
from lwcbench.checks.verdicts import Property
from lwcbench.operations import Operation
from lwcbench.platforms import find_platform
from lwcbench.wire.link import DEFAULT_TIMEOUT
from tests.support.targets import running

BENCHES = OpenBenches(BuildOptions(), DEFAULT_TIMEOUT)


def verdicts_of(implementation, *properties, platform="ibex", **scope):
    benches = BENCHES.benches(find_platform(platform), implementation)
    return examine(implementation, benches, Scope(properties or tuple(Property), **scope))


def assert_promises(implementation, target):
    """A quick choice of the cases that need no bus, against the pack's `ref`."""
    subject = ImageUnderTest(lambda: nullcontext(target))
    rate = implementation.manifest.rate
    quick = Suites(implementation.operation, target.info, thorough=False, rate=rate)
    valid = replace(quick, thorough=True).lengths()
    suites = [(outputs.answers, valid + quick.offsets() + quick.nulls() + quick.in_place())]
    if implementation.operation is Operation.AUTH:
        suites.append((outputs.refuses, quick.forgeries()))
    if implementation.operation is Operation.AEAD:
        suites.append((outputs.refuses, quick.forgeries() + quick.too_short()))
        refusals = quick.refusals() + quick.too_short()
        suites += [(outputs.wipes, refusals), (outputs.reports_refusal, refusals)]
    with running(replace(implementation, name="ref")) as answers:
        oracle = Oracle(ImageUnderTest(lambda: nullcontext(answers)))
        for rule, cases in suites:
            assert not Search(oracle, shrink=False).findings(outputs.judge(subject, rule), cases)
