"""Where a record lies in an output folder, and how it is written and withdrawn."""

import fcntl
import hashlib
import json
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from operator import attrgetter
from pathlib import Path

from pydantic import ValidationError

from lwcbench.errors import BenchError, describe_invalid
from lwcbench.records import FORMAT, Record, Setup, Subject
from lwcbench.store.stamps import KEY_DIGITS, Attempt, Survey, keyed_files
from lwcbench.support.files import PARTIAL_SUFFIX, write_atomically

LONGEST_NAME = 100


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
    """The names are for people. The key keeps set-ups and implementations apart."""
    # Without defaults, so that a new optional field renames no file.
    key = _key([setup.model_dump(exclude_defaults=True), subject.model_dump()])
    name = f"{subject.implementation[:LONGEST_NAME]}-{key}.json"
    return _join(folder, setup.platform, subject.primitive, name)


def survey_path(folder: Path, subject: Subject) -> Path:
    key = _key(subject.model_dump(exclude={"implementation"}))
    return _join(folder, "sources", f"{subject.primitive[:LONGEST_NAME]}-{key}{Survey.suffix}")


def _key(identity: object) -> str:
    return hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:KEY_DIGITS]


def _join(folder: Path, *names: str) -> Path:
    return folder.joinpath(*(re.sub(r"[^\w.-]", "_", name, flags=re.ASCII) for name in names))


def find(folder: Path, setup: Setup, subject: Subject) -> Record | None:
    return _read_if_intact(record_path(folder, setup, subject))


def can_merge(earlier: Record, later: Record) -> bool:
    """Whether one record can truly describe the figures of both."""
    shared = attrgetter(
        *("image_sha256", "code_sha256", "method", "clock_hz", "board"),
        *("checksum", "verified_by", "kat_sha256", "witness", "witness_sha256"),
    )
    same_image = bool(later.image_sha256) or earlier.build_id == later.build_id
    return same_image and shared(earlier) == shared(later)


def save(folder: Path, record: Record, started: datetime | None = None) -> Record:
    """Returns what it stored, which keeps the figures of the same image that this run left out.

    `started` is a time from before the sources were read; by default, now.
    """
    path = record_path(folder, record.setup, record.subject)
    earlier = _read_if_intact(path)
    if earlier and can_merge(earlier, record):
        record = _merge(earlier, record)
    if record != earlier:
        write_atomically(path, record.to_json())
    Attempt(time=started or datetime.now(UTC)).write(path)
    return record


def _merge(earlier: Record, later: Record) -> Record:
    figures = {(f.metric, f.size): f for f in (*earlier.figures, *later.figures)}
    # Only a run that makes the calls sees what they draw, and notes it.
    drew_more = max(later, earlier, key=attrgetter("random_bytes"))
    kept = {"random_bytes": drew_more.random_bytes, "notes": drew_more.notes}
    return later.model_copy(update={"figures": tuple(figures.values()), **kept})


def withdraw(folder: Path, setup: Setup, subject: Subject) -> None:
    """Takes the row out of the reports, wherever its records lie. Their files are kept."""
    path = record_path(folder, setup, subject)
    with suppress(FileNotFoundError):
        path.replace(path.with_suffix(".outdated"))
    Attempt(time=datetime.now(UTC)).write(path)


def record_files(folder: Path) -> list[Path]:
    return keyed_files(folder, ".json")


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
