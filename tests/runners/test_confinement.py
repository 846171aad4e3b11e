"""Measured code reaches neither files nor sockets. Unconfined, each attempt succeeds."""

import errno
import os
import select
import socket
import subprocess
import sys
from functools import partial

import pytest
from landlockpy import AccessFS, Ruleset

from lwcbench.bench import Bench, BuildOptions, Plan
from lwcbench.checks.memcheck import check_with_valgrind
from lwcbench.errors import BenchError
from lwcbench.exports import nist
from lwcbench.implementations import discover
from lwcbench.platforms import find_platform
from lwcbench.support import confinement
from tests.support.command import SCRIPT, benchmarks
from tests.support.specimens import HASH_REF, wrapped_hash
from tests.support.targets import TEST_PLATFORMS, bench_for

# Each opens the file PATH for writing, which empties it.
EMPTY_THE_FILE = r"""
static void attempt(void) {
  static const char path[] = "PATH";
#if defined(__riscv)
  const unsigned long block[] = {(unsigned long)path, 4, sizeof path - 1};
  __asm__ volatile("li a0, 1; mv a1, %0; .balign 16; .option push; .option norvc;"
                   "slli x0, x0, 31; ebreak; srai x0, x0, 7; .option pop"
                   : : "r"(block) : "a0", "a1", "memory");
#elif defined(__aarch64__)
  __asm__ volatile("mov x1, %0; mov x0, -100; mov x2, 01001; mov x8, 56; svc 0"
                   : : "r"(path) : "x0", "x1", "x2", "x8", "memory");
#else
  long call = 2;
  __asm__ volatile("syscall" : "+a"(call) : "D"(path), "S"(01001L) : "rcx", "r11", "memory");
#endif
}
"""
ONCE = "static int done; if (!done++) attempt();"


@pytest.fixture
def thesis(tmp_path):
    (tmp_path / "thesis.h").write_text("/* mine */")
    return tmp_path / "thesis.h"


@pytest.fixture
def vandal(tmp_path, thesis):
    return wrapped_hash(tmp_path / "tree", "ref", ONCE, EMPTY_THE_FILE.replace("PATH", str(thesis)))


@pytest.fixture
def turn_off(monkeypatch):
    return partial(monkeypatch.setenv, confinement.VARIABLE, "1")


def measure(platform, implementation):
    bench = Bench(find_platform(str(platform)), BuildOptions())
    return bench.measure(implementation, Plan(speed=False, stack=False))


@pytest.mark.parametrize(
    "run",
    [
        pytest.param(partial(measure, "qemu-rv32"), id="semihosting"),
        pytest.param(partial(measure, "host"), id="host"),
        pytest.param(partial(measure, TEST_PLATFORMS / "linux-aarch64"), id="qemu-user"),
        pytest.param(
            partial(check_with_valgrind, lenient=True), id="valgrind", marks=pytest.mark.full
        ),
        pytest.param(
            lambda each: nist.export(each.tree.with_name("nist"), [each.tree]), id="export-nist"
        ),
    ],
)
def test_measured_code_cannot_empty_a_file(vandal, thesis, turn_off, run):
    run(vandal)
    assert thesis.read_text() == "/* mine */"
    turn_off()
    run(vandal)
    assert thesis.read_text() == ""


def test_only_the_flag_lets_the_commands_do_so(vandal, thesis):
    vectors = partial(benchmarks, "vectors", vandal.primitive, "--tree", vandal.tree)
    assert vectors().returncode == 0
    assert thesis.read_text() == "/* mine */"
    assert vectors("--unconfined").returncode == 0
    assert thesis.read_text() == ""


ATTEMPTS = {
    "read": "open(path).read()",
    "list": "os.listdir(os.path.dirname(path))",
    "append": "open(path, 'a')",
    "create": "open(path + '.new', 'w')",
    "truncate": "os.truncate(path, 0)",
    "rename": "os.rename(path, path + '.old'); os.rename(path + '.old', path)",
    "link": "os.link(path, path + '.link')",
    "chmod": "os.chmod(path, 0o600)",
    "utime": "os.utime(path, (0, 0))",
    "remove": "os.remove(path)",
    "environment": "os.environ['TOKEN']",
    "driver": "open(f'/proc/{os.getppid()}/environ').read()",
    "signal": "os.kill(os.getppid(), 0)",
    "fork": "os.fork() or os._exit(0)",
    "tcp": "socket.socket().connect(('127.0.0.1', tcp))",
    "udp": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', udp))",
    "unix": "socket.socket(socket.AF_UNIX).connect(unix)",
}


