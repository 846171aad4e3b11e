"""What the published pages say of Ascon among its rivals."""

import pytest

from codegen.catalogue import PRIMITIVES
from codegen.groups import GROUPS
from lwcbench.errors import BenchError
from lwcbench.reports.columns import CODE, LONG
from publish.field import Field, Standings
from publish.figures import Figures
from tests.support.field import entry


def test_each_member_of_a_group_is_in_the_catalogue():
    assert {name for group in GROUPS.values() for name in group} <= {p.name for p in PRIMITIVES}


def test_losses_are_strict_and_name_the_winners():
    ours = entry("asconaead128/asm", 50, 5000, title="Ascon")
    quick, equal = entry("q/asm", 40, 9000, title="Quick"), entry("e/asm", 50, 900, title="Equal")
    standings = Standings([quick, ours, equal])
    assert standings.losses() == [
        ("speed", ("Quick",), ["long", "1536-byte", "64-byte", "16-byte"]),
        ("code", ("Equal",), []),
        ("stack", ("Equal",), []),
    ]
    assert [standings.place(record, LONG) for record in standings.records] == [1, 2, 2]
    assert [standings.place(record, CODE) for record in standings.records] == [3, 2, 1]


def test_a_ranking_that_lacks_a_member_is_refused():
    figures = Figures([entry("asconaead128/asm", 50, 5000, title="Ascon")], "core")
    with pytest.raises(
        BenchError, match="results/core lacks aes128gcmv1, ascon128v12, chacha20poly1305, "
    ):
        Field(figures)
