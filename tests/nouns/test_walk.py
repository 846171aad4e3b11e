"""A tree that could not be walked in a lifetime is refused."""

from itertools import permutations

import pytest

from lwcbench.errors import BenchError
from lwcbench.implementations import discover
from lwcbench.support.files import MAX_DEPTH
from tests.support.specimens import bare_hash


def test_ten_folders_that_link_to_each_other_are_refused(tmp_path):
    bare_hash(tmp_path, "ref", {})
    for one, other in permutations("0123456789", 2):
        (tmp_path / one).mkdir(exist_ok=True)
        (tmp_path / one / other).symlink_to(f"../{other}")
    with pytest.raises(BenchError, match="limit of 5,000 paths through links"):
        discover([tmp_path])


def test_a_long_chain_of_links_is_refused(tmp_path):
    for number in range(1200):
        (tmp_path / str(number)).mkdir()
        (tmp_path / str(number) / "next").symlink_to(f"../{number + 1}")
    with pytest.raises(BenchError, match="limit of 64 levels"):
        discover([tmp_path / "0"])


def test_a_tree_may_be_as_deep_as_the_limit_and_no_deeper(tmp_path):
    deepest = bare_hash(tmp_path.joinpath(*"d" * (MAX_DEPTH - 3)), "ref", {}).folder
    assert [each.folder for each in discover([tmp_path])] == [deepest]
    (deepest / "deeper").mkdir()
    with pytest.raises(BenchError, match="limit of 64 levels"):
        discover([tmp_path])
