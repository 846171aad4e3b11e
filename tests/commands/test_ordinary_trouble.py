"""Files as users save them, and computers as users have them."""

import os
import resource
import shutil
import signal
import subprocess
import sys

import pytest

from lwcbench import store
from lwcbench.errors import BenchError
from lwcbench.platforms import find_platform
from lwcbench.support.files import scratch_folder
from lwcbench.support.paths import data_root
from tests.support.command import SCRIPT, benchmarks, on_tree
from tests.support.records import make_record
from tests.support.specimens import bare_hash, wrapped_hash


def after(preparation, *arguments):
    """Runs the installed command in a Python that has first run `preparation`."""
    program = f"import os, signal, sys\nfrom lwcbench import cli\n{preparation}\ncli.main()"
    command = [sys.executable, "-c", program, *arguments]
    result = subprocess.run(command, cwd=data_root(), capture_output=True, text=True, check=False)
    assert "Traceback" not in result.stderr, result.stderr
    return result


def test_a_manifest_may_have_a_byte_order_mark(tmp_path):
    directory = bare_hash(tmp_path, "marked", {})
    (directory.folder / "lwcbench.toml").write_text("rate = 8\r\n", "utf-8-sig")
    assert directory.manifest.rate == 8


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_toml_is_utf_8_or_is_refused(tmp_path, encoding):
    text = f'extends = "{data_root()}/platforms/qemu-rv32"\r\ndescription = "à moi"\r\n'
    (tmp_path / "platform.toml").write_text(text, "utf-8-sig")
    assert find_platform(str(tmp_path)).description == "à moi"
    (tmp_path / "platform.toml").write_text(text, encoding)
    with pytest.raises(BenchError, match=r"platform\.toml is not UTF-8"):
        find_platform(str(tmp_path))


@pytest.mark.parametrize(
    ("command", "success"),
    [(["list"], "good"), (["test", "-p", "host"], "1 passed"), (["--nospeed"], "good")],
)
@pytest.mark.full
def test_a_bad_directory_is_named_and_spares_the_others(tmp_path, command, success):
    wrapped_hash(tmp_path, "good")
    bare_hash(tmp_path, "broken", {"lwcbench.toml": "rate ="})
    bare_hash(tmp_path, "capital", {"LWCBENCH.TOML": ""})
    (bare_hash(tmp_path, "dangling", {}).folder / "lwcbench.toml").symlink_to("gone")
    shouting = wrapped_hash(tmp_path, "shouting").folder
    (shouting / "api.h").rename(shouting / "API.H")
    if command[0].startswith("-"):
        result = on_tree(tmp_path, *command)
    else:
        result = benchmarks(*command, "--tree", tmp_path)
    assert result.returncode == 1
    assert success in result.stdout
    said = result.stdout + result.stderr
    assert "broken/lwcbench.toml: Invalid value" in said
    assert "capital/LWCBENCH.TOML: rename it to lwcbench.toml" in said
    assert "dangling/lwcbench.toml: No such file" in said
    assert "shouting/API.H: rename it to api.h" in said


def test_the_files_that_a_mac_adds_are_no_records(tmp_path):
    record = store.save(tmp_path, make_record())
    (path,) = store.record_files(tmp_path)
    path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7\0\2\0\0Mac OS X")
    assert store.load([tmp_path]) == [record]


