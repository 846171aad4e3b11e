"""What a platform.toml may borrow from others."""

import pytest

from lwcbench.checks.placement import default_groups
from lwcbench.errors import BenchError
from lwcbench.platforms import Kind, find_platform
from lwcbench.support.paths import data_root
from tests.support.specimens import HASH_REF


def platform(folder, text):
    folder.mkdir()
    (folder / "platform.toml").write_text(text)
    return find_platform(str(folder))


def extending(name):
    return f"extends = '{data_root() / 'platforms' / name}'\n"


def test_a_board_that_extends_another_can_have_a_virtual_twin(tmp_path):
    platform(tmp_path / "mine", extending("rvstar") + "[runner]\nbaud = 9600")
    twin = platform(
        tmp_path / "twin", 'description = "x"\nstands_in_for = "../mine"\nchip = "gd32vf103"'
    )
    assert (twin.kind, twin.runner.baud) == (Kind.STAND_IN, 9600)
    assert (twin.folder / twin.runner.target).is_file()


def test_keys_override_a_preset(tmp_path):
    text = extending("ibex") + '[toolchain]\npreset = "rv32imac"\nmarch = "rv32im"'
    mine = platform(tmp_path / "mine", text)
    assert mine.toolchain == find_platform("ibex").toolchain.model_copy(update={"march": "rv32im"})
    assert mine.test_rank is None


def test_an_unknown_preset_is_named(tmp_path):
    with pytest.raises(BenchError, match=r"no toolchain preset 'rv33'; there are .*rv32imac"):
        platform(tmp_path / "mine", extending("ibex") + '[toolchain]\npreset = "rv33"')


def test_portable_code_is_checked_on_the_rtl_first_and_never_on_an_accelerator():
    groups = [[each.name for each in group] for group in default_groups(HASH_REF)]
    assert groups[0] == ["ibex"]
    assert ["qemu-aarch64", "qemu-arm"] in groups
    assert ["ibex-ise"] not in groups
