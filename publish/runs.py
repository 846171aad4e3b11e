"""`python -m publish.runs [PLATFORM ...]`: measures what runs.toml lists into results/."""

import tempfile
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from lwcbench import store
from lwcbench.bench import subject_of
from lwcbench.building.portability import is_portable_c
from lwcbench.building.toolchain import BuildOptions
from lwcbench.campaigns.jobs import Measured
from lwcbench.campaigns.run import Campaign, list_jobs
from lwcbench.campaigns.smallest import smallest_of_each
from lwcbench.campaigns.stations import assign_places, open_stations
from lwcbench.commands import terminal
from lwcbench.errors import BenchError, suggest
from lwcbench.exports.sdk_adapters import sdk_implementations
from lwcbench.implementations import Implementation, Opt, discover
from lwcbench.measuring.plans import Plan
from lwcbench.measuring.sizes import parse_sizes
from lwcbench.platforms import find_platform
from lwcbench.records import Record
from lwcbench.selection import select
from lwcbench.support.files import StrictModel, read_toml, write_atomically
from lwcbench.support.paths import data_root
from publish import peers
from publish.command import run_command
from publish.sources import outdated_records

TIMEOUT = 300  # seconds: a reference can take millions of cycles of RTL for one call


class Run(StrictModel):
    platform: str
    also_on: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    sdk: bool = False
    breakdown: bool = False
    lengths: tuple[int, ...] = ()
    smallest: bool = False
    sizes_only: bool = False

    @property
    def options(self) -> BuildOptions:
        return BuildOptions(opt=Opt.SIZE if self.smallest else Opt.SPEED)

    def implementations(self) -> list[Implementation]:
        platform = find_platform(self.platform)
        found = discover() + (sdk_implementations() if self.sdk else [])
        return [each for each in select(found, self.names) if not each.lacks_on(platform)]


class Catalogue(StrictModel):
    runs: tuple[Run, ...]


def load_runs() -> tuple[Run, ...]:
    """A run for each platform."""
    return tuple(
        run.model_copy(update={"platform": platform, "also_on": ()})
        for run in read_toml(Path(__file__).with_name("runs.toml"), Catalogue).runs
        for platform in (run.platform, *run.also_on)
    )


def renew(
    runs: Sequence[Run],
    platforms: Sequence[str],
    results: Path,
    staging: Path,
    kept: Sequence[Record] = (),
) -> None:
    """Changes `results` only once all is measured. With no `platforms`, it renews every one.

    What the `kept` records are of is not measured again.
    """
    listed = {run.platform for run in runs}
    for name in platforms:
        if name not in listed:
            raise BenchError(f"publish/runs.toml has no run on '{name}'.{suggest(name, listed)}")
    spared = listed - set(platforms or listed)
    with store.claim(staging):
        records = [
            record
            for run in runs
            if run.platform not in spared
            for record in _kept_or_measured(run, kept, staging)
        ]
        _replace(results, records, {*spared, peers.FOLDER})


def _kept_or_measured(run: Run, kept: Sequence[Record], staging: Path) -> list[Record]:
    chosen = run.implementations()
    if run.smallest:
        platform, portable = find_platform(run.platform), list(filter(is_portable_c, chosen))
        chosen = [
            e for g in (chosen, portable) for e in smallest_of_each(g, platform, [run.options])
        ]
    wanted = {subject_of(each): each for each in chosen}
    alike = (r for r in kept if (r.setup.platform, r.setup.opt) == (run.platform, run.options.opt))
    found = [record for record in alike if record.subject in wanted]
    for record in found:
        del wanted[record.subject]
    return found + (_measure(run, list(wanted.values()), staging) if wanted else [])


def _measure(run: Run, implementations: list[Implementation], staging: Path) -> list[Record]:
    lengths = list(map(str, run.lengths))
    timed = not run.sizes_only
    plan = Plan(timed, timed, sizes=parse_sizes(lengths, ()), breakdown=run.breakdown)
    # A folder for each plan, since a stored record keeps the figures of earlier plans.
    out = staging / "-".join(["breakdown" if run.breakdown else "usual", *lengths])
    platform = find_platform(run.platform)
    places = assign_places([platform], (), (), (), out / "logs")
    note = partial(terminal.say, stderr=True)
    with store.claim(out), open_stations(places, [run.options], TIMEOUT) as stations:
        jobs = list_jobs(stations, {platform.name: implementations})
        with terminal.progress_bar(len(jobs)) as progress:
            outcomes = Campaign(stations, plan, out, False, progress, note).run(jobs)
    terminal.print_campaign(outcomes, out)
    records = [each.record for each in outcomes.values() if isinstance(each, Measured)]
    if missing := len(jobs) - len(records):
        raise BenchError(f"{missing} of {len(jobs)} were not measured on {run.platform}")
    return records


def _replace(results: Path, records: Sequence[Record], spared: Collection[str]) -> None:
    """Removes every other record, but for those in the `spared` folders."""
    with tempfile.TemporaryDirectory() as scratch:
        merged = {
            store.record_path(results, each.setup, each.subject): store.save(Path(scratch), each)
            for each in records
        }
    for path, record in merged.items():
        write_atomically(path, record.to_json())
    for path in store.record_files(results):
        if path not in merged and path.relative_to(results).parts[0] not in spared:
            path.unlink()


def _unchanged(records: Sequence[Record]) -> list[Record]:
    outdated = outdated_records(records, discover() + sdk_implementations())
    return [record for record in records if record not in outdated]


def main(
    platforms: Annotated[list[str] | None, typer.Argument(help="Default: all.")] = None,
    changed: Annotated[
        bool, typer.Option("--changed", help="Only the directories whose sources have changed.")
    ] = False,
) -> None:
    """Measure into results/. What is still current in out/new-results is reused."""
    results = data_root() / "results"
    kept = _unchanged(peers.own_records(results)) if changed else []
    renew(load_runs(), platforms or (), results, data_root() / "out/new-results", kept)


if __name__ == "__main__":
    run_command(main)
