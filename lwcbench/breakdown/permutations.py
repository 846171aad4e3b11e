"""Times each permutation alone, through the optional entry point crypto_permute."""

from collections.abc import Iterator
from statistics import median_low

from lwcbench.errors import WrongAnswerError
from lwcbench.implementations import Permutation
from lwcbench.measuring.timing import DECIMALS, Repeats, sample_step
from lwcbench.measuring.workloads import Step
from lwcbench.records import Figure
from lwcbench.wire.target import Call, Outcome, Target

# The difference between two counts leaves out the entry point's own loads and conversions.
FEWER, MORE = 2, 10


def measure_permutation(
    target: Target, permutation: Permutation, unit: str, repeats: Repeats
) -> Iterator[Figure]:
    check_answer(target, permutation)
    timings = [sample_step(target, permuting(permutation, n), repeats) for n in (FEWER, MORE)]
    fewer, more = (median_low(timing.samples) for timing in timings)
    unsettled = any(timing.unsettled for timing in timings)
    each = (more - fewer) / (MORE - FEWER)
    yield Figure(
        metric="permutation", size=permutation.name, value=each, unit=unit, unsettled=unsettled
    )
    yield Figure(
        metric="permutation-per-byte",
        size=permutation.name,
        value=round(each / permutation.rate, DECIMALS),
        unit=f"{unit}/byte",
    )


def permuting(permutation: Permutation, times: int) -> Step:
    """On a state at the start of the arena."""
    call = Call.permute(0, permutation.state_bytes, permutation.rounds, times)

    def check(outcome: Outcome) -> None:
        if outcome.status:
            raise WrongAnswerError(f"wrong answer: {call} returned {outcome.status}")

    return Step("permutation", call, check)


def check_answer(target: Target, permutation: Permutation) -> None:
    step = permuting(permutation, times=2)
    target.write(0, bytes(index % 256 for index in range(permutation.state_bytes)))
    step.check(target.call(step.call).get())
    state = target.read(0, permutation.state_bytes).get().hex()
    if not (permutation.answer and state.startswith(permutation.answer.lower())):
        raise WrongAnswerError(
            f"wrong answer: {permutation.name} gives {state}, and lwcbench.toml "
            f"expects {permutation.answer}"
        )
