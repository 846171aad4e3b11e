"""Resuming, stopping and sweeping, on simulators."""

import errno
import os
import re
import shutil
import signal

import pytest
from typer.testing import CliRunner

from lwcbench import store
from lwcbench.building.programs import sources_digest
from lwcbench.building.toolchain import Toolchain
from lwcbench.commands.apps import default_app
from lwcbench.platforms import find_platform
from lwcbench.support.paths import data_root
from tests.support.campaigns import processes_of, started, stored, wait_until
from tests.support.command import SCRIPT, benchmarks, on_tree
from tests.support.specimens import HASH_REF, wrapped_hash

ROOM_LEFT = 1200  # bytes: too few for a record
HANG = '__asm__ volatile("1: j 1b");'


def run(tree, *arguments, **options):
    result = on_tree(tree, *arguments, **options)
    assert result.returncode == 0, result.stderr
    return result


def rows(result):
    return [line for line in result.stdout.splitlines() if HASH_REF.primitive in line]


def test_a_second_run_does_only_what_is_missing_or_out_of_date(tmp_path):
    for name in ("kept", "edited", "deleted", "damaged"):
        wrapped_hash(tmp_path, name)
    table, before = rows(run(tmp_path)), stored(tmp_path)
    wrapped_hash(tmp_path, "edited", "", "int changed;")
    next(tmp_path.glob("out/*/*/deleted-*.json")).unlink()
    damaged = next(tmp_path.glob("out/*/*/damaged-*.json"))
    damaged.write_text("{")
    half_written = damaged.with_name(f".{'0' * 32}.partial")
    half_written.touch()

    second = run(tmp_path)
    assert rows(second) == table
    assert len(table) == len(store.load([tmp_path / "out"])) == 4
    assert "1 of 4 were up to date" in second.stdout
    assert [name for name, _ in before.items() & stored(tmp_path).items()] == ["kept"]
    assert not half_written.exists()


def test_a_record_is_completed_when_more_is_asked_for(tmp_path):
    def measures(*arguments):
        before = stored(tmp_path)
        run(tmp_path, *arguments)
        return stored(tmp_path) != before

    wrapped_hash(tmp_path, "c")
    assert measures("--nospeed", "--nostack")
    assert measures("--nospeed")
    assert measures()
    assert measures("-i", "2")
    assert not measures()
    (record,) = store.load([tmp_path / "out"])
    assert len(record.figure("hash", "64").samples) == 2
    assert {figure.metric for figure in record.figures} == {"code", "ram", "stack", "hash"}
    assert measures("--fresh")


def append(path, line):
    with path.open("a") as file:
        file.write(line + "\n")


@pytest.mark.full
def test_other_code_or_answers_put_a_record_out_of_date_and_comments_do_not(tmp_path):
    checkout, tree = tmp_path / "checkout", tmp_path / "tree"
    for folder in ("lwcbench", "hal", "firmware", "platforms", "sim"):
        shutil.copytree(data_root() / folder, checkout / folder)
    script = shutil.copy(SCRIPT, checkout)
    specimen = wrapped_hash(tree, "c")
    primitive = specimen.folder.parent
    shutil.copy(HASH_REF.folder.parent / "checksumsmall", primitive)
    run(tree, script=script)
    assert "up to date" in run(tree, script=script).stdout
    append(checkout / "lwcbench/measuring/timing.py", "# a comment")
    append(checkout / "lwcbench/store/folders.py", "UNUSED = 1")
    append(checkout / "platforms/qemu-rv32/platform.toml", "# a comment")
    for source in (checkout / "hal/hal.h", primitive / "c/wrapper.c"):
        append(source, "/* a comment */")
    assert "up to date" in run(tree, script=script).stdout
    (record,) = store.load([tree / "out"])
    assert record.sources_sha256 == sources_digest(specimen)
    append(checkout / "lwcbench/measuring/timing.py", "DECIMALS = 3")
    assert "up to date" not in run(tree, script=script).stdout
    append(checkout / "platforms/qemu-rv32/memory.ld", "STACK_SIZE = 12K;")
    assert "up to date" not in run(tree, script=script).stdout
    (primitive / "checksumsmall").write_text("0" * 64)
    assert "wrong answer" in on_tree(tree, script=script).stderr


