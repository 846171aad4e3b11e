import csv
import io
import json

from lwcbench import store
from lwcbench.commands import terminal
from lwcbench.records import Figure, Record
from lwcbench.reports import Format, render
from tests.support.records import make_record


def csv_rows(*records):
    return list(csv.DictReader(io.StringIO(render(records, Format.CSV))))


def test_csv_has_a_figure_a_row_with_its_provenance():
    _, row, code = csv_rows(make_record())
    assert row == {
        "platform": "core",
        "primitive": "cipher",
        "implementation": "ref",
        "metric": "encrypt",
        "size": "64+0",
        "value": "125.5",
        "unit": "cycles/byte",
        "total": "8032",
        "operation": "crypto_aead",
        "tree": "",
        "kind": "rtl-cycles",
        "machine": "model 1",
        "compiler": "cc 1",
        "binutils": "1",
        "opt": "speed",
        "flags": "'-march=rv32imac -O2",
        "sources_sha256": "a" * 64,
        "clock_hz": "",
        "measured_at": "",
        "iterations": "1",
        "min": "8032",
        "max": "8032",
        "outliers": "0",
        "verified_by": "checksum",
        "notes": "",
        "exceeds_cache": "False",
        "unsettled": "False",
        "board": "",
        "retries": "0",
        "witness": "",
        "output": "",
    }
    assert (code["value"], code["total"]) == ("4000", "")


def test_json_loses_nothing():
    (fields,) = json.loads(render([make_record()], Format.JSON))
    assert Record.model_validate(fields) == make_record()


def test_markdown_gives_each_set_up_its_own_section():
    text = render([make_record(long=11.0), make_record(long=22.0, opt="size")], Format.MARKDOWN)
    first, second = text.split("\n## ")
    assert "| cipher | ref | 11.00 | - | 125.50 | - | 8032 | 4000 | - |" in first
    assert "22.00" in second
    assert "22.00" not in first


def test_rows_of_one_name_are_told_apart():
    records = [make_record(), make_record(sources="b" * 64), make_record(tree="/home/theirs")]
    text = render(records, Format.MARKDOWN)
    for label in ("ref @aaaaaaaa", "ref @bbbbbbbb", "ref (theirs)"):
        assert f"| {label} |" in text


def test_names_stay_text(capsys):
    assert csv_rows(make_record('=1+1,"x"'))[0]["implementation"] == '\'=1+1,"x"'
    markdown = render([make_record("a|<b>*c*_d e_f")], Format.MARKDOWN)
    assert r"| a\|\<b\>\*c\*\_d e_f |" in markdown
    terminal.print_results([make_record("[red]:cat:\x1b[2J")])
    assert r"[red]:cat:\x1b[2J" in capsys.readouterr().out


def on_silicon(samples, **fields):
    figure = Figure(metric="encrypt", size="64+0", value=1, unit="cycles/byte", samples=samples)
    fields = {"figures": (figure,), "clock_hz": 108_000_000} | fields
    return make_record(kind="silicon-cycles").model_copy(update=fields)


def test_spread_and_outliers_are_shown(capsys):
    steady, disturbed = on_silicon([1000, 1004, 1002]), on_silicon([1000, 1770, 1000])
    assert "| 1002 | - | - | 0.4% |" in render([steady], Format.MARKDOWN)
    assert "Outliers" not in render([steady], Format.MARKDOWN)
    assert "| encrypt 64+0 | 1000 | 1770 |" in render([disturbed], Format.MARKDOWN)
    (row,) = csv_rows(disturbed)
    assert (row["total"], row["min"], row["max"], row["outliers"]) == ("1000", "1000", "1770", "1")
    terminal.print_results([disturbed])
    table = capsys.readouterr().out
    assert "77.0%!" in table
    assert "108 MHz" in table


def test_folders_of_several_machines_are_merged_and_never_averaged(tmp_path):
    machines = {
        "a": [on_silicon([1000], measured_at="Monday"), make_record()],
        "b": [on_silicon([2000], clock_hz=16_000_000)],
        "c": [
            on_silicon([3000], measured_at="Tuesday"),
            make_record().model_copy(update={"build_id": "other tool paths"}),
        ],
    }
    for name, records in machines.items():
        for record in records:
            store.save(tmp_path / name, record)
    merged = store.load([tmp_path / name for name in machines])
    rtl, slow, fast = render(merged, Format.MARKDOWN).split("\n## ")
    assert "#1" not in rtl
    assert "16 MHz" in slow
    assert "| 2000 |" in slow
    assert "| ref #1 Monday | - | - | 1.00 | - | 1000 |" in fast
    assert "| ref #2 Tuesday | - | - | 1.00 | - | 3000 |" in fast
