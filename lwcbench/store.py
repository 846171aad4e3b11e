"""Output folders, which hold a file per record."""

import fcntl
import hashlib
import json
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from operator import attrgetter
from pathlib import Path

from pydantic import ValidationError

from lwcbench.errors import BenchError, describe_invalid
from lwcbench.records import FORMAT, Record, Setup, Subject
from lwcbench.support.files import PARTIAL_SUFFIX, write_atomically


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Makes the folder this run's alone. The lock ends with the process, however that ends."""
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            advice = "wait for it, or give this one another --out"
            raise BenchError(f"another run is writing to {folder}; {advice}") from None
        except OSError as error:
            message = f"cannot write to the output folder {folder}: {error.strerror}"
            raise BenchError(message) from error
        for leftover in folder.glob(f"*/*/.{'[0-9a-f]' * 32}{PARTIAL_SUFFIX}"):
            leftover.unlink()
        yield


def record_path(folder: Path, setup: Setup, subject: Subject) -> Path:
    """The names are for people. The hash keeps set-ups and implementations apart."""
    # Without defaults, so that a new optional field renames no file.
    parts = [setup.model_dump(exclude_defaults=True), subject.model_dump()]
    identity = json.dumps(parts, sort_keys=True)
    key = hashlib.sha256(identity.encode()).hexdigest()[:12]
    names = (setup.platform, subject.primitive, f"{subject.implementation[:100]}-{key}.json")
    return folder.joinpath(*(re.sub(r"[^\w.-]", "_", name, flags=re.ASCII) for name in names))


def find(folder: Path, setup: Setup, subject: Subject) -> Record | None:
    return _read_if_intact(record_path(folder, setup, subject))


def can_merge(earlier: Record, later: Record) -> bool:
    """Whether one record can truly describe the figures of both."""
    shared = attrgetter("build_id", "method", "clock_hz", "board")
    return bool(shared(earlier) == shared(later))


def save(folder: Path, record: Record) -> Record:
    """Returns what it stored, which keeps the figures of the same image that this run left out."""
    path = record_path(folder, record.setup, record.subject)
    earlier = _read_if_intact(path)
    if earlier and can_merge(earlier, record):
        figures = {(f.metric, f.size): f for f in (*earlier.figures, *record.figures)}
        record = record.model_copy(update={"figures": tuple(figures.values())})
    write_atomically(path, record.to_json())
    return record


def withdraw(folder: Path, setup: Setup, subject: Subject, sources_sha256: str) -> None:
    """After a failure, takes a record of other sources out of the reports. Its file is kept."""
    path = record_path(folder, setup, subject)
    earlier = _read_if_intact(path)
    if earlier and earlier.sources_sha256 != sources_sha256:
        path.replace(path.with_suffix(".outdated"))


def record_files(folder: Path) -> list[Path]:
    """Not the ._ file that a Mac puts beside each."""
    paths = folder.rglob("*-" + "[0-9a-f]" * 12 + ".json")
    return sorted((p for p in paths if not p.name.startswith("._")), key=attrgetter("parts"))


def load(folders: Sequence[Path]) -> list[Record]:
    """The records of these folders, with each set-up together. Equal results appear once."""
    records: list[Record] = []
    for folder in folders:
        if not folder.is_dir():
            raise BenchError(f"{folder} is not a folder")
        paths = record_files(folder)
        if not paths:
            raise BenchError(f"{folder} holds no results")
        records += map(read_record, paths)
    # A build id depends on where the tools are installed, so machines that agree differ in it.
    distinct = {r.model_copy(update={"build_id": "", "method": ""}): r for r in records}
    return sorted(
        distinct.values(),
        key=lambda record: (
            record.setup.model_dump_json(),
            record.clock_hz,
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