@pytest.mark.parametrize(
    ("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)], ids=["INT", "TERM"]
)
def test_a_signal_keeps_what_is_finished_and_leaves_no_process(tmp_path, number, status):
    wrapped_hash(tmp_path, "a_good")
    wrapped_hash(tmp_path, "b_hang", HANG)
    with started(tmp_path, "-p", "qemu-rv32", "--timeout", "900") as process:
        wait_until(lambda: stored(tmp_path))
        assert "another run is writing to" in on_tree(tmp_path).stderr
        process.send_signal(number)
        assert "Traceback" not in process.communicate(timeout=120)[1]
        assert process.returncode == status
        assert processes_of(tmp_path) == []
    wrapped_hash(tmp_path, "b_hang")
    assert "1 of 2 were up to date" in run(tmp_path).stdout


def test_a_full_disk_stops_the_campaign_and_loses_nothing(tmp_path, monkeypatch):
    def disk_full(descriptor):
        if os.fstat(descriptor).st_size > ROOM_LEFT:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    wrapped_hash(tmp_path, "a_earlier")
    run(tmp_path)
    before = stored(tmp_path)
    wrapped_hash(tmp_path, "b_unsaved")
    wrapped_hash(tmp_path, "c_later")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        patch.setattr(os, "sched_getaffinity", lambda process: {0})
        arguments = ["-p", "qemu-rv32", "--tree", str(tmp_path), "--out", str(tmp_path / "out")]
        result = CliRunner().invoke(default_app, arguments)
    assert "2 of 3 implementations failed" in str(result.exception)
    assert "No space left on device" in result.stderr
    assert "not measured: the output folder takes no more records" in result.stderr
    assert [row.split()[1] for row in rows(result)] == ["a_earlier", "b_unsaved"]
    assert stored(tmp_path) == before
    assert "1 of 3 were up to date" in run(tmp_path).stdout


def test_what_does_not_fit_is_skipped_with_its_size(tmp_path):
    small = shutil.copytree(find_platform("qemu-rv32").folder, tmp_path / "small")
    script = small / "memory.ld"
    text = re.sub(r"(ROM.*LENGTH = )\w+", r"\g<1>64K", script.read_text())
    script.write_text(text.replace("= 16K", "= 4K").replace("= 256K", "= 16K"))
    for name, declaration in {
        "fits": "char ballast[4]",
        "rom": "const char ballast[70000] = {1}",
        "ram": "char ballast[20000]",
        "arena": "char ballast[8500]",
    }.items():
        wrapped_hash(tmp_path, name, '__asm__ volatile("" : : "r"(ballast));', f"{declaration};")
    result = run(tmp_path, platform=small)
    assert re.search(r"/rom .*needs [78]\d{4} bytes of ROM and there are 65536", result.stderr)
    assert re.search(r"/ram .*needs 2\d{4} bytes of RAM and there are 16384", result.stderr)
    assert re.search(r"Skipping .*/arena .*need 2\d{3} bytes of RAM and \d+ are", result.stderr)
    assert set(stored(tmp_path)) == {"fits"}
    assert "nothing that was selected fits" in on_tree(tmp_path, "*/rom", platform=small).stderr


def test_a_sweep_measures_every_combination_apart(tmp_path):
    wrapped_hash(tmp_path, "c")
    sweep = ["--compiler", "gcc", "--compiler", "clang", "-o", "speed", "-o", "size"]
    assert len(rows(run(tmp_path, *sweep))) == 4
    records = store.load([tmp_path / "out"])
    assert {("clang" in r.setup.compiler, r.setup.opt) for r in records} == {
        (clang, opt) for clang in (False, True) for opt in ("speed", "size")
    }
    assert len({record.figure("hash", "64").total for record in records}) == 4


def test_cflags_reach_the_implementation_as_typed(tmp_path):
    wrapped_hash(tmp_path, "c", '#ifndef EXTRA\n#define EXTRA ""\n#endif\n__asm__ volatile(EXTRA);')
    extra = """'-DEXTRA="nop; nop # $HOME"'"""
    result = run(tmp_path, "--cflags", "", "--cflags", extra)
    totals = {r.setup.cflags: r.figure("hash", "64").total for r in store.load([tmp_path / "out"])}
    assert totals[(extra.strip("'"),)] == totals[()] + 2
    assert "$HOME" in result.stdout


def test_a_users_own_prefix_is_used(tmp_path):
    wrapped_hash(tmp_path, "c")
    installed = Toolchain(find_platform("qemu-rv32").toolchain).gcc.removesuffix("gcc")
    (tmp_path / "my tools").mkdir()
    for tool in ("gcc", "objcopy", "objdump"):
        wrapper = tmp_path / "my tools" / f"own-{tool}"
        version = '[ "$1" = --version ] && exec echo own 1.0'
        wrapper.write_text(f'#!/bin/sh\n{version}\nexec {installed}{tool} "$@"\n')
        wrapper.chmod(0o755)
    run(tmp_path, "--compiler", "my tools/own-", cwd=tmp_path)
    (record,) = store.load([tmp_path / "out"])
    assert (record.setup.compiler, record.setup.binutils) == ("own 1.0", "1.0")


@pytest.mark.full
def test_each_platform_runs_what_it_can(tmp_path):
    names = [f"{HASH_REF.primitive}/{name}" for name in ("rv32imac_asm", "rv32_zbb_asm")]
    result = benchmarks("-p", "qemu-rv32", "-p", "cv32e40p", "--nospeed", *names, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert {(r.setup.platform, r.subject.implementation) for r in store.load([tmp_path])} == {
        ("qemu-rv32", "rv32imac_asm"),
        ("qemu-rv32", "rv32_zbb_asm"),
        ("cv32e40p", "rv32imac_asm"),
    }
