"""The changed cores run ordinary programs as the stock ones do; edits that misfit are refused."""

import subprocess

import pytest

from lwcbench.bench import Bench, Plan
from lwcbench.building.toolchain import BuildOptions
from lwcbench.errors import BenchError, TargetError
from lwcbench.operations.hash import HASH
from lwcbench.platforms import find_platform, load_platform
from lwcbench.runners.cores import load_design
from lwcbench.support.paths import data_root
from lwcbench.wire.target import Call
from tests.support.command import benchmarks
from tests.support.specimens import assembly_hash
from tests.support.targets import PACK, bench_for, running

PAIRS = [("ibex", "ibex-ise"), ("cv32e40p", "cv32e40p-asconp")]
BY_NAME = {str(each): each for each in PACK}
ORDINARY = [
    BY_NAME["asconhashav12/opt32"],
    BY_NAME["ascon128av12/ref"],
]
RTL = data_root() / "rtl"


@pytest.mark.parametrize(("stock", "changed"), PAIRS)
@pytest.mark.parametrize("implementation", ORDINARY, ids=str)
@pytest.mark.full
def test_ordinary_programs_give_the_same_results_and_cycles(stock, changed, implementation):
    before, after = (bench_for(name).measure(implementation, Plan()) for name in (stock, changed))
    assert (after.checksum, after.figures) == (before.checksum, before.figures)


@pytest.mark.parametrize(
    ("platform", "word"),
    [
        ("cv32e40p", 0x0000300B),  # asconp
        ("ibex", 0x0000402B),  # xorrot
        ("cv32e40p-asconp", 0x0000700B),  # another funct3
        ("ibex-ise", 0x8000402B),  # xorrot with a reserved bit
        ("ibex-ise", 0x000060AB),  # sbox with a destination
        ("ibex-ise", 0x60105013),  # rori
    ],
)
def test_what_a_core_lacks_traps(tmp_path, platform, word):
    program = assembly_hash(tmp_path, "custom", f".word {word:#x}")
    with running(program, platform) as target, pytest.raises(TargetError, match="illegal instr"):
        target.call(Call(HASH, 0, 0, 0)).get()


def test_the_driver_says_when_a_core_lacks_the_instruction(tmp_path):
    result = benchmarks("-p", "cv32e40p", "--out", tmp_path, "ascon128v12/rv32_asconp")
    assert result.returncode == 1
    assert "cv32e40p lacks xasconp" in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('version = "0.0.post2937"', 'version = "0.1"', "is for pythondata-cpu-ibex 0.1, but"),
        ("rf_wdata_id_i(rf_wdata_id)", "rf_wdata_id_i(other)", "occurs 0 times in rtl/ibex_core"),
    ],
)
def test_a_core_that_the_edits_do_not_fit_is_refused(tmp_path, old, new, message):
    (tmp_path / "edits.toml").write_text((RTL / "edits/ibex.toml").read_text().replace(old, new))
    base = find_platform("ibex-ise").folder
    (tmp_path / "platform.toml").write_text(f"extends = '{base}'\nrunner.edits = 'edits.toml'")
    with pytest.raises(BenchError, match=message):
        Bench(load_platform(tmp_path), BuildOptions())


def test_a_platform_cannot_extend_itself(tmp_path):
    (tmp_path / "platform.toml").write_text("extends = '.'")
    with pytest.raises(BenchError, match="extends itself"):
        load_platform(tmp_path)


@pytest.mark.parametrize(("stock", "changed"), PAIRS)
def test_edits_touch_two_files_of_the_core(stock, changed):
    before, after = (
        load_design(p.runner, p.folder).files for p in map(find_platform, (stock, changed))
    )
    assert len([name for name in before if before[name] != after[name]]) == 2


@pytest.mark.parametrize(
    ("top", "parameters"),
    [
        ("ise_unit", []),
        ("ise_sbox", []),
        *(("asconp_unit", [f"-GRoundsPerCycle={rounds}"]) for rounds in range(1, 7)),
    ],
)
def test_the_units_lint_clean(top, parameters):
    command = ["verilator", "--lint-only", "-Wall", "--top-module", top, *parameters]
    sources = sorted(path.name for path in RTL.glob("*.sv"))
    result = subprocess.run([*command, *sources], cwd=RTL, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
