from pathlib import Path

import pytest

from lwcbench.implementations import Implementation
from lwcbench.operations import Operation
from lwcbench.selection import select

AVAILABLE = [
    Implementation(Path("tree"), Operation.AEAD, "one", "ref"),
    Implementation(Path("tree"), Operation.AEAD, "one", "fast[2]"),
    Implementation(Path("tree"), Operation.AEAD, "onemore", "ref"),
    Implementation(Path("tree"), Operation.HASH, "onemore", "author/ref"),
]


@pytest.mark.parametrize(
    ("patterns", "chosen"),
    [
        (["one"], [0, 1]),
        (["one/ref", "one"], [0, 1]),
        (["one/fast[2]"], [1]),
        (["*/ref"], [0, 2, 3]),
        (["crypto_hash/onemore/"], [3]),
        (["onemore/author/ref"], [3]),
    ],
)
def test_patterns_choose_and_exclude(patterns, chosen):
    assert select(AVAILABLE, patterns) == [AVAILABLE[index] for index in chosen]
    rest = [each for index, each in enumerate(AVAILABLE) if index not in chosen]
    assert select(AVAILABLE, patterns, exclude=True) == rest
