"""The whole proof, as `python -m proofs` runs it."""

import shutil
import subprocess
import sys

import pytest

from lwcbench.support.paths import data_root


def run_proofs(*arguments):
    command = [sys.executable, "-m", "proofs", *map(str, arguments)]
    return subprocess.run(command, cwd=data_root(), capture_output=True, text=True)


def totals(result):
    heading, *_, last = result.stdout.splitlines()
    return dict(zip(heading.split()[2:], map(int, last.split()[1:]), strict=True))


def copy_directory(tree, source, target=None):
    return shutil.copytree(data_root() / source, tree / (target or source))


def test_a_directory_of_each_mode_is_proved():
    names = (
        "asconaead128/rv32imac_asm",
        "asconcxof128/rv32_zbkb_asm",
        "isapa128av20/rv32imac_small",
        "asconaead128/rv32e_compact",
    )
    result = run_proofs(*names)
    assert result.returncode == 0, result.stderr
    assert totals(result)["directories"] == len(names)


@pytest.mark.full
def test_every_provable_directory_of_ascon_and_isap_is_proved():
    result = run_proofs()
    assert result.returncode == 0, result.stderr
    folders = [
        folder
        for family in ("ascon", "isap")
        for cpu in ("rv32", "armv", "avr")
        for folder in data_root().glob(f"crypto_*/{family}*/{cpu}*")
        if not any(folder.glob("*.c")) and folder.parts[-3] != "crypto_auth"  # MACs are not proved
    ]
    assert totals(result)["directories"] == len(folders) > 0


def test_a_fault_on_one_word_in_four_billion_is_found_and_shown(tmp_path):
    folder = copy_directory(tmp_path, "crypto_aead/asconaead128/rv32imac_asm")
    source = folder / "round.inc"
    place = "    substitute x0a,"
    fault = """
        li tmp0, 0x1badc0de
        xor tmp0, tmp0, x3a
        seqz tmp0, tmp0
        xor x4a, x4a, tmp0
    """
    assert place in source.read_text()
    source.write_text(source.read_text().replace(place, fault + place))
    result = run_proofs("--tree", tmp_path)
    assert result.returncode == 1
    assert totals(result)["directories"] == 0
    assert "round 1, constant and S-box, word 0 of lane" in result.stderr
    (value,) = [line.split()[-1] for line in result.stderr.splitlines() if "state_0.x3" in line]
    assert value.endswith("1badc0de")


def test_proving_nothing_is_a_failure(tmp_path):
    copy_directory(tmp_path, "crypto_hash/asconhash256/ref")
    result = run_proofs("--tree", tmp_path)
    assert result.returncode == 1
    assert "nothing was proved" in result.stderr


def test_a_primitive_without_a_specification_is_not_skipped(tmp_path):
    source = "crypto_hash/asconhash256/rv32imac_small"
    copy_directory(tmp_path, source, source.replace("256", "512"))
    result = run_proofs("--tree", tmp_path)
    assert result.returncode == 1
    assert "no specification of asconhash512" in result.stderr
