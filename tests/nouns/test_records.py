"""What a stored record may hold."""

import json

import pytest

from lwcbench import store
from lwcbench.errors import BenchError
from lwcbench.records import Record
from lwcbench.reports.comparison import compare
from tests.support.records import make_record


def stored(folder, record, change):
    fields = json.loads(record.to_json())
    change(fields["figures"])
    folder.mkdir()
    (folder / "ref-0123456789ab.json").write_text(json.dumps(fields))
    return store.load([folder])


def test_a_figure_that_was_stored_twice_still_shows_a_regression(tmp_path):
    old, new = (
        stored(tmp_path / str(long), make_record(long=long), lambda f: f.append(f[0]))
        for long in (100.0, 150.0)
    )
    assert old == [make_record(long=100.0)]
    assert compare(old, new, False).failures(1, False) == ["Figures worse by more than 1%: 1."]


@pytest.mark.parametrize("value", [float("nan"), float("inf"), "NaN"])
def test_a_value_that_is_no_number_is_refused(tmp_path, value):
    with pytest.raises(BenchError, match=r"figures\.0\.value.*finite number"):
        stored(tmp_path / "out", make_record(), lambda figures: figures[0].update(value=value))


def test_an_accelerated_record_of_the_first_release_gains_its_extension():
    fields = json.loads(make_record("rv32_ise").to_json())
    assert "custom_extensions" not in fields
    assert Record.model_validate(fields).custom_extensions == ("xasconise",)
    fields["subject"]["tree"] = "/theirs"
    assert Record.model_validate(fields).custom_extensions == ()
