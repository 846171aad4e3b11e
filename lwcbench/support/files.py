"""Reading, hashing and writing files."""

import errno
import hashlib
import os
import shutil
import tempfile
import tomllib
import uuid
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from lwcbench.errors import BenchError, describe_invalid, describe_os_error
from lwcbench.support.paths import cache_root, real_path

PARTIAL_SUFFIX = ".partial"
# Of a walk. The paths through folders that link to each other grow as a factorial.
MAX_DEPTH, MAX_REPEATS = 64, 5_000


class StrictModel(BaseModel):
    """Refuses unknown keys, so that a misspelt one cannot go unnoticed."""

    model_config = ConfigDict(extra="forbid", frozen=True)


Model = TypeVar("Model", bound=BaseModel)


def read_toml(path: Path, model: type[Model], **given: object) -> Model:
    return validate(path, model, read_toml_fields(path) | given)


def read_toml_fields(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise BenchError(f"{path} is not UTF-8, which TOML must be; save it so") from error
    except tomllib.TOMLDecodeError as error:
        raise BenchError(f"{path}: {error}") from error
    except OSError as error:
        raise BenchError(describe_os_error(error)) from error


def validate(path: Path, model: type[Model], fields: Mapping[str, object]) -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise BenchError(f"{path}: {describe_invalid(error)}") from error


def walk(folder: Path) -> Iterator[tuple[Path, list[str], list[str]]]:
    """Like os.walk, in order, without hidden names, and through links that form no loop."""
    visits: Counter[Path] = Counter()
    unvisited = [(folder, real_path(folder), frozenset(map(real_path, folder.parents)), 0)]
    repeats, scan = 0, cache(_scan)
    while unvisited:
        here, real, above, depth = unvisited.pop()
        if depth > MAX_DEPTH:
            raise BenchError(f"{folder} is over the limit of {MAX_DEPTH} levels of folders: {real}")
        if real in visits:
            repeats += 1
        visits[real] += 1
        if repeats > MAX_REPEATS:
            raise BenchError(
                f"{folder} is over the limit of {MAX_REPEATS:,} paths through links to folders "
                f"that were seen already. Most lead to {visits.most_common(1)[0][0]}"
            )
        targets, files = scan(real)
        above |= {real}
        folders = [name for name, target in targets.items() if target not in above]
        yield here, folders, list(files)
        unvisited += [(here / name, targets[name], above, depth + 1) for name in reversed(folders)]


def _scan(real: Path) -> tuple[dict[str, Path], list[str]]:
    """The real path of each folder in it, and its files. One that cannot be read has none."""
    _, folders, files = next(os.walk(real), (real, [], []))
    paths = [real / name for name in sorted(folders) if name[0] != "."]
    targets = {path.name: real_path(path) if path.is_symlink() else path for path in paths}
    return targets, sorted(name for name in files if name[0] != ".")


def read_folder(folder: Path, prefix: str = "") -> dict[str, bytes]:
    """The contents of the files at any depth, by `prefix` and relative path; none hidden."""
    files = {}
    for path in sorted(folder.rglob("*")):
        relative = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") for part in relative.parts):
            files[prefix + relative.as_posix()] = path.read_bytes()
    return files


def digest(files: Mapping[str, bytes]) -> str:
    """SHA-256 over the names and contents."""
    total = hashlib.sha256()
    for name in sorted(files):
        total.update(os.fsencode(name) + b"\0" + hashlib.sha256(files[name]).digest())
    return total.hexdigest()


@contextmanager
def writing(place: Path | str) -> Iterator[None]:
    """Names the place in an OSError. That of a full disk has no name of its own."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(place)) from error


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with writing(folder / name):
            (folder / name).write_bytes(contents)


def remove(path: Path) -> None:
    """Whatever is there, if anything is."""
    shutil.rmtree(path, ignore_errors=True)
    if not path.is_dir():
        path.unlink(missing_ok=True)


def disk_full(folder: Path) -> OSError:
    return OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(folder))


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """For a simulator's logs. A full disk cuts them short without a word, so it is an error."""
    with tempfile.TemporaryDirectory(dir=cache_root()) as scratch:
        try:
            yield Path(scratch)
        finally:
            if not shutil.disk_usage(scratch).free:
                raise disk_full(cache_root())


def write_atomically(path: Path, contents: str | bytes) -> None:
    """Whatever happens, `path` holds either its old contents or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}{PARTIAL_SUFFIX}")
    try:
        with writing(path), partial.open("wb") as file:
            file.write(contents.encode() if isinstance(contents, str) else contents)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
