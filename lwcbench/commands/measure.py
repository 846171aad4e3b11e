"""The default command: its flags, and the campaign that they describe."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from lwcbench.building.portability import is_portable_c
from lwcbench.building.toolchain import DEFAULT_COMPILER
from lwcbench.campaigns.jobs import sweep_options
from lwcbench.campaigns.shards import Shard
from lwcbench.campaigns.smallest import smallest_of_each
from lwcbench.campaigns.stations import assign_places
from lwcbench.commands import options, terminal
from lwcbench.commands.campaign import Request, run_and_print
from lwcbench.commands.options import FIGURES, RESULTS, SELECTION
from lwcbench.errors import BenchError
from lwcbench.exports.sdk_adapters import sdk_implementations
from lwcbench.implementations import Implementation, Opt, discover
from lwcbench.measuring.plans import MOST_ITERATIONS, Plan
from lwcbench.measuring.sizes import parse_sizes
from lwcbench.platforms import DEFAULT_PLATFORM, Platform, find_platform
from lwcbench.platforms.debugger import DebuggerConfig
from lwcbench.runners import make_runner
from lwcbench.selection import fastest_of_groups, select
from lwcbench.support.version import version
from lwcbench.wire.link import DEFAULT_TIMEOUT


def _print_version(wanted: bool) -> None:
    if wanted:
        terminal.say(f"lwcbench {version()}")
        raise typer.Exit


def _switch(*flags: str, help: str, panel: str = FIGURES) -> object:
    return Option(*flags, help=help, rich_help_panel=panel)


def _value(*flags: str, metavar: str, help: str, panel: str = FIGURES) -> object:
    return Option(*flags, metavar=metavar, help=help, rich_help_panel=panel)


def measure(
    context: typer.Context,
    names: options.Names = None,
    everything: Annotated[
        bool, _switch("-a", "--all", help="Take every implementation.", panel=SELECTION)
    ] = False,
    exclude: options.Exclude = False,
    trees: options.Trees = None,
    sdk: Annotated[
        bool, _switch("--sdk", help="Add the firmware library's functions.", panel=SELECTION)
    ] = False,
    smallest: Annotated[
        bool,
        _switch(
            "--smallest", help="Build for size; take each primitive's smallest.", panel=SELECTION
        ),
    ] = False,
    portable: Annotated[
        bool, _switch("--portable", help="Only C without assembly or intrinsics.", panel=SELECTION)
    ] = False,
    share: Annotated[
        str | None,
        _value("--shard", metavar="I/N", help="Only the Ith of N shares.", panel=SELECTION),
    ] = None,
    platform_names: options.PlatformNames = None,
    uarts: options.Uarts = None,
    probes: options.Probes = None,
    openocds: options.Openocds = None,
    code_in: options.CodePlace = None,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    _unconfined: options.Unconfined = False,
    compilers: options.Compilers = None,
    opts: options.Optimisations = None,
    cflags: options.CflagSets = None,
    lto: options.Lto = False,
    iterations: Annotated[
        int | None,
        _value(
            "-i",
            "--iterations",
            metavar="N",
            help=f"Samples per timing, up to {MOST_ITERATIONS}. The default suits the platform.",
        ),
    ] = None,
    lengths: Annotated[
        list[str] | None,
        _value("--lengths", metavar="N,N,...", help="Also time messages of these lengths."),
    ] = None,
    ad_lengths: Annotated[
        list[str] | None,
        _value("--ad-lengths", metavar="N,N,...", help="Associated data for each of --lengths."),
    ] = None,
    breakdown: Annotated[
        bool, _switch("--breakdown", help="Also measure permutations, rounds and blocks.")
    ] = False,
    trace: Annotated[
        bool, _switch("--trace", help="Also list each instruction of a 64-byte call (RTL only).")
    ] = False,
    profile: Annotated[
        bool, _switch("--profile", help="Also list the cycles of each symbol (RTL only).")
    ] = False,
    nospeed: Annotated[bool, _switch("--nospeed", help="Leave out the timings.")] = False,
    nostack: Annotated[bool, _switch("--nostack", help="Leave out the stack depth.")] = False,
    nosize: Annotated[bool, _switch("--nosize", help="Leave out the code size.")] = False,
    out: Annotated[
        Path, _value("--out", metavar="DIR", help="For the records.", panel=RESULTS)
    ] = options.DEFAULT_OUT,
    fresh: Annotated[
        bool, _switch("--fresh", help="Measure again what is up to date.", panel=RESULTS)
    ] = False,
    _version: Annotated[
        bool, Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Build, self-test and measure implementations, and print a table.

    Without names it takes the main ones, and on a board all. The default platform is ibex.

    Repeat -p, --compiler, -o or --cflags to measure every combination.

    Give -u, --probe or --openocd once for each board.
    """
    shard = None if share is None else Shard.parse(share)
    out = shard.folder(out) if shard else out
    plan = Plan(
        speed=not nospeed,
        stack=not nostack,
        size=not nosize,
        iterations=iterations,
        sizes=parse_sizes(lengths or (), ad_lengths or ()),
        breakdown=breakdown,
    )
    opts = opts or [Opt.SIZE if smallest else Opt.SPEED]
    sweep = sweep_options(compilers or [DEFAULT_COMPILER], opts, cflags or [""], lto=lto)
    platform_names = platform_names or [DEFAULT_PLATFORM]
    known = {name: find_platform(name, code_in) for name in dict.fromkeys(platform_names)}
    platforms = [known[name] for name in platform_names]
    if code_in and not any(isinstance(each.runner, DebuggerConfig) for each in platforms):
        raise BenchError("--code-in is for a board whose only link is its debugger")
    places = assign_places(platforms, uarts or (), probes or (), openocds or (), out / "logs")
    by_name = {platform.name: platform for platform in platforms}
    if trace or profile:
        _require_rtl(platforms, "--trace" if trace else "--profile")

    found = discover(trees or ()) + (sdk_implementations() if sdk else [])
    chosen = select(found, names or (), exclude=exclude, commands=context.obj or ())
    if portable:
        chosen = [each for each in chosen if each.defect or is_portable_c(each)]
    main_only = not (names or trees or everything or smallest)
    groups = () if everything or exclude or smallest else names or ()
    rows = {}
    for name, platform in by_name.items():
        if some := _runnable(fastest_of_groups(chosen, groups, platform), platform, main_only):
            rows[name] = smallest_of_each(some, platform, sweep) if smallest else some
    if not rows:
        raise BenchError(f"nothing that was selected runs on {' or '.join(by_name)}")
    run_and_print(
        Request(
            rows=rows,
            found=found,
            places=[place for place in places if place.platform.name in rows],
            sweep=sweep,
            plan=plan,
            out=out,
            timeout=timeout,
            shard=shard,
            fresh=fresh,
            trace=trace,
            profile=profile,
            main_only=main_only and not all(platform.is_board for platform in platforms),
        )
    )


def _require_rtl(platforms: Sequence[Platform], flag: str) -> None:
    for platform in platforms:
        if not make_runner(platform).can_trace:
            raise BenchError(f"{flag} needs an RTL platform, and {platform.name} is not one")


def _runnable(
    chosen: Sequence[Implementation], platform: Platform, main_only: bool
) -> list[Implementation]:
    if main_only and not platform.is_board:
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
