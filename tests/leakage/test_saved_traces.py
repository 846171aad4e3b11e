"""What saved traces hold, probe by probe, and that those of the first release still mean that."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from lwcbench.leakage.power import COMMON_PROBES
from lwcbench.leakage.saving import load_traces
from lwcbench.operations.aead import ENCRYPT
from tests.leakage.assessing import FEW, assessor
from tests.leakage.toys import KNOWN_INSTRUCTIONS, toy

# `leakage toy/opt --traces 120 --message 0 --ad 0 --save` at 09ac73c wrote these, for the same toy.
RELEASED_FILES = Path(__file__).with_name("traces-09ac73c.zip")


def save(tree, core):
    specimen = toy(tree, before=KNOWN_INSTRUCTIONS)
    assessor(core).assess(specimen, ENCRYPT, FEW, save=tree / "today")
    return load_traces(tree / "today.npy")


@pytest.fixture(scope="module")
def stock(tmp_path_factory):
    return save(tmp_path_factory.mktemp("tree"), "ibex")


def known_power(saved, probe):
    """By trace and cycle, from `xori t4,t3,-32` on. t3 is x28, and holds the key."""
    cycles = [cycle for cycle, place in enumerate(saved.places) if "(known+" in place]
    assert len(cycles) == 5
    return saved.traces["power"][:, cycles, saved.probes.index(probe)]


def weights(saved, mask=0):
    keys = np.ascontiguousarray(saved.traces["key"]).view("<u4")[:, 0]
    return [(int(key) ^ mask).bit_count() for key in keys]


def test_released_traces_open_and_are_the_first_probes_of_todays(tmp_path, stock):
    shutil.unpack_archive(RELEASED_FILES, tmp_path)
    released = load_traces(tmp_path / "opt-encrypt.npy")
    assert released.probes == stock.probes[:12] == COMMON_PROBES
    assert released.traces["power"].shape == (120, len(released.places), 12)
    assert released.tested.all()
    assert released.traces.dtype.names == stock.traces.dtype.names
    for field in ("group", "key", "message"):
        assert np.array_equal(released.traces[field], stock.traces[field])
    for probe in COMMON_PROBES:
        assert np.array_equal(known_power(released, probe), known_power(stock, probe)), probe
    assert known_power(released, "register")[:, 0].tolist() == weights(released, 0xFFFFFFE0)


def test_a_node_of_the_tree_passes_on_a_register_that_is_not_read(stock):
    """While the nop reads x0, this node keeps x28. So x29, which the add reads, follows it."""
    assert len(stock.probes) == 12 + 2 * (16 + 8 + 4 + 2)
    assert known_power(stock, "tree A x28-x29")[:, 1].tolist() == [0] * 120
    assert known_power(stock, "tree A x28-x29")[:, 2].tolist() == [27] * 120
    assert known_power(stock, "port A")[:, 1].tolist() == weights(stock)


def test_one_hot_gates_show_each_register_alone(tmp_path):
    """The xori selects the key on port A, and the nop after it selects x0."""
    hardened = save(tmp_path, "ibex-hardened")
    selected, deselected = (
        known_power(hardened, f"gates A {each}")[:, :2].T.tolist()
        for each in ("selected", "deselected")
    )
    assert selected == [weights(hardened), [0] * 120]
    assert deselected == [[0] * 120, weights(hardened)]
