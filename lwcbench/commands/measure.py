"""The default command: build, self-test and measure."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from lwcbench import store
from lwcbench.bench import Bench, Plan
from lwcbench.building.toolchain import DEFAULT_COMPILER
from lwcbench.campaigns.jobs import Failure, Job, Measured, Result, Skipped, sweep_options
from lwcbench.campaigns.order import headline_first
from lwcbench.campaigns.run import Campaign, list_jobs
from lwcbench.campaigns.shards import Shard
from lwcbench.campaigns.stations import Station, assign_places, open_stations
from lwcbench.campaigns.traces import PROFILED, write_profile, write_trace
from lwcbench.commands import completion, terminal
from lwcbench.commands.help import Topic
from lwcbench.commands.options import DEFAULT_OUT, Timeout, Trees
from lwcbench.errors import BenchError
from lwcbench.exports.sdk_adapters import sdk_implementations
from lwcbench.implementations import Implementation, Opt, discover
from lwcbench.measuring.sizes import Size, parse_sizes, sizes_for
from lwcbench.platforms import (
    DEFAULT_PLATFORM,
    Platform,
    find_platform,
)
from lwcbench.reports import breakdown as breakdown_tables
from lwcbench.runners import make_runner
from lwcbench.selection import fastest_of_groups, select
from lwcbench.wire.link import DEFAULT_TIMEOUT

PROFILE_LINES = 14


def measure(
    context: typer.Context,
    names: Annotated[
        list[str] | None,
        Argument(
            metavar="[PRIMITIVE[/IMPLEMENTATION]]...",
            help="Default: the main ones; on a board, all. * is a wildcard. The groups "
            "finalists and baselines take the fastest directory of each member.",
            autocompletion=completion.names,
        ),
    ] = None,
    platform_names: Annotated[
        list[str] | None,
        Option(
            "-p",
            "--platform",
            metavar="NAME|DIR",
            help=f"Where to run; see `list`. Default: {DEFAULT_PLATFORM}. Repeatable.",
            rich_help_panel=Topic.WHERE,
            autocompletion=completion.platform_names,
        ),
    ] = None,
    uarts: Annotated[
        list[str] | None,
        Option(
            "-u",
            "--uart",
            metavar="PORT|URL",
            help="A board's serial port. Once per board.",
            rich_help_panel=Topic.WHERE,
        ),
    ] = None,
    probes: Annotated[
        list[str] | None,
        Option(
            "--probe",
            metavar="USB_PATH|SERIAL",
            help="A board's probe. Once per board.",
            rich_help_panel=Topic.WHERE,
        ),
    ] = None,
    openocds: Annotated[
        list[str] | None,
        Option(
            "--openocd",
            metavar="HOST:PORT",
            help="A running OpenOCD's Tcl port, per board.",
            rich_help_panel=Topic.WHERE,
        ),
    ] = None,
    compilers: Annotated[
        list[str] | None,
        Option(
            "--compiler",
            metavar="gcc|clang|PREFIX",
            help="Default: gcc. Repeatable.",
            rich_help_panel=Topic.BUILD,
        ),
    ] = None,
    opts: Annotated[
        list[Opt] | None,
        Option(
            "-o",
            "--opt",
            help="-O2 (default), -Os or -O0. Repeatable.",
            rich_help_panel=Topic.BUILD,
        ),
    ] = None,
    cflags: Annotated[
        list[str] | None,
        Option(
            "--cflags",
            metavar="FLAGS",
            help="Extra compiler flags. Repeat to compare sets.",
            rich_help_panel=Topic.BUILD,
        ),
    ] = None,
    lto: Annotated[
        bool, Option("-l", "--lto", help="Optimise at link time.", rich_help_panel=Topic.BUILD)
    ] = False,
    iterations: Annotated[
        int | None,
        Option(
            "-i",
            "--iterations",
            min=1,
            help="Samples per timing. Default: host 31, a board 5, a virtual one 3, else 1.",
            rich_help_panel=Topic.FIGURES,
        ),
    ] = None,
    lengths: Annotated[
        list[str] | None,
        Option(
            "--lengths",
            metavar="N,N,...",
            help="Also time messages of these lengths.",
            rich_help_panel=Topic.FIGURES,
        ),
    ] = None,
    ad_lengths: Annotated[
        list[str] | None,
        Option(
            "--ad-lengths",
            metavar="N,N,...",
            help="Associated data for each of --lengths.",
            rich_help_panel=Topic.FIGURES,
        ),
    ] = None,
    breakdown: Annotated[
        bool,
        Option(
            "--breakdown",
            help="Also measure permutations, rounds and blocks.",
            rich_help_panel=Topic.FIGURES,
        ),
    ] = False,
    everything: Annotated[
        bool,
        Option("-a", "--all", help="Measure every implementation.", rich_help_panel=Topic.WHAT),
    ] = False,
    fresh: Annotated[
        bool,
        Option("--fresh", help="Measure again what is up to date.", rich_help_panel=Topic.RESULTS),
    ] = False,
    exclude: Annotated[
        bool, Option("--exclude", help="Measure all but those named.", rich_help_panel=Topic.WHAT)
    ] = False,
    nospeed: Annotated[
        bool, Option("--nospeed", help="Leave out the timings.", rich_help_panel=Topic.FIGURES)
    ] = False,
    nostack: Annotated[
        bool, Option("--nostack", help="Leave out the stack depth.", rich_help_panel=Topic.FIGURES)
    ] = False,
    nosize: Annotated[
        bool, Option("--nosize", help="Leave out the code size.", rich_help_panel=Topic.FIGURES)
    ] = False,
    trees: Trees = None,
    sdk: Annotated[
        bool,
        Option(
            "--sdk",
            help="Add the firmware library's streams and expanded keys.",
            rich_help_panel=Topic.WHAT,
        ),
    ] = False,
    out: Annotated[
        Path, Option("--out", metavar="DIR", help="For the records.", rich_help_panel=Topic.RESULTS)
    ] = DEFAULT_OUT,
    timeout: Timeout = DEFAULT_TIMEOUT,
    trace: Annotated[
        bool,
        Option(
            "--trace",
            help="Also list each instruction of a 64-byte call (RTL only).",
            rich_help_panel=Topic.FIGURES,
        ),
    ] = False,
    profile: Annotated[
        bool,
        Option(
            "--profile",
            help="Also list the cycles of each symbol (RTL only).",
            rich_help_panel=Topic.FIGURES,
        ),
    ] = False,
    share: Annotated[
        str | None,
        Option(
            "--shard",
            metavar="I/N",
            help="Measure only the Ith of N shares of the rows.",
            rich_help_panel=Topic.WHAT,
        ),
    ] = None,
) -> None:
    """Build, self-test and measure implementations, and print a table."""
    shard = None if share is None else Shard.parse(share)
    out = shard.folder(out) if shard else out
    platforms = [find_platform(name) for name in platform_names or [DEFAULT_PLATFORM]]
    for platform in platforms:
        if (trace or profile) and not make_runner(platform).can_trace:
            flag = "--trace" if trace else "--profile"
            raise BenchError(f"{flag} needs an RTL platform, and {platform.name} is not one")
    places = assign_places(platforms, uarts or (), probes or (), openocds or (), out / "logs")
    sweep = sweep_options(
        compilers or [DEFAULT_COMPILER], opts or [Opt.SPEED], cflags or [""], lto=lto
    )
    plan = Plan(
        speed=not nospeed,
        stack=not nostack,
        size=not nosize,
        iterations=iterations,
        sizes=parse_sizes(lengths or (), ad_lengths or ()),
        breakdown=breakdown,
    )
    found = discover(trees or ()) + (sdk_implementations() if sdk else [])
    chosen = select(found, names or (), exclude=exclude, commands=context.obj or ())
    by_name = {platform.name: platform for platform in platforms}
    brief = not (names or trees or everything)
    narrowing = () if everything or exclude else names or ()
    runnable = {
        name: some
        for name, p in by_name.items()
        if (some := _runnable(fastest_of_groups(chosen, narrowing, p), p, brief=brief))
    }
    if not runnable:
        raise BenchError(f"nothing that was selected runs on {' or '.join(by_name)}")
    places = [place for place in places if place.platform.name in runnable]

    note = partial(terminal.say, stderr=True)
    with store.claim(out):
        note(f"Preparing {', '.join(runnable)}; what is built is kept for next time.")
        with open_stations(places, sweep, timeout) as stations:
            whole = list_jobs(stations, runnable)
            jobs = shard.share(whole) if shard else whole
            if shard:
                note(f"Shard {share} has {len(jobs)} of the {len(whole)} rows.")
                shard.leave_receipt(out, whole, plan, None)
            arrived: dict[Job, Result] = {}
            with terminal.progress_bar(len(jobs), outcomes=arrived) as progress:
                campaign = Campaign(stations, plan, out, fresh, progress, note, arrived)
                finished = campaign.run(headline_first(jobs, by_name))
            results = {job: finished[job] for job in jobs}
            if shard:
                # On a full disk it stays unfinished, and the figures are still printed.
                with suppress(OSError):
                    shard.leave_receipt(out, whole, plan, results)
            terminal.print_campaign(results, out)
            if brief and not all(platform.is_board for platform in platforms):
                terminal.say("These are the main implementations; --all measures every one.")
            _print_extra_tables(results, plan)
            for bench, implementation in _measured(stations, results):
                if trace:
                    terminal.say(f"Trace: {write_trace(bench, implementation, out)}")
                if profile:
                    _print_profiles(bench, implementation, plan.sizes or [PROFILED], out)
    if failed := sum(isinstance(result, Failure) for result in results.values()):
        raise BenchError(f"{failed} of {len(results)} implementations failed")
    if not shard and all(isinstance(result, Skipped) for result in results.values()):
        raise BenchError(f"nothing that was selected fits {' or '.join(runnable)}")


def _runnable(
    chosen: Sequence[Implementation], platform: Platform, *, brief: bool
) -> list[Implementation]:
    if brief and not platform.is_board:
        return [each for each in chosen if each.defect or each.is_headline_on(platform)]
    runnable = []
    skipped: dict[str, list[Implementation]] = {}
    for implementation in chosen:
        # A directory with a defect fails in its own row, and spares the others.
        lacking = "" if implementation.defect else " and ".join(implementation.lacks_on(platform))
        if lacking:
            skipped.setdefault(lacking, []).append(implementation)
        else:
            runnable.append(implementation)
    for lacking, (first, *others) in skipped.items():
        more = f" and {len(others)} more" if others else ""
        terminal.say(f"Skipping {first}{more}: {platform.name} lacks {lacking}.", stderr=True)
    return runnable


def _measured(
    stations: Sequence[Station], results: Mapping[Job, Result]
) -> Iterator[tuple[Bench, Implementation]]:
    for station in stations:
        for job, result in results.items():
            if job.platform == station.platform.name and isinstance(result, Measured):
                yield station.benches[job.options], job.implementation


def _print_extra_tables(results: Mapping[Job, Result], plan: Plan) -> None:
    records = [result.record for result in results.values() if isinstance(result, Measured)]
    groups = {record.conditions: record for record in records}
    for conditions, example in groups.items():
        group = [record for record in records if record.conditions == conditions]
        tables = breakdown_tables.tables(group) if plan.breakdown else []
        if plan.sizes:
            labels = [size.label(r.subject.operation) for r in group for size in plan.sizes]
            tables.append(breakdown_tables.sizes_table(group, list(dict.fromkeys(labels))))
        setup = f" ({example.setup.platform}, {example.setup.build_line()})" * (len(groups) > 1)
        for title, headings, rows in tables:
            terminal.print_titled(title + setup, headings, rows)


def _print_profiles(
    bench: Bench, implementation: Implementation, sizes: Sequence[Size], out: Path
) -> None:
    for size in sizes_for(implementation.operation, sizes):
        path, text = write_profile(bench, implementation, size, out)
        terminal.say("\n".join(["", *text.splitlines()[:PROFILE_LINES], f"Profile: {path}"]))
