"""The message and associated-data lengths that a user chooses."""

import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from lwcbench.errors import BenchError
from lwcbench.operations import Operation

LONGEST = 1 << 24
MOST_SIZES = 10_000


class Size(NamedTuple):
    message: int
    ad: int

    @classmethod
    def of_label(cls, label: str) -> "Size":
        message, _, ad = label.partition("+")
        return cls(int(message), int(ad or 0))

    def label(self, operation: Operation) -> str:
        """As eBACS writes it."""
        return f"{self.message}+{self.ad}" if operation.facts.times_ad else str(self.message)


def parse_sizes(messages: Sequence[str], ads: Sequence[str]) -> tuple[Size, ...]:
    """Every pair of the two lists. One that is left out stands for 0."""
    if not messages and not ads:
        return ()
    message_lengths, ad_lengths = _parse("--lengths", messages), _parse("--ad-lengths", ads)
    if (count := len(message_lengths) * len(ad_lengths)) > MOST_SIZES:
        raise BenchError(
            f"--lengths and --ad-lengths make {count} sizes; the limit is {MOST_SIZES}"
        )
    return tuple(Size(*pair) for pair in product(message_lengths, ad_lengths))


def sizes_for(operation: Operation, sizes: Sequence[Size]) -> list[Size]:
    """A hash has no associated data."""
    if operation.facts.times_ad:
        return list(sizes)
    return list(dict.fromkeys(Size(size.message, 0) for size in sizes))


def _parse(flag: str, lists: Sequence[str]) -> list[int]:
    words = [word.strip() for text in lists for word in text.split(",")]
    for word in words:
        if not re.fullmatch("[0-9]{1,8}", word) or int(word) > LONGEST:
            raise BenchError(f"{flag}: '{word}' is not a number of bytes from 0 to {LONGEST}")
    return sorted(set(map(int, words))) or [0]
