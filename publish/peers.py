"""`python -m publish.peers FOLDER ...`: keeps records of other people's code in results/peers/."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Annotated

import typer
from pydantic import Field

from lwcbench import store
from lwcbench.errors import BenchError
from lwcbench.implementations import OPERATIONS_BY_FOLDER
from lwcbench.platforms import Kind
from lwcbench.records import Record
from lwcbench.support.files import StrictModel, read_toml_fields, validate, write_atomically
from lwcbench.support.paths import data_root
from publish.command import run_command

FOLDER = "peers"
SOURCES = f"{FOLDER}/sources.toml"


class Source(StrictModel):
    repository: str
    commit: str = Field(pattern=r"^[0-9a-f]{40}$")
    changes: str = ""


@dataclass(frozen=True)
class Peers:
    sources: dict[str, Source]
    records: Sequence[Record]

    @classmethod
    def load(cls, results: Path) -> "Peers":
        peers = cls(load_sources(results), store.load([results / FOLDER]))
        _require_sources(peers.records, peers.sources)
        return peers

    @property
    def rtl_platforms(self) -> list[str]:
        return sorted({r.setup.platform for r in self.records if r.setup.kind is Kind.RTL_CYCLES})

    def on(self, platform: str, primitive: str) -> list[Record]:
        wanted = (platform, primitive)
        return [r for r in self.records if (r.setup.platform, r.subject.primitive) == wanted]

    def beside(self, ours: Record) -> list[Record]:
        """Those of its function, by any name, on its core that need no further extension."""
        theirs = [each for each in self.records if _contest(each) == _contest(ours)]
        for each in theirs:
            if each.setup.machine != ours.setup.machine:
                raise BenchError(
                    f"{name_of(each)} was measured on {each.setup.machine}, and the pack on "
                    f"{ours.setup.machine}; measure it again, and run `python -m publish.peers`"
                )
        return [each for each in theirs if set(each.extensions) <= set(ours.extensions)]


def _contest(record: Record) -> tuple[object, ...]:
    return record.setup.platform, record.subject.operation, record.checksum


def name_of(record: Record) -> str:
    subject = record.subject
    return f"{subject.tree}/{subject.implementation}" if subject.tree else subject.implementation


def own_records(results: Path) -> list[Record]:
    return [
        record
        for record in store.load([results])
        if not store.record_path(results / FOLDER, record.setup, record.subject).exists()
    ]


def load_sources(results: Path) -> dict[str, Source]:
    path = results / SOURCES
    return {name: validate(path, Source, table) for name, table in read_toml_fields(path).items()}


def keep(records: Iterable[Record], results: Path) -> None:
    """A tree's path is this computer's, so only its folder's name is kept."""
    sources = load_sources(results)
    renamed = [_with_short_tree(record, sources) for record in records if record.subject.tree]
    if not renamed:
        raise BenchError("none of these records was measured with --tree")
    _require_sources(renamed, sources)
    for record in renamed:
        path = store.record_path(results / FOLDER, record.setup, record.subject)
        write_atomically(path, record.to_json())


def _with_short_tree(record: Record, sources: dict[str, Source]) -> Record:
    """Where equal names made a tree of each part of a source, the part joins the name."""
    parts = PurePath(str(record.subject.tree)).parts
    last = max((n for n, name in enumerate(parts) if name in sources), default=len(parts) - 1)
    inside = [name for name in parts[last + 1 :] if name not in OPERATIONS_BY_FOLDER][-1:]
    names = {
        "tree": parts[last],
        "implementation": "/".join([*inside, record.subject.implementation]),
    }
    return record.model_copy(update={"subject": record.subject.model_copy(update=names)})


def _require_sources(records: Iterable[Record], sources: dict[str, Source]) -> None:
    if unknown := sorted({str(record.subject.tree) for record in records} - sources.keys()):
        raise BenchError(f"results/{SOURCES} gives no commit for {', '.join(unknown)}")


def main(folders: Annotated[list[Path], typer.Argument(help="The --out of runs.")]) -> None:
    """Copy the records that were measured with --tree into results/peers/."""
    keep(store.load(folders), data_root() / "results")


if __name__ == "__main__":
    run_command(main)
