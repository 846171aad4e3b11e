"""What a table or a plot must say, or keep apart, for a comparison to be fair."""

import pytest

from lwcbench.errors import BenchError
from lwcbench.records import Figure
from tests.support.field import command, entry, stored


def with_ram(record, ram=0):
    figures = (*record.figures, Figure(metric="ram", value=ram, unit="bytes"))
    return record.model_copy(update={"figures": figures})


def table(folder, *options):
    text = command("report", folder, "--side-by-side", *options).stdout
    rows = [line.split("|")[1:-1] for line in text.splitlines() if line.startswith("|")]
    return [[cell.strip(" *") for cell in row] for row in rows[2:]]


FIELD = [
    with_ram(entry("alpha/asm", 50, 600)),
    with_ram(entry("alpha/ref", 200, 900, portable=True)),
    with_ram(entry("beta/asm", 25, 8000)),
    with_ram(entry("beta/ref", 300, 700, portable=True), ram=64),
]


def test_the_smallest_of_any_kind_and_in_portable_c_come_with_their_own_speed(tmp_path):
    options = ("--smallest", "--columns", "implementation,code,ram+stack,long")
    assert table(stored(tmp_path, FIELD), *options) == [
        ["alpha", "asm", "600", "60", "50.0"],
        ["beta", "ref", "700", "134", "300.0"],
    ]
    assert [row[:3] for row in table(tmp_path, *options, "--portable")] == [
        ["beta", "ref", "700"],
        ["alpha", "ref", "900"],
    ]
    with pytest.raises(BenchError, match="not both"):
        table(tmp_path, "--smallest", "--best")


def test_a_size_that_includes_zeroed_data_is_not_ranked_as_flash(tmp_path):
    stored(tmp_path, [*FIELD, entry("old/ref", 10, 100)])
    assert table(tmp_path, "--smallest", "--columns", "code")[-1] == ["old", "-"]


@pytest.mark.parametrize("form", ["md", "latex", "latex-table", "html", "plot"])
def test_a_reference_that_stands_alone_is_marked_until_tuned_code_joins_it(tmp_path, form):
    def shown():
        if form != "plot":
            return command("report", tmp_path, "--format", form).stdout
        command("plot", tmp_path, "--out", tmp_path / "plot.svg")
        return (tmp_path / "plot.svg").read_text()

    stored(tmp_path, [entry("alpha/ref", 200, 900, reference_only=True)])
    mark = "Only reference code" if form == "latex-table" else "reference only"
    assert mark in shown()
    stored(tmp_path, [entry("alpha/asm", 50, 600, tree="/theirs")])
    assert mark not in shown()
