"""What a newcomer sees: the list, the help, completion, and the first rows."""

import re
import subprocess
import tomllib

import pytest
from typer.testing import CliRunner

from lwcbench.building.toolchain import BuildOptions
from lwcbench.campaigns.jobs import Job
from lwcbench.campaigns.order import headline_first
from lwcbench.commands.apps import COMMANDS, commands_app, default_app
from lwcbench.platforms import all_platforms, find_platform
from tests.support.command import SCRIPT, benchmarks
from tests.support.specimens import bare_hash
from tests.support.targets import PACK


def printed(*words):
    result = CliRunner().invoke(commands_app if words[0] in COMMANDS else default_app, words)
    assert result.exit_code == 0, result.output
    return result.stdout


def read_matrix(text):
    rows, key, _ = text.split("\n\n")
    names = dict(re.findall(r"(\w) (\S+)", key))
    return {
        f"{primitive}/{names[cell]}"
        for primitive, *cells in map(str.split, rows.splitlines())
        for cell in cells
        if cell != "."
    }


def test_the_matrix_holds_the_whole_pack_and_fits_a_screen():
    text = printed("list")
    assert read_matrix(text) == set(map(str, PACK))
    assert {platform.name for platform in all_platforms()} <= set(text.split())
    assert len(text.splitlines()) <= 60
    assert max(map(len, text.splitlines())) <= 80


def test_names_and_a_platform_narrow_it():
    shown = read_matrix(printed("list", "asconaead128/*_asm", "sha256/ref", "-p", "cv32e40p"))
    assert shown == {"asconaead128/rv32imac_asm", "sha256/ref"}
    assert "Nothing that was selected runs on ibex" in printed("list", "*/neon", "-p", "ibex")


def test_more_back_ends_than_letters_are_spelt_out(tmp_path):
    names = {bare_hash(tmp_path, f"n{number}", {}).name for number in range(27)}
    assert names <= set(printed("list", "--tree", str(tmp_path)).split())


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help(command):
    assert COMMANDS[command].__doc__[:30] in printed(command, "-h")


def test_help_groups_flags_by_their_job():
    groups = dict(re.findall(r"╭─ (.*?) ─.*\n((?:│.*\n)+)", printed("--help")))
    assert "speed|size|debug" in groups["How to build it"]
    assert "--uart" in groups["Where to run it"]
    ungrouped = set(re.findall(r"--[\w-]+", groups["Options"]))
    assert ungrouped == {"--help", "--version", "--install-completion", "--show-completion"}


def test_the_version_is_that_of_the_project():
    project = tomllib.loads((SCRIPT.parent / "pyproject.toml").read_text())["project"]
    assert printed("--version") == f"lwcbench {project['version']}\n"


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("rep", "report"),
        ("test -p cv32e40p-", "cv32e40p-asconp"),
        pytest.param("-p ibex sha256/re", "sha256/ref", marks=pytest.mark.full),
        pytest.param("list --lo", "--long", marks=pytest.mark.full),
    ],
)
def test_bash_completes(line, offered):
    script = benchmarks(**{"_BENCHMARKS.PY_COMPLETE": "source_bash"}).stdout
    function = re.search(r"-F (\w+) benchmarks.py", script)[1]
    press_tab = (
        f'COMP_WORDS=(benchmarks.py "$@"); COMP_CWORD=$#; {function} ./benchmarks.py; '
        'echo "${COMPREPLY[@]}"'
    )
    command = ["bash", "-c", f"{script}\n{press_tab}", "bash", *line.split()]
    assert subprocess.check_output(command, cwd=SCRIPT.parent, text=True).split() == [offered]


def test_the_fastest_of_every_primitive_is_measured_first():
    ibex = find_platform("ibex")
    jobs = [Job("ibex", BuildOptions(), each) for each in PACK if each.is_headline_on(ibex)]
    order = [job.implementation for job in headline_first(jobs, {"ibex": ibex})]
    primitives = {each.primitive for each in order}
    assert str(order[0]) == "asconaead128/rv32_zbkb_asm"
    assert {each.primitive for each in order[: len(primitives)]} == primitives
    assert len(order) == len(jobs)