def succeeding(attempts, **names):
    """Which of these Python statements a confined process gets through."""
    script = f"""
import os, socket
for name, statement in {attempts!r}.items():
    try:
        exec(statement, globals(), {names!r})
        print(name, flush=True)
    except (OSError, KeyError):
        pass
"""
    command = [os.path.realpath(sys.executable), "-I", "-S", "-c", script]
    environment, enter = confinement.sandbox_for_run(command)
    return subprocess.check_output(command, env=environment, preexec_fn=enter, text=True).split()


def test_a_process_reaches_nothing_of_the_users(thesis, tmp_path, monkeypatch, turn_off):
    monkeypatch.setenv("TOKEN", "mine")
    monkeypatch.chdir(tmp_path)
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.create_server("socket", family=socket.AF_UNIX) as unix,
    ):
        udp.bind(("127.0.0.1", 0))
        ports = {"tcp": tcp.getsockname()[1], "udp": udp.getsockname()[1], "unix": "socket"}
        assert succeeding(ATTEMPTS, path=str(thesis), **ports) == []
        assert select.select([tcp, udp, unix], [], [], 0)[0] == []
        turn_off()
        assert succeeding(ATTEMPTS, path=str(thesis), **ports) == list(ATTEMPTS)
        assert select.select([tcp, udp, unix], [], [], 0)[0] == [tcp, udp, unix]


def test_the_first_landlock_which_ignores_truncation_is_enough(thesis, monkeypatch):
    first = AccessFS(AccessFS.REFER - 1)
    monkeypatch.setattr(confinement, "Ruleset", lambda **_: Ruleset(handled_fs=first))
    attempts = {mode: f"os.open(path, os.O_TRUNC | {mode})" for mode in "0123"}
    assert succeeding(attempts | {"truncate": ATTEMPTS["truncate"]}, path=str(thesis)) == []
    assert thesis.read_text() == "/* mine */"


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('#include "{thesis}"', "Permission denied(?s:.*)--unconfined"),
        ('__asm__(".pushsection .data; .incbin \\"{thesis}\\"; .popsection");', "thesis.h"),
        ('#include "../../../../thesis.h"', "thesis.h, which lies outside its tree"),
    ],
)
def test_a_build_cannot_read_a_file(tmp_path, thesis, turn_off, line, complaint):
    reader = wrapped_hash(tmp_path / "tree", "reader", top=line.format(thesis=thesis))
    builder = bench_for("qemu-rv32").builder
    with pytest.raises(BenchError, match=complaint):
        builder.build(reader)
    turn_off()
    assert builder.build(reader).elf.is_file()


def test_a_link_out_of_the_tree_is_neither_built_nor_exported(tmp_path, thesis):
    linked = wrapped_hash(tmp_path / "tree", "ref")
    (linked.folder / "notes").symlink_to(thesis)
    builder = bench_for("qemu-rv32").builder
    for use in (builder.build, lambda each: nist.export(tmp_path / "nist", [each.tree])):
        with pytest.raises(BenchError, match="outside its tree"):
            use(linked)
    (within,) = discover([tmp_path])
    assert builder.build(within).elf.is_file()


def test_a_folder_that_the_user_names_in_the_flags_can_be_read(tmp_path, thesis):
    reader = wrapped_hash(tmp_path / "tree", "reader", top="#include <thesis.h>")
    builder = bench_for("qemu-rv32").builder.with_cflags((f"-I{tmp_path}",))
    assert builder.build(reader).elf.is_file()


def test_without_confinement_only_foreign_code_is_refused(tmp_path, monkeypatch, turn_off):
    monkeypatch.setattr(confinement, "why_unavailable", lambda: "there is no Landlock")
    foreign = wrapped_hash(tmp_path, "plain")
    assert measure("qemu-rv32", HASH_REF).verified_by == "checksum"
    with pytest.raises(BenchError, match=r"there is no Landlock.*--unconfined"):
        measure("qemu-rv32", foreign)
    turn_off()
    assert measure("qemu-rv32", foreign).verified_by == "checksum"


def test_a_kernel_without_landlock_is_recognised(vandal, thesis):
    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ALLOW)
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "landlock_create_ruleset")
    command = [sys.executable, SCRIPT, "-p", "host", "--tree", vandal.tree]
    result = subprocess.run(
        command, cwd=vandal.tree, preexec_fn=rules.load, capture_output=True, text=True
    )
    assert result.returncode == 1
    assert "no Landlock" in result.stderr
    assert "--unconfined" in result.stderr
    assert thesis.read_text() == "/* mine */"
