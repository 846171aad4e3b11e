"""Runs a campaign in the terminal: its progress, its tables and its exit status."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from lwcbench import store
from lwcbench.bench import Bench
from lwcbench.building.toolchain import BuildOptions
from lwcbench.campaigns.jobs import Failure, Job, Measured, Result, Skipped
from lwcbench.campaigns.order import headline_first
from lwcbench.campaigns.run import Campaign, list_jobs
from lwcbench.campaigns.shards import Shard
from lwcbench.campaigns.stations import Place, Station, open_stations
from lwcbench.campaigns.surveys import take_surveys
from lwcbench.campaigns.traces import PROFILED, write_profile, write_trace
from lwcbench.commands import terminal
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation
from lwcbench.measuring.plans import Plan
from lwcbench.measuring.sizes import Size, sizes_for
from lwcbench.reports import breakdown
from lwcbench.reports.tables import sections

PROFILE_LINES = 14

_note = partial(terminal.say, stderr=True)


@dataclass(frozen=True)
class Request:
    rows: Mapping[str, Sequence[Implementation]]
    """By the name of the platform."""
    found: Sequence[Implementation]
    """Every directory of the trees, measured or not."""
    places: Sequence[Place]
    sweep: Sequence[BuildOptions]
    plan: Plan
    out: Path
    timeout: float
    shard: Shard | None
    fresh: bool
    trace: bool
    profile: bool
    main_only: bool
    """The user named nothing, and got the short table."""


def run_and_print(request: Request) -> None:
    out, platforms = request.out, list(request.rows)
    with store.claim(out):
        _note(f"Preparing {', '.join(platforms)}; what is built is kept for next time.")
        with open_stations(request.places, request.sweep, request.timeout) as stations:
            results = _run(request, stations)
            terminal.print_campaign(results, out)
            if request.main_only:
                terminal.say("These are the main implementations; --all measures every one.")
            _print_extra_tables(results, request.plan)
            for bench, implementation in _measured(stations, results):
                if request.trace:
                    terminal.say(f"Trace: {write_trace(bench, implementation, out)}")
                if request.profile:
                    _print_profiles(bench, implementation, request.plan.sizes or [PROFILED], out)
    if failed := sum(isinstance(result, Failure) for result in results.values()):
        raise BenchError(f"{failed} of {len(results)} implementations failed")
    if not request.shard and all(isinstance(result, Skipped) for result in results.values()):
        raise BenchError(f"nothing that was selected fits {' or '.join(platforms)}")


def _run(request: Request, stations: Sequence[Station]) -> dict[Job, Result]:
    shard, out, plan = request.shard, request.out, request.plan
    whole = list_jobs(stations, request.rows)
    jobs = shard.share(whole) if shard else whole
    surveys = take_surveys(out, (job.implementation for job in whole), request.found)
    for path, survey in surveys.items():
        survey.write(path)
    if shard:
        _note(f"Shard {shard.number}/{shard.count} has {len(jobs)} of the {len(whole)} rows.")
        receipt = shard.receipt(whole, plan, surveys.values())
        receipt.write(out)
    platforms = {place.platform.name: place.platform for place in request.places}
    arrived: dict[Job, Result] = {}
    with terminal.progress_bar(len(jobs), outcomes=arrived) as progress:
        campaign = Campaign(stations, plan, out, request.fresh, progress, _note, arrived)
        finished = campaign.run(headline_first(jobs, platforms))
    results = {job: finished[job] for job in jobs}
    if shard:
        # On a full disk it stays unfinished, and the figures are still printed.
        with suppress(OSError):
            receipt.after(results).write(out)
    return results


def _measured(
    stations: Sequence[Station], results: Mapping[Job, Result]
) -> Iterator[tuple[Bench, Implementation]]:
    for station in stations:
        for job, result in results.items():
            if job.platform == station.platform.name and isinstance(result, Measured):
                yield station.benches[job.options], job.implementation


def _print_extra_tables(results: Mapping[Job, Result], plan: Plan) -> None:
    setups = sections([each.record for each in results.values() if isinstance(each, Measured)])
    for section in setups:
        records = section.records
        tables = breakdown.tables(records) if plan.breakdown else []
        if plan.sizes:
            labels = [size.label(r.subject.operation) for r in records for size in plan.sizes]
            tables.append(breakdown.sizes_table(records, list(dict.fromkeys(labels))))
        where = f" ({records[0].setup.platform}, {section.build_line})" if len(setups) > 1 else ""
        for table in tables:
            terminal.print_titled(table.title + where, table.headings, table.rows)


def _print_profiles(
    bench: Bench, implementation: Implementation, sizes: Sequence[Size], out: Path
) -> None:
    for size in sizes_for(implementation.operation, sizes):
        path, text = write_profile(bench, implementation, size, out)
        terminal.say("\n".join(["", *text.splitlines()[:PROFILE_LINES], f"Profile: {path}"]))
