"""A MAC in anyone's tree: its vectors, and the faults that `test` must find."""

import shutil

import pytest

from lwcbench.checks.verdicts import Property
from lwcbench.implementations import Implementation
from lwcbench.operations import Operation
from tests.support.checking import verdicts_of
from tests.support.command import benchmarks, on_tree
from tests.support.specimens import MAC_REF, wrapped_mac

FAULTS = {
    "accepts a wrong last byte": ("if (i < 15) difference |= h[i] ^ tag[i];", Property.FORGE),
    "lets two changes cancel": ("difference ^= h[i] ^ tag[i];", Property.FORGE),
    "stops at the first difference": ("if (h[i] != tag[i]) return -1;", Property.TIME),
}


def failures(implementation):
    verdicts = verdicts_of(
        implementation, Property.FORGE, Property.TIME, platform="qemu-rv32", strict=True
    )
    return {name for name in (Property.FORGE, Property.TIME) if not verdicts[name].clean}


@pytest.mark.parametrize(("step", "broken"), FAULTS.values(), ids=FAULTS)
def test_a_faulty_comparison_is_found(tmp_path, step, broken):
    assert failures(wrapped_mac(tmp_path, "faulty", step)) == {broken}


def test_a_right_comparison_passes(tmp_path):
    assert failures(wrapped_mac(tmp_path, "right", "difference |= h[i] ^ tag[i];")) == set()


def test_a_new_mac_gets_vectors_and_a_verified_row(tmp_path):
    mine = Implementation(tmp_path, Operation.AUTH, "mymac", "ref")
    shutil.copytree(MAC_REF.folder, mine.folder, ignore=shutil.ignore_patterns("lwcbench.toml"))
    assert benchmarks("vectors", "mymac", "--tree", tmp_path).returncode == 0
    (vectors,) = mine.folder.parent.glob("LWC_MAC_KAT_*.txt")
    assert vectors.read_text().startswith("Count = 1\nKey = 000102")
    result = on_tree(tmp_path)
    assert result.returncode == 0, result.stderr
    assert "mymac" in result.stdout
    assert "unverified" not in result.stdout
