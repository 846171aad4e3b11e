"""--breakdown, --profile and --lengths, on code whose cost is known by counting."""

import shutil
from dataclasses import replace

import pytest

from lwcbench import store
from lwcbench.bench import Plan
from lwcbench.errors import WrongAnswerError
from tests.support.command import on_tree
from tests.support.specimens import HASH_REF, wrapped_aead, wrapped_hash
from tests.support.targets import bench_for

BREAKDOWN = Plan(speed=False, stack=False, size=False, breakdown=True)


def breakdown(name):
    record = bench_for("ibex").measure(replace(HASH_REF, name=name), BREAKDOWN)
    return {figure.metric: figure.value for figure in record.figures}


@pytest.mark.parametrize(("name", "linear"), [("rv32imac_asm", 74), ("rv32_zbb_asm", 20 + 2 * 18)])
@pytest.mark.full
def test_a_round_splits_into_the_instructions_that_it_is_written_with(name, linear):
    figures = breakdown(name)
    assert [figures[f"round-{part}"] for part in ("constant", "sbox", "linear")] == [2, 30, linear]
    assert figures["permutation"] == pytest.approx(12 * figures["round"], abs=0.1)
    assert figures["permutation-per-byte"] == figures["permutation"] / 8
    block = [value for metric, value in figures.items() if metric.startswith("block-")]
    assert sum(block) == pytest.approx(100, abs=0.05)
    assert (
        figures["block-permutation"] > figures["block-interleaving"] > figures["block-memory"] > 0
    )


@pytest.mark.full
def test_inlined_c_is_split_by_the_names_of_its_functions():
    figures = breakdown("opt32")
    assert figures["round-linear"] > figures["round-sbox"] > figures["round-other"]
    assert figures["block-interleaving"] > 0


def test_a_permutation_with_a_wrong_answer_gets_no_figure(tmp_path):
    specimen = replace(HASH_REF, tree=tmp_path)
    shutil.copytree(HASH_REF.folder, specimen.folder)
    manifest = specimen.folder / "lwcbench.toml"
    manifest.write_text(manifest.read_text().replace('answer = "', 'answer = "00'))
    with pytest.raises(WrongAnswerError, match="p12 gives"):
        bench_for("qemu-rv32").measure(specimen, BREAKDOWN)


@pytest.mark.full
def test_the_profile_charges_each_symbol_with_its_own_cycles(tmp_path):
    top = '__attribute__((noinline)) static void idle(void) { __asm__(".rept 500; nop; .endr"); }'
    wrapped_hash(tmp_path, "idling", top=top, after="idle();")
    flags = ("--profile", "--lengths", "5", "--nospeed", "--nostack")
    result = on_tree(tmp_path, *flags, platform="ibex")
    assert result.returncode == 0, result.stderr
    (profile,) = (tmp_path / "out").rglob("*.5.profile")
    rows = [line.split() for line in profile.read_text().splitlines() if line[0] != "#"]
    cycles = {name: int(count) for count, _, name in rows}
    assert 501 <= cycles["idle"] <= 504  # and a return, and the refill after the call
    (record,) = store.load([tmp_path / "out"])
    assert sum(cycles.values()) == pytest.approx(record.figure("hash", "5").total, abs=8)
    assert "idle" in result.stdout


def test_chosen_lengths_join_the_record_and_agree_with_the_usual_ones(tmp_path):
    wrapped_aead(tmp_path, "plain")
    assert on_tree(tmp_path).returncode == 0
    (usual,) = store.load([tmp_path / "out"])
    result = on_tree(tmp_path, "--lengths", "64, 3000", "--ad-lengths", "0,7")
    (record,) = store.load([tmp_path / "out"])
    assert set(usual.figures) < set(record.figures)
    totals = [record.figure("encrypt", size).total for size in ("64+0", "64+7", "3000+0", "3000+7")]
    assert totals == sorted(set(totals))
    assert "3000+7" in result.stdout


@pytest.mark.parametrize("lengths", ["-1", "1,,2", "1e3", "99999999"])
def test_a_length_that_is_no_length_is_named(tmp_path, lengths):
    result = on_tree(tmp_path, f"--lengths={lengths}")
    assert result.returncode and "is not a number of bytes" in result.stderr
