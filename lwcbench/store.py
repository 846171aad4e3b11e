"""Output folders, which hold a file per record."""

import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from lwcbench.errors import BenchError, describe_invalid
from lwcbench.files import write_atomically
from lwcbench.records import FORMAT, Record, Setup, Subject


def record_path(folder: Path, setup: Setup, subject: Subject) -> Path:
    """The names are for people. The hash keeps set-ups and implementations apart."""
    identity = json.dumps([setup.model_dump(), subject.model_dump()], sort_keys=True)
    key = hashlib.sha256(identity.encode()).hexdigest()[:12]
    names = (setup.platform, subject.primitive, f"{subject.implementation[:100]}-{key}.json")
    return folder.joinpath(*(re.sub(r"[^\w.-]", "_", name, flags=re.ASCII) for name in names))


def save(folder: Path, record: Record) -> None:
    """Figures of the same image that this run left out, as with --nospeed, are kept."""
    path = record_path(folder, record.setup, record.subject)
    earlier = _read_if_intact(path)
    if earlier and earlier.build_id == record.build_id:
        figures = {(f.metric, f.size): f for f in (*earlier.figures, *record.figures)}
        record = record.model_copy(update={"figures": tuple(figures.values())})
    write_atomically(path, record.to_json())


def withdraw(folder: Path, setup: Setup, subject: Subject, sources_sha256: str) -> None:
    """After a failure, takes a record of other sources out of the reports. Its file is kept."""
    path = record_path(folder, setup, subject)
    earlier = _read_if_intact(path)
    if earlier and earlier.sources_sha256 != sources_sha256:
        path.replace(path.with_suffix(".outdated"))


def load(folders: Sequence[Path]) -> list[Record]:
    """The records of these folders, identical ones once."""
    records: list[Record] = []
    for folder in folders:
        if not folder.is_dir():
            raise BenchError(f"{folder} is not a folder")
        paths = sorted(folder.rglob("*-" + "[0-9a-f]" * 12 + ".json"))
        if not paths:
            raise BenchError(f"{folder} holds no results")
        records += map(read_record, paths)
    return sorted(
        dict.fromkeys(records),
        key=lambda record: (
            record.setup.model_dump_json(),
            record.subject.operation,
            record.subject.primitive,
            record.subject.tree or "",
            record.subject.implementation,
        ),
    )


def read_record(path: Path) -> Record:
    try:
        fields = json.loads(path.read_bytes())
    except ValueError as error:
        raise BenchError(f"{path} is damaged: {error}") from error
    if isinstance(fields, dict) and fields.get("format", FORMAT) != FORMAT:
        raise BenchError(f"{path} has format {fields['format']}; this version reads {FORMAT}")
    try:
        return Record.model_validate(fields)
    except ValidationError as error:
        raise BenchError(f"{path} is not a result record: {describe_invalid(error)}") from error


def _read_if_intact(path: Path) -> Record | None:
    try:
        return read_record(path)
    except (FileNotFoundError, BenchError):
        return None
