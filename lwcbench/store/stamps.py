"""The dated files that a run leaves beside its records, which tell the current ones from the rest.

Records hold no such date, so that two runs on a simulator write the same bytes.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import ClassVar, Self

from pydantic import AwareDatetime, ValidationError

from lwcbench.errors import BenchError, describe_invalid
from lwcbench.records import Record, Verification
from lwcbench.support.files import StrictModel, write_atomically

KEY_DIGITS = 12


def keyed_files(folder: Path, suffix: str) -> list[Path]:
    """Those named NAME-KEY at any depth, but not the ._ file that a Mac puts beside each."""
    paths = folder.rglob(f"*-{'[0-9a-f]' * KEY_DIGITS}{suffix}")
    return sorted((p for p in paths if not p.name.startswith("._")), key=lambda p: p.parts)


class Stamp(StrictModel):
    suffix: ClassVar[str]

    time: AwareDatetime

    def write(self, path: Path) -> None:
        write_atomically(path.with_suffix(self.suffix), self.model_dump_json(indent=2) + "\n")

    @classmethod
    def newest(cls, folders: Sequence[Path]) -> dict[str, tuple[Path, Self]]:
        """By the stem of its file, which is the same in every output folder."""
        by_age = sorted(cls._all(folders), key=lambda found: found[1].time)
        return {path.stem: (path, stamp) for path, stamp in by_age}

    @classmethod
    def _all(cls, folders: Sequence[Path]) -> Iterator[tuple[Path, Self]]:
        for path in (path for folder in folders for path in keyed_files(folder, cls.suffix)):
            try:
                yield path, cls.model_validate_json(path.read_bytes())
            except ValidationError as error:
                problem = describe_invalid(error)
                raise BenchError(f"{path} is damaged ({problem}); measure again") from error


class Attempt(Stamp):
    """When a row was last taken up in this folder. If no record lies beside it, the row failed."""

    suffix = ".attempt"


class KnownAnswers(StrictModel):
    """What a directory's answers are checked against."""

    kind: Verification
    checksum: str | None
    kat_sha256: str

    def overrule(self, record: Record) -> bool:
        """Whether they contradict the record, or what verified it has changed or is gone."""
        return (
            self.checksum not in (None, record.checksum)
            or record.kat_sha256 not in ("", self.kat_sha256)
            or (self.kind == "nothing" and record.verified_by != "nothing")
        )


class Survey(Stamp):
    """A primitive's directories as a run found them, by name."""

    suffix = ".sources"

    code_sha256: dict[str, str]
    answers: dict[str, KnownAnswers]

    def outdates(self, record: Record) -> bool:
        answers = self.answers.get(record.subject.implementation)
        if answers and answers.overrule(record):
            return True
        return not record.code_sha256.items() <= self.code_sha256.items()
