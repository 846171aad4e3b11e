"""Reads output folders, and finds each row's current record."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from lwcbench.errors import BenchError
from lwcbench.records import Record
from lwcbench.store.folders import read_record, record_files, survey_path
from lwcbench.store.stamps import Attempt, Survey


class Contents(NamedTuple):
    current: list[Record]
    outdated: list[Record]
    """Those of rows that have no current record, since they failed or their sources changed."""


def load(folders: Sequence[Path]) -> list[Record]:
    """The current records of each folder, with each set-up together. Equal results appear once."""
    for folder in folders:
        require_records(folder)
    return in_order(record for folder in folders for record in read_as_one([folder]).current)


def require_records(folder: Path) -> None:
    if not folder.is_dir():
        raise BenchError(f"{folder} is not a folder")
    if not record_files(folder):
        raise BenchError(f"{folder} holds no results")


def read_as_one(folders: Sequence[Path]) -> Contents:
    """The newest attempt at a row decides, wherever in these folders it lies.

    Earlier releases left no attempts, so all their records of a row count until there is one.
    """
    attempts, surveys = Attempt.newest(folders), Survey.newest(folders)
    contents = Contents([], [])
    for path in (path for folder in folders for path in record_files(folder)):
        record = read_record(path)
        attempt_file, attempt = attempts.get(path.stem, (path, None))
        newest = attempt_file.with_suffix(path.suffix)
        _, survey = surveys.get(survey_path(Path(), record.subject).stem, (None, None))
        if survey and attempt and attempt.time >= survey.time:
            survey = None  # The row knows better than a survey that came before it.
        if newest == path and not (survey and survey.outdates(record)):
            contents.current.append(record)
        elif newest == path or not newest.exists():
            contents.outdated.append(record)
    return contents


def in_order(records: Iterable[Record]) -> list[Record]:
    """Each once."""
    # These depend on where the tools are installed, so machines that agree differ in them.
    local = {"build_id", "image_sha256", "method"}
    distinct = {record.model_dump_json(exclude=local): record for record in records}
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
