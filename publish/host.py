"""`python -m publish.host FILE`: stores a race of the pack against a peer on this computer."""

from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from lwcbench.bench import subject_of
from lwcbench.errors import BenchError, describe_invalid
from lwcbench.implementations import discover
from lwcbench.racing.standings import Contestant, Races, Standing
from lwcbench.support.files import StrictModel
from lwcbench.support.paths import data_root
from lwcbench.support.tools import ask_tool, find_tool
from publish.command import run_command
from publish.sources import directory_of, outdated_records
from publish.tables import StoredTable, code_digests


class Finisher(StrictModel):
    """A directory, as the compiler that served it best on long messages built it."""

    directory: str
    compiler: str
    sources_sha256: str
    commit: str = ""
    """Of a peer."""
    by_length: dict[int, Standing]


class Result(StrictModel):
    ours: tuple[Finisher, ...]
    best_peer: Finisher


class HostTable(StoredTable):
    file_name = "x86-64.json"
    command = "python -m publish.host"

    machine: str
    unit: str
    options: str
    rows: dict[str, Result]
    """By primitive."""


def host_table(races: Races) -> HostTable:
    setups = [each.setup for each in races.contestants]
    if len({(each.machine, each.kind, each.options_line()) for each in setups}) != 1:
        raise BenchError("the race must have one set of options, and vary only the compiler")
    pack = {subject_of(each): each for each in discover()}
    ours = [each for each in races.contestants if not each.subject.tree]
    if outdated := outdated_records(ours, pack.values()):
        raise BenchError(f"{directory_of(outdated[0])} has changed since it was measured")
    used = [pack[each.subject] for each in ours]
    setup = setups[0]
    return HostTable(
        tools=tuple(sorted({each.compiler for each in setups})),
        directories=code_digests(used),
        machine=setup.machine,
        unit=setup.kind.unit,
        options=setup.options_line(),
        rows={name: _result(races, name) for name in dict.fromkeys(d.primitive for d in used)},
    )


def _result(races: Races, primitive: str) -> Result:
    """A race lists the fastest first."""
    field = [each for each in races.contestants if each.subject.primitive == primitive]
    peer = next((each for each in field if each.subject.tree), None)
    if not peer:
        raise BenchError(f"{primitive} did not race against another --tree")
    ours: dict[str, Finisher] = {}
    for each in field:
        if not each.subject.tree:
            ours.setdefault(each.subject.implementation, _finisher(each))
    return Result(ours=tuple(ours.values()), best_peer=_finisher(peer))


def _finisher(contestant: Contestant) -> Finisher:
    tree = contestant.subject.tree
    return Finisher(
        directory=contestant.subject.implementation,
        compiler=contestant.setup.compiler,
        sources_sha256=contestant.sources_sha256,
        commit=ask_tool(find_tool("git"), "-C", tree, "rev-parse", "HEAD") if tree else "",
        by_length=contestant.by_length,
    )


def main(file: Annotated[Path, typer.Argument(help="What `race --json` printed.")]) -> None:
    """Store the outcome of `benchmarks.py race --json --tree . --tree PEER`."""
    try:
        races = Races.model_validate_json(file.read_bytes())
    except ValidationError as error:
        raise BenchError(f"{file} is not from `race --json`: {describe_invalid(error)}") from error
    host_table(races).save(data_root() / "results")


if __name__ == "__main__":
    run_command(main)
