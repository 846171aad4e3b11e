"""`python -m publish.host FOLDER ...`: stores the least host timings of several runs."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from lwcbench import store
from lwcbench.errors import BenchError
from lwcbench.implementations import discover
from lwcbench.records import Record
from lwcbench.reports.summary import headline_figure
from lwcbench.support.files import StrictModel
from lwcbench.support.paths import data_root
from lwcbench.support.tools import ask_tool, find_tool
from publish.command import run_command
from publish.sources import directory_of, outdated_records
from publish.tables import StoredTable, code_digests

COMPARED_LENGTHS = (2048, 64)


class Timings(StrictModel):
    runs: int
    least: dict[int, float]
    """Per byte, by the length of the message."""


class Pair(StrictModel):
    ours: Timings
    peer: Timings
    peer_commit: str
    peer_sources_sha256: str


class HostTable(StoredTable):
    file_name = "x86-64.json"
    command = "python -m publish.host"

    machine: str
    unit: str
    rows: dict[str, Pair]
    """By PRIMITIVE/IMPLEMENTATION."""


def host_table(records: Sequence[Record]) -> HostTable:
    """Of each directory that was measured both in the pack and in another tree."""
    setup, *others = {record.setup for record in records}
    if others or not setup.kind.is_host:
        raise BenchError("the runs must all be of `-p host`, with one compiler and set of options")
    ours, theirs = defaultdict[str, list[Record]](list), defaultdict[str, list[Record]](list)
    for record in records:
        (theirs if record.subject.tree else ours)[directory_of(record)].append(record)
    shared = [name for name in ours if name in theirs]
    if not shared:
        raise BenchError("no directory was measured both in the pack and in another --tree")
    pack = discover()
    if outdated := outdated_records([record for name in shared for record in ours[name]], pack):
        raise BenchError(f"{directory_of(outdated[0])} has changed since it was measured")
    return HostTable(
        tools=(setup.build_line(),),
        directories=code_digests(each for each in pack if str(each) in shared),
        machine=setup.machine,
        unit=setup.kind.unit,
        rows={name: _pair(ours[name], theirs[name]) for name in shared},
    )


def _pair(ours: Sequence[Record], theirs: Sequence[Record]) -> Pair:
    (tree, sources), *others = {(str(r.subject.tree), r.sources_sha256) for r in theirs}
    if others:
        raise BenchError(f"the runs hold several peers of {directory_of(ours[0])}")
    commit = ask_tool(find_tool("git"), "-C", tree, "rev-parse", "HEAD")
    return Pair(
        ours=_least(ours), peer=_least(theirs), peer_commit=commit, peer_sources_sha256=sources
    )


def _least(records: Sequence[Record]) -> Timings:
    """Other work on the computer can only add time."""
    least = {
        length: min(_speed(record, length) for record in records) for length in COMPARED_LENGTHS
    }
    return Timings(runs=len(records), least=least)


def _speed(record: Record, length: int) -> float:
    if figure := headline_figure(record, str(length)):
        return figure.value
    raise BenchError(f"a run lacks the timing of {length} bytes for {directory_of(record)}")


def main(folders: Annotated[list[Path], typer.Argument(help="Each run's --out.")]) -> None:
    """Store the least timings of runs of `benchmarks.py -p host --tree . --tree PEER`."""
    host_table(store.load(folders)).save(data_root() / "results")


if __name__ == "__main__":
    run_command(main)
