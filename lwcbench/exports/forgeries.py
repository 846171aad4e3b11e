"""Keeps code that accepts forgeries out of the known answers and the exports.

Known answers hold only honest calls, so a decryption that never checks the tag gives them all.
"""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial

from lwcbench.bench import Bench
from lwcbench.checks import outputs
from lwcbench.checks.cases import Case
from lwcbench.checks.search import HungError, Search
from lwcbench.checks.suites import Suites
from lwcbench.checks.under_test import ImageUnderTest, Oracle
from lwcbench.errors import BuildError, TargetError, UnsuitedError, WrongAnswerError
from lwcbench.implementations import Implementation


def require_refusals(bench: Bench, directory: Implementation) -> None:
    """The forgeries of `test`, in aligned buffers that do not overlap."""
    if not _needs_check(directory):
        return
    with closing(ImageUnderTest(partial(bench.connect, bench.builder.build(directory)))) as subject:
        if not subject.info.tag_bytes:
            raise WrongAnswerError(f"{directory} has no tag: its CRYPTO_ABYTES is 0")
        suites = Suites(directory.operation, subject.info, True, rate=directory.manifest.rate)
        oracle, judge = Oracle(subject), outputs.judge(subject, outputs.refuses)
        cases = _applicable(suites.forgeries(), oracle)
        try:
            findings = Search(oracle, shrink=False).findings(judge, cases)
        except HungError as error:
            findings = [str(error)]
    if findings:
        raise WrongAnswerError(
            f"{directory} failed the forgery checks, so nothing was changed: {findings[0]}"
        )


def check_those_that_run(make_bench: Callable[[], Bench], chosen: Sequence[Implementation]) -> str:
    """Returns a line that names those that this computer cannot run, if there are any."""
    unchecked = []
    for directory in filter(_needs_check, chosen):
        try:
            require_refusals(make_bench(), directory)
        except (BuildError, UnsuitedError, TargetError):
            unchecked.append(f"{directory.primitive}/{directory.name}")
    if not unchecked:
        return ""
    return (
        f"\nNot checked for forgeries, for this computer cannot run them: {', '.join(unchecked)}. "
        "The command `test` checks them on another platform."
    )


def _applicable(forgeries: Sequence[Case], oracle: Oracle) -> list[Case]:
    """CRYPTO_ABYTES is only the most that encryption adds, so a tag may lack a bit to flip."""
    plain = dict.fromkeys(replace(each, skews=(), in_place=False, null=False) for each in forgeries)
    trials = oracle.trials(dict.fromkeys(each.honest() for each in plain))
    tag_bits = {each.case: 8 * len(each.tag) for each in trials}
    return [
        each
        for each in plain
        if all(bit < tag_bits[each.honest()] for part, bit in each.flips if part == "tag")
    ]


def _needs_check(directory: Implementation) -> bool:
    """The project's tests check the pack."""
    return directory.is_foreign and bool(directory.operation.facts.verifier)
