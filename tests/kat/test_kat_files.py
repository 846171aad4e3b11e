"""KAT files read the same however they were saved, and a damaged one names its line."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lwcbench.errors import BenchError
from lwcbench.kat.text import FIELDS, MAX_FILE_BYTES, format_kat, parse_kat, read_kat
from lwcbench.operations import Operation

RECORDS = [
    {"Key": b"\xab" * 16, "Nonce": b"\xcd" * 12, "PT": b"\xef" * n, "AD": b"", "CT": bytes(8 + n)}
    for n in range(3)
]
TEXT = format_kat(RECORDS)
SAVED = {
    "as written": TEXT.encode(),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "BOM": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "lower case": TEXT.lower().encode(),
    "extra blanks": TEXT.replace(" = ", " \t=  ").replace("\n", " \n\n  ").encode(),
    "no blanks": TEXT.replace(" ", "").replace("\n\n", "\n").encode(),
    "no final newline": TEXT.rstrip().encode(),
    "comment": b"# caf\xe9\n" + TEXT.encode(),
}


def parse(data, operation=Operation.AEAD):
    return [vector.fields for vector in parse_kat(data, operation, "kat")]


@pytest.mark.parametrize("form", SAVED)
def test_every_form_reads_the_same(form):
    assert parse(SAVED[form]) == RECORDS


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("PT = EF\n", "PT = EG\n", "kat:11: PT holds 'G'"),
        ("PT = EF\n", "PT = E\n", "kat:11: PT has an odd number"),
        ("PT = EF\n", "", "kat:11: expected PT, not 'AD'"),
        ("PT = EF\n", "PT EF\n", "kat:11: expected 'Name = value'"),
        ("PT = EF\n", "PT = EFEF\n", "kat:8: this record's tag has 7 bytes"),
        ("Count = 2", "Count = two", "kat:8: Count is 'two'"),
        (f"CT = {'00' * 10}\n", "", "kat:19: the file ends before this record's CT"),
        (TEXT, "\n", "kat holds no test vector"),
    ],
)
def test_damage_is_located(old, new, complaint):
    with pytest.raises(BenchError, match=complaint):
        parse(TEXT.replace(old, new).encode())


def test_the_size_limit_is_exact(tmp_path):
    path = tmp_path / "kat"
    path.write_bytes(TEXT.encode().ljust(MAX_FILE_BYTES))
    assert len(read_kat(path, Operation.AEAD)) == len(RECORDS)
    path.write_bytes(TEXT.encode().ljust(MAX_FILE_BYTES + 1))
    with pytest.raises(BenchError, match="limit of 16 MiB"):
        read_kat(path, Operation.AEAD)


@given(st.lists(st.tuples(st.binary(), st.binary(), st.binary(min_size=4, max_size=4)), min_size=1))
def test_what_is_written_is_read_back(rows):
    records = [dict(zip(FIELDS[Operation.CXOF], row, strict=True)) for row in rows]
    assert parse(format_kat(records).encode(), Operation.CXOF) == records


@given(st.sampled_from(list(SAVED.values())), st.integers(0, 500), st.integers(0, 40), st.binary())
def test_any_damage_gives_whole_records_or_a_located_error(data, start, length, junk):
    try:
        records = parse(data[:start] + junk + data[start + length :])
    except BenchError as error:
        assert re.match(r"kat(:\d+: | holds no)", str(error))
    else:
        assert all(tuple(fields) == FIELDS[Operation.AEAD] for fields in records)
