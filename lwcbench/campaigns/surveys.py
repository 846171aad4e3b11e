"""Compares stored records with the sources and known answers as they are today."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from lwcbench.bench import subject_of
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation, discover
from lwcbench.kat.evidence import Evidence
from lwcbench.measuring.method import directory_digest
from lwcbench.records import Record, Subject
from lwcbench.store.folders import survey_path
from lwcbench.store.stamps import KnownAnswers, Survey


def take_surveys(
    out: Path, measured: Iterable[Implementation], found: Sequence[Implementation]
) -> dict[Path, Survey]:
    """One for each primitive that is measured, of all its directories, by its file in `out`."""
    now = datetime.now(UTC)
    paths = dict.fromkeys(survey_path(out, subject_of(each)) for each in measured)
    surveys = {path: Survey(time=now, code_sha256={}, answers={}) for path in paths}
    for each in found:
        if survey := surveys.get(survey_path(out, subject_of(each))):
            # What cannot be read fails in its own row.
            with suppress(BenchError, OSError):
                survey.answers[each.name] = _known_answers(each)
                survey.code_sha256[each.name] = directory_digest(each)
    return surveys


def overruled(records: Sequence[Record]) -> list[Record]:
    """Those whose tree is on this computer, and now holds other known answers."""
    trees = {Path(record.subject.tree or "") for record in records}
    directories: dict[Subject, Implementation] = {}
    for tree in filter(Path.is_absolute, trees):
        with suppress(BenchError, OSError):
            directories |= {subject_of(each): each for each in discover([tree])}
    answers = {}
    for subject in directories.keys() & {record.subject for record in records}:
        with suppress(BenchError, OSError):
            answers[subject] = _known_answers(directories[subject])
    return [r for r in records if r.subject in answers and answers[r.subject].overrule(r)]


def _known_answers(implementation: Implementation) -> KnownAnswers:
    evidence = Evidence.gather(implementation)
    return KnownAnswers(
        kind=evidence.kind, checksum=evidence.checksum, kat_sha256=evidence.kat_sha256
    )
