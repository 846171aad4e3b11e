"""Every number and list has a limit, and input past it is refused before any work."""

import pytest
from typer.testing import CliRunner

from lwcbench.commands.apps import COMMANDS, commands_app, default_app
from lwcbench.measuring.plans import MOST_ITERATIONS, Plan
from lwcbench.measuring.sizes import parse_sizes


def numbers(count):
    return ",".join(map(str, range(count)))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["-i", "1000000000"], "--iterations takes 1 to 10000"),
        (["-i", "0"], "--iterations takes 1 to 10000"),
        (["-i", "10000", "--lengths", numbers(101)], "the limit is 1000000"),
        (["--lengths", "16777217"], "from 0 to 16777216"),
        (["--lengths", numbers(9000), "--ad-lengths", numbers(9000)], "the limit is 10000"),
        ([f"--cflags=-DN={n}" for n in range(257)], "the limit is 256"),
        (["-p", "rvstar-virtual"] * 65, "up to 64 platforms"),
        (["--shard", "1/1000000"], "under a million"),
        (["--timeout", "nan"], "from 0.1 to 86,400"),
        (["test", "--timeout", "inf"], "from 0.1 to 86,400"),
        (["plot", "--out", "a.svg", "--width", "nan"], "from 7 to 50"),
        (["compare", "a", "b", "--threshold", "1e999"], "from 0 to 1,000,000"),
        (["report", "--only", numbers(1001)], "up to 1000 names"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_too_much_is_refused_and_nothing_is_written(tmp_path, monkeypatch, words, message):
    monkeypatch.chdir(tmp_path)
    app = commands_app if words[0] in COMMANDS else default_app
    result = CliRunner().invoke(app, words, env={"COLUMNS": "200"})
    assert message in f"{result.stderr}{result.exception}"
    assert result.exit_code
    assert not list(tmp_path.iterdir())


def test_the_limits_themselves_are_allowed():
    assert Plan(iterations=MOST_ITERATIONS, sizes=parse_sizes([numbers(100)], ())).sizes
    assert len(parse_sizes([numbers(100)], [numbers(100)])) == 10_000
