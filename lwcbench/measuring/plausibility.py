"""Faults that show in the figures themselves, whatever the primitive."""

from collections.abc import Sequence

from lwcbench.errors import WrongAnswerError
from lwcbench.measuring.sizes import Size
from lwcbench.records import Figure

# Shorter outputs can be equal by chance.
LEAST_TELLING_BYTES = 4


def require_plausible(figures: Sequence[Figure], output_bytes: int) -> None:
    """`output_bytes` is the length of a tag or a digest."""
    if output_bytes >= LEAST_TELLING_BYTES:
        _require_distinct_outputs([figure for figure in figures if figure.output])
    for figure in figures:
        if "long" in figure.size and figure.value <= 0:
            raise WrongAnswerError(
                f"no figure: {figure.metric} {figure.size} is {figure.value:g} {figure.unit}, "
                "so a longer input costs no more than a shorter one"
            )


def _require_distinct_outputs(figures: Sequence[Figure]) -> None:
    """Code that drops part of an input gives two lengths one output."""
    if len({figure.output for figure in figures}) == 1:
        return  # It computes nothing at all, as a loop of known cost does. Its row is unverified.
    first: dict[tuple[str, str], Figure] = {}
    for figure in sorted(figures, key=lambda each: Size.of_label(each.size)):
        other = first.setdefault((figure.metric, figure.output), figure)
        if other is not figure:
            raise WrongAnswerError(
                f"wrong answer: {figure.metric} gives the same output for sizes {other.size} "
                f"and {figure.size}, so it ignores part of its input"
            )
