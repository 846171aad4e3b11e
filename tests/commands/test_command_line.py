import csv
import io
import json
import shutil

import pytest

from lwcbench import store
from lwcbench.support.paths import data_root
from tests.support.command import SCRIPT, benchmarks, on_tree
from tests.support.specimens import AEAD_REF, HASH_REF, wrapped_hash
from tests.support.targets import PACK

AWKWARD = "é $HOME [bold] a:b,c #1 'q'"


def succeeded(result):
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_table_and_reports_agree(tmp_path):
    names = [str(AEAD_REF), str(HASH_REF)]
    table = succeeded(benchmarks("-p", "qemu-rv32", *names, cwd=tmp_path))
    text = succeeded(benchmarks("report", "--format", "csv", cwd=tmp_path))
    rows = {(row["metric"], row["size"]): row for row in csv.DictReader(io.StringIO(text))}
    for length in ("long", "1536", "64", "16"):
        assert f"{float(rows['hash', length]['value']):.2f}" in table
        assert f"{float(rows['encrypt', f'{length}+0']['value']):.2f}" in table
        for metric in ("encrypt", "decrypt", "forgery"):
            for size in (f"{length}+0", f"0+{length}", f"{length}+{length}"):
                assert rows[metric, size]["unit"] == "instructions/byte"
    both = rows["encrypt", "64+64"]
    assert float(both["value"]) == pytest.approx(int(both["total"]) / 128)
    assert rows["code", ""]["unit"] == rows["stack", ""]["unit"] == "bytes"
    assert max(map(len, table.splitlines())) <= 100

    markdown = succeeded(benchmarks("report", cwd=tmp_path))
    assert f"| {float(rows['forgery', '0+1536']['value']):.2f} |" in markdown
    assert "cycles" not in (table + markdown + text).lower()
    assert len(json.loads(succeeded(benchmarks("report", "--format", "json", cwd=tmp_path)))) == 2


def test_options_reach_the_compiler_and_never_share_a_record(tmp_path):
    specimen = wrapped_hash(tmp_path, "c", "elsewhere();", "void elsewhere(void);")
    (specimen.folder / "elsewhere.c").write_text("void elsewhere(void) {}")  # only -l inlines it
    for options in ([], ["-o", "size"], ["-o", "debug"], ["-l"]):
        succeeded(on_tree(tmp_path, *options))
    records = {(r.setup.opt, r.setup.lto): r for r in store.load([tmp_path / "out"])}
    assert len({record.figure("hash", "64").total for record in records.values()}) == 4
    assert "-Os" in records["size", False].flags
    assert "-flto" in records["speed", True].flags


def test_a_manifest_sets_extensions_and_optimisation(tmp_path):
    manifest = wrapped_hash(tmp_path, "small").folder / "lwcbench.toml"
    manifest.write_text('requires = ["rv32i", "zbkb", "zbb"]\nopt = "size"')
    succeeded(on_tree(tmp_path))
    (record,) = store.load([tmp_path / "out"])
    assert {"-march=rv32imac_zbb_zbkb", "-Os"} <= set(record.flags)

    result = on_tree(tmp_path, platform="cv32e40p")
    assert result.returncode == 1
    assert "cv32e40p lacks zbb and zbkb" in result.stderr
    assert "nothing that was selected runs on cv32e40p" in result.stderr


@pytest.mark.parametrize(
    ("flag", "left"),
    [
        ("--nospeed", {"code", "ram", "stack"}),
        ("--nostack", {"code", "ram", "hash"}),
        ("--nosize", {"hash", "stack"}),
    ],
)
def test_a_stage_can_be_left_out(tmp_path, flag, left):
    wrapped_hash(tmp_path, "c")
    succeeded(on_tree(tmp_path, flag))
    (record,) = store.load([tmp_path / "out"])
    assert {figure.metric for figure in record.figures} == left


@pytest.mark.full
def test_iterations_on_rtl_repeat_exactly_and_match_the_trace(tmp_path):
    wrapped_hash(tmp_path, "c")
    succeeded(on_tree(tmp_path, "-i", "2", "--trace", platform="ibex"))
    (record,) = store.load([tmp_path / "out"])
    first, second = record.figure("hash", "64").samples
    assert first == second
    (trace,) = (tmp_path / "out").rglob("*.trace")
    lines = [line.split() for line in trace.read_text().splitlines() if line[0] != "#"]
    assert (lines[0][3], lines[-1][4]) == ("crypto_hash", "ret")
    empty_function = 3  # li a0, 0 and ret
    assert sum(int(line[1]) for line in lines) == first + empty_function


