"""Yosys proves each unit equal to specification.sv for all inputs."""

import shutil
import subprocess
from pathlib import Path

import pytest

from lwcbench.support.paths import data_root
from tests.support.sampling import case

SEQUENCE_CYCLES = 15


def holds(folder, check, rounds=None, mutation=None):
    for path in (*(data_root() / "rtl").glob("*.sv"), Path(__file__).with_name("specification.sv")):
        shutil.copy(path, folder)
    sequential = check == "check_sequence"
    edits = [mutation] if mutation else []
    if sequential:
        edits.append(("asconp_unit.sv", "asconp_rounds #", "echo_rounds #"))
    for name, old, new in edits:
        text = (folder / name).read_text()
        assert old in text
        (folder / name).write_text(text.replace(old, new))

    sources = " ".join(sorted(path.name for path in folder.glob("*.sv")))
    parameter = f"-chparam N {rounds}" if rounds else ""
    cycles = f"-seq {SEQUENCE_CYCLES} -set-init-zero" if sequential else ""
    script = (
        f"read_verilog -sv -defer {sources}; hierarchy -check -top {check} {parameter}; proc; "
        f"flatten; async2sync; opt; check -assert; sat {cycles} -prove ok 1"
    )
    log = subprocess.run(["yosys", "-p", script], cwd=folder, capture_output=True, text=True)
    assert log.returncode == 0, log.stdout[-2000:] + log.stderr
    assert ("SUCCESS!" in log.stdout) != ("FAIL!" in log.stdout)
    return "SUCCESS!" in log.stdout


@pytest.mark.parametrize(
    ("check", "rounds"),
    [
        ("check_round", None),
        ("check_ise", None),
        *(case("check_rounds", n, quick=n == 2) for n in range(2, 7)),
        *(case("check_sequence", n, quick=False) for n in range(1, 7)),
    ],
)
def test_the_unit_equals_its_specification(tmp_path, check, rounds):
    assert holds(tmp_path, check, rounds)


@pytest.mark.parametrize(
    ("check", "rounds", "mutation"),
    [
        ("check_round", None, ("ascon_round.sv", "7, 41", "7, 42")),
        ("check_round", None, ("ascon_sbox.sv", "(sum34 | x0)", "(sum34 & x0)")),
        ("check_rounds", 2, ("asconp_rounds.sv", "rounds_left_i > ", "rounds_left_i >= ")),
        ("check_sequence", 1, ("asconp_unit.sv", "15 * Rounds", "14 * Rounds")),
        ("check_ise", None, ("ise_unit.sv", "3 * step", "4 * step")),
    ],
    ids=lambda value: value[2] if isinstance(value, tuple) else str(value),
)
@pytest.mark.full
def test_a_changed_unit_fails_its_proof(tmp_path, check, rounds, mutation):
    assert not holds(tmp_path, check, rounds, mutation)
