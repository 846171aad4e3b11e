from pathlib import Path

import pytest

from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation, discover
from lwcbench.operations import Operation
from lwcbench.platforms import find_platform
from lwcbench.selection import fastest_of_groups, select, select_records
from tests.support.records import make_record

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


@pytest.fixture(scope="module")
def pack():
    return discover()


def directories(chosen):
    return {each.primitive: each.name for each in chosen}


def test_a_group_stands_for_its_primitives(pack):
    members = ["aes128gcmv1", "chacha20poly1305", "sha256", "sha3256", "shake128"]
    assert select(pack, ["baselines"]) == select(pack, members)
    assert directories(select(pack, ["baselines/r?f"])) == dict.fromkeys(members, "ref")
    with pytest.raises(BenchError, match="Did you mean 'finalists'"):
        select(pack, ["finalist"])


@pytest.mark.parametrize(
    ("platform", "ascon", "xoodyak"),
    [
        ("ibex", "rv32_zbkb_asm", "rv32_zbb_asm"),
        ("hifive1", "rv32imac_asm", "rv32imac_asm"),
        ("ibex-ise", "rv32_ise", "rv32imac_asm"),
        ("ibex-rv32e", "rv32e_compact", "ref"),
        ("qemu-rv64", "opt64", "ref"),
    ],
)
def test_a_bare_group_takes_the_fastest_directory_of_each(pack, platform, ascon, xoodyak):
    members = select(pack, ["finalists"])
    chosen = fastest_of_groups(members, ["finalists"], find_platform(platform))
    names = directories(chosen)
    assert len(chosen) == len(names) == len(directories(members))
    assert (names["asconaead128"], names["xoodyakv1"]) == (ascon, xoodyak)


def test_directories_that_are_named_beside_a_group_stay(pack):
    words = ["baselines", "sha256/ref", "finalists/ref"]
    chosen = list(map(str, fastest_of_groups(select(pack, words), words, find_platform("rvstar"))))
    assert [name for name in chosen if name.startswith(("sha256/", "asconaead128/"))] == [
        "asconaead128/ref",
        "sha256/ref",
        "sha256/rv32imac_asm",
    ]


def test_records_are_chosen_by_the_groups_that_they_hold():
    records = [make_record("a").model_copy(update={"groups": ("ours",)}), make_record("b")]
    assert select_records(records, ["ours"]) == records[:1]
    assert select_records(records, ["ciph*/b"]) == records[1:]
    with pytest.raises(BenchError, match="No record has that name or group"):
        select_records(records, ["finalists"])
