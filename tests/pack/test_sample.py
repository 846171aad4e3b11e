"""The sample that `make test` runs leaves no source, primitive or back end out."""

from lwcbench.support.files import read_folder
from lwcbench.support.paths import data_root
from tests.support.sampling import cover, sources_in, sources_of
from tests.support.targets import RUNNABLE, sample

# The library's packaging holds no code, and test_kernel_interface.py runs the others.
NOT_SHIPPED = ("src/library/packaging/", "src/ascon/modes/", "src/ascon/neon/kernel.S")


def test_every_file_of_src_is_in_a_sampled_directory():
    sampled = {source for each in sample() for source in sources_of(each)}
    sampled |= sources_in(data_root() / "sdk")  # of which tests/library runs a cover
    rest = read_folder(data_root() / "src", "src/").keys() - sampled
    assert {each for each in rest if not each.startswith(NOT_SHIPPED)} == set()


def test_every_primitive_and_back_end_is_sampled():
    assert {each.folder.parent for each in sample()} == {each.folder.parent for each in RUNNABLE}
    assert {each.name for each in sample()} == {each.name for each in RUNNABLE}


def test_a_cover_takes_only_what_adds_a_trait():
    assert cover(["a", "abc", "cba", "bc", "cd"], set) == ["abc", "cd"]
