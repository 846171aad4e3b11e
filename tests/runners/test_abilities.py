"""Runners say what they can do, and errors what they are."""

import struct

import pytest

from lwcbench.platforms import find_platform
from lwcbench.runners import make_runner
from lwcbench.support.paths import data_root
from lwcbench.wire.traps import is_misaligned_access


def abilities(name):
    runner = make_runner(find_platform(name))
    can = {"fast": runner.is_fast, "trace": runner.can_trace, "watch": runner.can_watch()}
    return {ability for ability in can if can[ability]}


def test_each_kind_of_runner_has_its_own():
    assert abilities("ibex") == {"trace", "watch"}
    assert abilities("qemu-rv32") == abilities("host") == {"fast"}
    assert abilities("rvstar-virtual") == set()


@pytest.mark.full
def test_a_core_that_only_mentions_the_macro_is_not_watched(tmp_path):
    ibex = data_root() / "platforms/ibex"
    (tmp_path / "core.sv").write_text((ibex / "core.sv").read_text().replace("`define", "//"))
    (tmp_path / "platform.toml").write_text(f"extends = '{ibex}'\n[runner]\nwrapper = 'core.sv'")
    assert abilities(str(tmp_path)) == {"trace"}


@pytest.mark.parametrize(("cause", "misaligned"), [(4, True), (6, True), (0, False), (5, False)])
def test_only_a_misaligned_load_or_store_is_one(cause, misaligned):
    assert is_misaligned_access(struct.pack("<4I", cause, 0, 0, 0)) == misaligned
