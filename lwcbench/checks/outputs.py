"""What is wrong with the result of a call, if anything."""

from collections.abc import Callable, Iterator, Sequence

from lwcbench.checks.search import Judge
from lwcbench.checks.trials import Observation, Trial, show
from lwcbench.checks.under_test import ImageUnderTest

Rule = Callable[[Trial, Observation], str | None]
STRAY_WRITE = "it wrote outside the output"


def judge(subject: ImageUnderTest, rule: Rule) -> Judge:
    def complaints(trials: Sequence[Trial]) -> Iterator[str | None]:
        return map(rule, trials, subject.run(trials))

    return complaints


def answers(trial: Trial, result: Observation) -> str | None:
    if result.status != trial.case.status:
        return f"it returned {result.status}, not {trial.case.status}"
    if result.out_length != len(trial.expected):
        return f"it gave the length {result.out_length}, not {len(trial.expected)}"
    if result.output != trial.expected:
        pairs = enumerate(zip(result.output, trial.expected, strict=True))
        at = next(index for index, (got, wanted) in pairs if got != wanted)
        got, wanted = show(result.output[at:]), show(trial.expected[at:])
        return f"wrong output from byte {at}: {got}, not {wanted}"
    return None if result.rest_intact else STRAY_WRITE


def refuses(_: Trial, result: Observation) -> str | None:
    if result.status == 0:
        return "it accepted a forgery"
    return None if result.rest_intact else STRAY_WRITE


def wipes(trial: Trial, result: Observation) -> str | None:
    """A mode that verifies first need not write; any other must leave zeros."""
    if result.status == 0 or result.output in (bytes(len(result.output)), result.output_before):
        return None
    what = "the plaintext" if result.output == trial.expected else show(result.output)
    return f"after a refusal the output holds {what}"


def reports_refusal(_: Trial, result: Observation) -> str | None:
    if result.status not in (0, -1):
        return f"a refusal returned {result.status}, not -1"
    if result.status and result.out_length != 0:
        return "after a refusal the length is not 0"
    return None