def test_two_trees_may_use_the_same_names(tmp_path):
    trees = [tmp_path / "one" / "tree", tmp_path / "two" / "tree"]
    for tree in trees:
        wrapped_hash(tree, "ref")
    succeeded(on_tree(trees[0], "--tree", trees[1], "--tree", data_root(), str(HASH_REF)))
    records = store.load([trees[0] / "out"])
    assert [record.subject.tree for record in records] == [None, *map(str, trees)]


@pytest.mark.parametrize("platform", ["qemu-rv32", pytest.param("ibex", marks=pytest.mark.full)])
def test_any_path_works_and_only_cache_and_output_are_written(tmp_path, platform):
    home = tmp_path / AWKWARD
    checkout = home / "checkout"
    for folder in ("lwcbench", "hal", "firmware", "platforms", "sim"):
        shutil.copytree(data_root() / folder, checkout / folder)
    shutil.copy(SCRIPT, checkout)
    specimen = wrapped_hash(checkout, f"author/{AWKWARD}")
    shutil.copy(HASH_REF.folder.parent / "checksumsmall", specimen.folder.parent.parent)
    (specimen.folder / "wrapper.c").rename(specimen.folder / f"-{AWKWARD}|.c")
    before = set(checkout.rglob("*"))

    result = benchmarks(
        *("--all", "-p", platform, "--out", home / "out"),
        cwd=checkout,
        script=checkout / SCRIPT.name,
        LWCBENCH_CACHE=home / "cache",
        PYTHONDONTWRITEBYTECODE=1,
    )
    assert "[bold]" in succeeded(result)
    assert {r.subject.implementation for r in store.load([home / "out"])} == {specimen.name}
    assert set(checkout.rglob("*")) == before


@pytest.mark.full
def test_an_image_is_rebuilt_only_when_an_input_changes(tmp_path):
    def images():
        succeeded(on_tree(tmp_path, LWCBENCH_CACHE="", XDG_CACHE_HOME=tmp_path / "xdg"))
        return {(path, path.stat().st_mtime_ns) for path in tmp_path.glob("xdg/**/image.elf")}

    header = wrapped_hash(tmp_path, "c").folder / "api.h"
    first = images()
    header.touch()
    assert images() == first
    header.write_text(header.read_text() + "/* changed */\n")
    assert images() > first


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ascon128v21"], "Did you mean 'ascon128v12'?"),
        (["ascon128v12/rv32imac_ams"], "Did you mean 'ascon128v12/rv32imac_asm'?"),
        (["ref"], "Did you mean '*/ref'?"),
        (["reprot"], "Did you mean 'report'?"),
        (["ascon128v12", "zzz*"], "nothing matches 'zzz*'"),
        (["-p", "ibx"], "Did you mean 'ibex'?"),
        (["--nostak"], "--nostack"),
        (["-i", "0"], "--iterations"),
        (["--shard", "0/4"], "I from 1 to N"),
        (["--exclude"], "needs the names"),
        (["--exclude", "*"], "leaves nothing"),
        (["--tree", "absent"], "absent is not a folder"),
        (["--tree", "."], "holds no implementation"),
        (["--out", "file"], "cannot write to the output folder file"),
        (["-p", "qemu-rv32", "--trace"], "needs an RTL platform"),
        (["--compiler", "absent-"], "absent-gcc is not installed"),
        (["--compiler", "clang", "-l"], "--lto needs GCC"),
        (["--cflags", "-D'X"], "no closing quotation"),
        (["-u", "port"], "need a physical board"),
        (["report", "absent"], "absent is not a folder"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, arguments, message):
    (tmp_path / "file").touch()
    result = benchmarks(*arguments, cwd=tmp_path)
    assert result.returncode != 0
    assert message in result.stderr
    assert result.stdout == ""


@pytest.mark.full
def test_list_shows_every_platform_and_implementation():
    words = succeeded(benchmarks("list", "--long")).split()
    assert {"ibex", "cv32e40p", "qemu-rv32", *map(str, PACK)} <= set(words)


def test_doctor_says_what_is_missing_and_how_to_get_it(tmp_path):
    assert "MISSING" not in succeeded(benchmarks("doctor"))
    (tmp_path / "file").touch()
    result = benchmarks("doctor", PATH=tmp_path, LWCBENCH_CACHE=tmp_path / "file")
    assert result.returncode == 1
    packages = ("gcc-riscv64-unknown-elf", "verilator", "qemu-system-arm", "gcc-s390x-linux-gnu")
    for advice in (*packages, "set LWCBENCH_CACHE"):
        assert advice in result.stdout
