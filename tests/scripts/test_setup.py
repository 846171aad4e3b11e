"""scripts/setup, on a PATH of stand-ins that only write down how they were called."""

import shutil
import subprocess
import sys

import pytest

from lwcbench.support.paths import data_root

TOOLS = ("g++", "verilator", "riscv64-unknown-elf-gcc", "qemu-system-riscv32")
ARM_AND_TEST_TOOLS = (
    "clang",
    "openocd",
    "socat",
    "ld.lld",
    "yosys",
    "cmake",
    "pkg-config",
    "avr-gcc",
    "valgrind",
    "arm-none-eabi-gcc",
    *(
        f"{triple}-gcc"
        for triple in ("arm-linux-gnueabihf", "aarch64-linux-gnu", "s390x-linux-gnu")
    ),
    *(f"qemu-{name}" for name in ("system-arm", "system-aarch64", "arm", "aarch64", "s390x")),
)


class Machine:
    def __init__(self, folder):
        self.folder, self.bin, self.log = folder, folder / "bin", folder / "log"
        shutil.copytree(data_root() / "scripts", folder / "scripts")
        self.bin.mkdir()
        self.log.touch()
        for name in ("cat", "cp", "dirname", "env", "grep", "mkdir", "mv", "rm"):
            (self.bin / name).symlink_to(shutil.which(name))
        for name in TOOLS + ARM_AND_TEST_TOOLS:
            self.add(name)
        self.add("id", "echo 0")
        self.add("ldconfig", "echo libseccomp.so.2")
        self.add(
            "python3",
            'case "$*" in *tomllib*) echo "package==$VERSION";; '
            '"-m venv"*) mkdir -p .venv/bin; cp "$0" .venv/bin/python;; esac',
        )

    def add(self, name, body=""):
        (self.bin / name).write_text(f'#!/bin/sh\necho "{name} $*" >>"$LOG"\n{body}\n')
        (self.bin / name).chmod(0o755)

    def set_up(self, version="1", arguments=()):
        self.log.write_text("")
        environment = {"PATH": str(self.bin), "LOG": str(self.log), "VERSION": version}
        script = self.folder / "scripts" / "setup"
        return subprocess.run([script, *arguments], env=environment, capture_output=True, text=True)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path / "a $checkout")


@pytest.fixture
def without_verilator(machine):
    (machine.bin / "verilator").unlink()
    machine.add("apt-get", 'case "$*" in *install*) cp "$PATH/g++" "$PATH/verilator";; esac')
    return machine


def test_python_packages_are_installed_only_when_their_list_changes(machine):
    for version, installs in (("1", True), ("1", False), ("2", True)):
        result = machine.set_up(version)
        assert result.returncode == 0, result.stderr
        assert ("pip install" in machine.log.read_text()) == installs
        assert ("Installing the Python packages" in result.stdout) == installs


@pytest.mark.parametrize("user", [0, 1000])
def test_only_what_is_missing_is_installed_and_sudo_only_when_needed(without_verilator, user):
    without_verilator.add("id", f"echo {user}")
    without_verilator.add("sudo", 'exec "$@"')
    result = without_verilator.set_up()
    assert result.returncode == 0, result.stderr
    assert "apt-get: verilator\n" in result.stdout
    log = without_verilator.log.read_text()
    assert "--no-install-recommends verilator\n" in log
    assert ("sudo " in log) == (user != 0)


def test_the_bench_alone_needs_nothing_of_arm_or_the_tests(machine):
    for name in ARM_AND_TEST_TOOLS:
        (machine.bin / name).unlink()
    machine.add("clang", "exit 1")
    machine.add("apt-get")
    assert machine.set_up(arguments=["bench"]).returncode == 0
    assert "apt-get" not in machine.log.read_text()

    (machine.bin / "qemu-system-riscv32").unlink()
    machine.add("apt-cache", "echo Package: qemu-system-riscv")
    machine.set_up()
    assert set(
        machine.log.read_text().split("--no-install-recommends")[1].split("\n")[0].split()
    ) == {
        *("gcc-arm-linux-gnueabihf", "gcc-aarch64-linux-gnu", "gcc-s390x-linux-gnu"),
        *("libc6-dev-armhf-cross", "libc6-dev-arm64-cross", "libc6-dev-s390x-cross"),
        *("qemu-system-riscv", "qemu-system-arm", "qemu-user", "libclang-rt-dev", "yosys"),
        *("cmake", "valgrind", "gcc-arm-none-eabi", "openocd", "socat", "lld"),
        *("pkg-config", "avr-libc", "gcc-avr"),
    }


@pytest.mark.parametrize("status", [0, 100])
def test_the_installers_output_is_logged_and_shown_only_if_it_fails(without_verilator, status):
    install = f'cp "$PATH/g++" "$PATH/verilator"; echo Unpacking; echo Odd >&2; exit {status}'
    without_verilator.add("apt-get", f'case "$*" in *install*) {install};; esac')
    result = without_verilator.set_up()
    assert result.returncode == status
    assert "Unpacking\nOdd\n" in (without_verilator.folder / "out/setup.log").read_text()
    assert ("Unpacking\nOdd\n" in result.stdout + result.stderr) == bool(status)


def test_the_bench_alone_gets_no_python_tools_but_the_same_versions(machine):
    (machine.folder / "pyproject.toml").write_text(
        '[project]\ndependencies = ["a>=1"]\noptional-dependencies.dev = ["a==2", "ab==3"]'
    )
    machine.add(
        "python3",
        f'case "$*" in *tomllib*) exec "{sys.executable}" "$@";; '
        '"-m venv"*) mkdir -p .venv/bin; cp "$0" .venv/bin/python;; esac',
    )
    few, every = ["a>=1", "a==2"], ["a>=1", "a==2", "ab==3"]
    for scope, installs, held in (
        ("bench", True, few),
        ("all", True, every),
        ("bench", False, every),
    ):
        assert machine.set_up(arguments=[scope]).returncode == 0
        assert ("pip install" in machine.log.read_text()) == installs
        assert (machine.folder / ".venv/installed.txt").read_text().split() == held


def test_latex_is_installed_only_for_the_slow_tests(machine):
    machine.add("apt-get")
    assert machine.set_up().returncode == 0
    machine.set_up(arguments=["full"])
    assert (
        "recommends texlive-latex-recommended lmodern texlive-publishers chromium llvm "
        in machine.log.read_text()
    )
    for name in (
        "pdflatex",
        "kpsewhich",
        "chromium",
        "llvm-mca",
        "sdcc",
        "avr-gcc",
        "arduino-builder",
    ):
        machine.add(name)
    assert machine.set_up(arguments=["full"]).returncode == 0


def test_without_root_it_lists_what_to_install(without_verilator):
    without_verilator.add("id", "echo 1000")
    result = without_verilator.set_up()
    assert result.returncode == 1
    assert "there is no sudo" in result.stderr
    assert "Verilator 5" in result.stderr


def test_on_another_system_it_lists_what_to_install(without_verilator):
    (without_verilator.bin / "apt-get").unlink()
    result = without_verilator.set_up()
    assert result.returncode == 1
    assert "Verilator 5" in result.stderr
    assert "qemu" not in result.stderr
