"""A new user follows docs/cores.md, and makes the usual mistakes."""

import re
import shlex
import subprocess
import sys

import pytest

from lwcbench import store
from lwcbench.platforms import load_platform
from lwcbench.runners import make_runner
from lwcbench.support.paths import data_root
from tests.support.command import benchmarks

PAGE = (data_root() / "docs/cores.md").read_text()
WALK_THROUGH = PAGE.partition("## The module `core`")[0]
PREPARATION, COMMANDS = re.findall(r"(?s)```sh\n(.*?)```", WALK_THROUGH)
(DESCRIPTION,) = re.findall(r"(?s)```toml\n(.*?)```", WALK_THROUGH)
DOCTOR, MEASURE, TEST = (shlex.split(line)[1:] for line in COMMANDS.splitlines())
full = pytest.mark.full


@pytest.fixture
def home(tmp_path):
    (tmp_path / ".venv").symlink_to(sys.prefix)
    (tmp_path / "platforms").symlink_to(data_root() / "platforms")
    subprocess.run(["sh", "-ec", PREPARATION], cwd=tmp_path, check=True)
    (tmp_path / "my-core/platform.toml").write_text(DESCRIPTION)
    return tmp_path


def change(home, name, old, new):
    path = home / "my-core" / name
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def printed(home, arguments, status=0):
    result = benchmarks(*arguments, cwd=home)
    assert result.returncode == status, result.stdout + result.stderr
    return " ".join(result.stdout.split())


def columns(text):
    return re.search(r"rv32imac_compact((?: \S+){16})", text)[1].split()


def test_the_page_names_every_port():
    wrapper = (data_root() / "platforms/picorv32/core.sv").read_text()
    ports = re.findall(r"(?m)^ +(?:in|out)put +logic +(?:\[.*\])? *(\w+)", wrapper)
    assert len(ports) == 17
    assert [port for port in ports if not re.search(rf"`{port}[`\[]", PAGE)] == []


def test_a_parameter_in_the_wrapper_makes_it_another_core(home):
    def machine():
        return make_runner(load_platform(home / "my-core")).describe()

    before = machine()
    change(home, "core.sv", "BARREL_SHIFTER(1", "BARREL_SHIFTER(0")
    assert machine() != before


def test_doctor_names_the_command_that_installs_a_package_of_ones_own(home):
    change(home, "platform.toml", 'folder = "rtl"', 'package = "my-core-rtl"')
    assert "-m pip install my-core-rtl`" in printed(home, DOCTOR, status=1)


@pytest.mark.full
def test_the_core_is_measured_alike_with_rdcycle_and_with_no_counter(home):
    def figures():
        assert "counts the cycles of the simulator ok `test` can watch" in printed(home, DOCTOR)
        printed(home, [*MEASURE, "--nostack"])
        (record,) = store.load([home / "out"])
        assert record.setup.machine.startswith("local RTL")
        return record.build_id, record.figure("hash", "64").total

    image, cycles = figures()
    change(home, "platform.toml", '"cycle"', '"soc"')
    other_image, other_cycles = figures()
    assert other_image != image
    assert other_cycles == cycles


@pytest.mark.parametrize(
    ("name", "old", "new", "finding"),
    [
        ("platform.toml", "picorv32.v", "pico.v", "pico.v, which is not a file"),
        ("platform.toml", "= false", "= true", "does not start.*set machine_csrs = false"),
        ("platform.toml", '"cycle"', '"mcycle"', "Check .*`counter`.*illegal instruction"),
        ("platform.toml", '"c"]', '"c", "zbb"]', "zbb_asm fails. Check `features`"),
        ("core.sv", ".mem_instr(", ".mem_fetch(", "does not build.*mem_fetch"),
        pytest.param("core.sv", "RESET(BootAddress)", "RESET(0)", "does not start", marks=full),
        pytest.param("core.sv", "= cpu.mem_la_wstrb", "= store_lanes", "0 of the", marks=full),
        pytest.param("core.sv", "cpuregs[number]", "cpuregs[0]", "CORE_REGISTER", marks=full),
        pytest.param(
            "rtl/picorv32.v", "count_cycle + 1", "count_cycle + 2", "gave .* for a call", marks=full
        ),
    ],
)
def test_doctor_finds_the_mistake(home, name, old, new, finding):
    change(home, name, old, new)
    assert re.search(f"MISSING .*{finding}", printed(home, DOCTOR, status=1))


@full
def test_the_core_gives_every_column_of_the_bus(home):
    assert columns(printed(home, TEST))[8:13] == ["ok"] * 5


@full
def test_a_core_without_the_macros_says_why_it_lacks_columns(home):
    change(home, "core.sv", "`define", "//")
    text = printed(home, TEST)
    assert columns(text)[8:13] == ["-"] * 5
    assert "does not define CORE_REGISTER" in text
    assert "does not define CORE_REGISTER" in printed(home, DOCTOR)


@full
@pytest.mark.parametrize("platform", ["ibex-icache", "vexriscv"])
def test_a_core_with_a_cache_says_that_it_compares_no_cycles(home, platform):
    printed(home, ["doctor", "-p", platform])
    text = printed(home, ["test", "-p", platform, TEST[-1]])
    assert columns(text)[8:13] == ["ok", "ok", "ok", "ok", "part"]
    assert "but not cycles" in text


@pytest.mark.full
def test_doctor_writes_a_waveform(tmp_path):
    result = benchmarks("doctor", "-p", "picorv32", "--waveform", tmp_path / "core.vcd")
    assert result.returncode == 0, result.stderr
    waveform = (tmp_path / "core.vcd").read_text()
    assert " instr_req " in waveform
    assert "\n#1000\n" in waveform