def test_a_checkout_with_autocrlf_keeps_its_line_ends(tmp_path):
    def git(*arguments):
        subprocess.run(["git", "-c", "core.autocrlf=true", *arguments], cwd=tmp_path, check=True)

    names = ["benchmarks.py", "Makefile", "scripts/setup", "crypto_hash/asconhash256/ref/api.h"]
    for name in [*names, ".gitattributes"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(data_root() / name, tmp_path / name)
    git("init", "--quiet")
    git("add", ".")
    git("checkout-index", "--all", "--prefix=copy/")
    for name in names:
        assert b"\r" not in (tmp_path / "copy" / name).read_bytes()


def test_a_link_to_itself_is_named(tmp_path):
    loop = tmp_path / "loop"
    loop.symlink_to(loop)
    (tmp_path / "platform.toml").write_text('extends = "./loop"')
    for result in (
        benchmarks("list", "--tree", loop),
        benchmarks("doctor", "-p", tmp_path),
        benchmarks("-p", "host", "--out", tmp_path / "out", LWCBENCH_CACHE=loop),
    ):
        assert result.returncode == 1
        assert str(loop) in result.stderr


def test_links_that_loop_inside_a_tree_are_passed_over(tmp_path):
    folder = wrapped_hash(tmp_path, "good").folder
    for place in (tmp_path, folder):
        (place / "itself").symlink_to("itself")
        (place / "here").symlink_to(".")
    assert on_tree(tmp_path, "--nospeed").returncode == 0


def test_ctrl_c_during_the_imports_ends_quietly():
    hook = (
        "sys.addaudithook(lambda event, about: event == 'import' and about[0] == 'pydantic'"
        " and os.kill(os.getpid(), signal.SIGINT))"
    )
    result = after(f"signal.signal(signal.SIGINT, signal.default_int_handler)\n{hook}", "list")
    assert (result.returncode, result.stderr) == (-signal.SIGINT, "")


def test_so_does_ctrl_c_while_the_python_of_the_environment_starts(tmp_path):
    python = tmp_path / ".venv/bin/python"
    python.parent.mkdir(parents=True)
    start = "os.kill(os.getpid(), signal.SIGINT); runpy.run_path(sys.argv[1], run_name='__main__')"
    python.write_text(f"#!{sys.executable}\nimport os, runpy, signal, sys; {start}\n")
    python.chmod(0o755)
    result = subprocess.run(
        [sys.executable, shutil.copy(SCRIPT, tmp_path)],
        capture_output=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        timeout=60,
        check=False,
    )
    assert (result.returncode, result.stderr) == (-signal.SIGINT, b"")


def test_windows_is_told_what_to_do():
    result = after("sys.platform = 'win32'; sys.modules['fcntl'] = None", "list")
    assert result.returncode == 1
    assert "needs Linux" in result.stderr


def test_without_linux_the_host_platform_says_so(tmp_path):
    # Imported first, since a library that is told of another system looks for that one's files.
    imports = "import lwcbench.commands.apps, lwcbench.checks.examination"
    elsewhere = f"{imports}; sys.platform = 'darwin'; del os.sched_getaffinity"
    for command in (["test"], ["--out", tmp_path]):
        result = after(elsewhere, *command, "-p", "host", "asconhash256/ref")
        assert result.returncode == 1
        assert "only on Linux" in result.stdout + result.stderr


@pytest.mark.parametrize("command", [["report", "."], ["compare", ".", "."], ["list"]])
def test_full_standard_output_is_named(tmp_path, command):
    store.save(tmp_path, make_record())
    with open("/dev/full", "w") as full:  # noqa: PTH123
        result = subprocess.run(
            [sys.executable, SCRIPT, *command],
            cwd=tmp_path,
            stdout=full,
            stderr=subprocess.PIPE,
            check=False,
        )
    assert result.returncode == 1
    assert result.stderr == b"error: standard output: No space left on device\n"


@pytest.mark.parametrize("command", [["export", "sdk"], ["-p", "qemu-rv32", "--out"]])
def test_a_file_that_cannot_grow_is_named(tmp_path, command):
    limit = (
        f"import resource; resource.setrlimit({resource.RLIMIT_FSIZE}, (100, 100))\n"
        f"sys.dont_write_bytecode = True; os.environ['LWCBENCH_CACHE'] = '{tmp_path}/cache'"
    )
    result = after(limit, *command, tmp_path / "out")
    assert result.returncode == 1
    assert f"error: {tmp_path}/" in result.stderr
    assert "File too large" in result.stderr


def test_a_log_on_a_full_disk_is_not_believed(tmp_path, monkeypatch):
    monkeypatch.setenv("LWCBENCH_CACHE", os.fspath(tmp_path))
    full = shutil.disk_usage(tmp_path)._replace(free=0)
    with pytest.raises(OSError, match=f"No space left.*{tmp_path}"), scratch_folder():
        monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
