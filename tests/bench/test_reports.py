import csv
import io
import json

from lwcbench import terminal
from lwcbench.records import Record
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
