"""Reads and writes the text of a KAT file."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from lwcbench.errors import BenchError
from lwcbench.operations import Operation
from lwcbench.support.text import decode_text

MAX_FILE_BYTES = 16 << 20
# The fields after Count. The last is the answer.
FIELDS = {operation: operation.facts.kat.fields for operation in Operation}
# In a file, each of these has one length throughout. So has CT, less that of PT.
FIXED_LENGTH = ("Key", "Nonce", "MD", "Tag")
QUOTED_CHARACTERS = 30

Fields = Mapping[str, bytes]


class Vector(NamedTuple):
    line: int
    """That of its Count."""
    fields: Fields


class _DamageError(Exception):
    def __init__(self, line: int, complaint: str) -> None:
        super().__init__(f"{line}: {complaint}")


def format_kat(records: Iterable[Fields]) -> str:
    """Exactly as NIST's generator writes it."""
    return "".join(
        f"Count = {count}\n"
        + "".join(f"{name} = {value.hex().upper()}\n" for name, value in fields.items())
        + "\n"
        for count, fields in enumerate(records, start=1)
    )


def read_kat(path: Path, operation: Operation) -> list[Vector]:
    with path.open("rb") as file:
        return parse_kat(file.read(MAX_FILE_BYTES + 1), operation, str(path))


def parse_kat(data: bytes, operation: Operation, file_name: str) -> list[Vector]:
    if len(data) > MAX_FILE_BYTES:
        raise BenchError(f"{file_name} is over the limit of {MAX_FILE_BYTES >> 20} MiB for a KAT")
    try:
        vectors = list(_vectors(decode_text(data), FIELDS[operation]))
        for vector in vectors:
            _check_lengths(vector, vectors[0])
    except _DamageError as damage:
        raise BenchError(f"{file_name}:{damage}") from None
    if not vectors:
        raise BenchError(f"{file_name} holds no test vector")
    return vectors


def _vectors(text: str, names: tuple[str, ...]) -> Iterator[Vector]:
    lines = _assignments(text)
    for start, name, count in lines:
        _expect(start, name, "Count")
        if not re.fullmatch("[0-9]+", count):
            raise _DamageError(start, f"Count is {_quote(count)}, not a number")
        fields, number = {}, start
        for expected in names:
            line = next(lines, None)
            if line is None:
                raise _DamageError(number, f"the file ends before this record's {expected}")
            number, name, digits = line
            _expect(number, name, expected)
            fields[expected] = _from_hex(number, expected, digits)
        yield Vector(start, fields)


def _assignments(text: str) -> Iterator[tuple[int, str, str]]:
    """The number, name and value of each line that is neither blank nor a comment."""
    for number, line in enumerate(re.split("\r*\n|\r", text), start=1):
        if line.strip()[:1] not in ("", "#"):
            name, equals, value = line.partition("=")
            if not equals:
                raise _DamageError(number, f"expected 'Name = value', not {_quote(line)}")
            yield number, name.strip(), "".join(value.split())


def _expect(line: int, name: str, expected: str) -> None:
    if name.lower() != expected.lower():
        raise _DamageError(line, f"expected {expected}, not {_quote(name)}")


def _from_hex(line: int, name: str, digits: str) -> bytes:
    if stray := re.search("[^0-9A-Fa-f]", digits):
        raise _DamageError(line, f"{name} holds {stray[0]!r}, which is not a hexadecimal digit")
    if len(digits) % 2:
        raise _DamageError(line, f"{name} has an odd number of digits")
    return bytes.fromhex(digits)


def _check_lengths(vector: Vector, first: Vector) -> None:
    for (name, length), usual in zip(
        _lengths(vector).items(), _lengths(first).values(), strict=True
    ):
        if length != usual:
            complaint = f"this record's {name} has {length} bytes, and the first one's {usual}"
            raise _DamageError(vector.line, complaint)


def _lengths(vector: Vector) -> dict[str, int]:
    fields = vector.fields
    lengths = {name: len(fields[name]) for name in FIXED_LENGTH if name in fields}
    return lengths | ({"tag": len(fields["CT"]) - len(fields["PT"])} if "CT" in fields else {})


def _quote(text: str) -> str:
    start = repr(text[:QUOTED_CHARACTERS])
    return f"{start}..." if len(text) > QUOTED_CHARACTERS else start
