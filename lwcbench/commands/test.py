"""The command `test`."""

from contextlib import closing
from typing import Annotated

import typer
from typer import Option

from lwcbench.building.toolchain import DEFAULT_COMPILER
from lwcbench.campaigns.jobs import sweep_options
from lwcbench.campaigns.stations import assign_places
from lwcbench.commands import terminal
from lwcbench.commands.options import (
    DEFAULT_OUT,
    Cflags,
    Compiler,
    Exclude,
    Lto,
    Names,
    Openocd,
    Optimisation,
    PlatformNames,
    Probe,
    Timeout,
    Trees,
    Uart,
    Unconfined,
)
from lwcbench.errors import BenchError
from lwcbench.implementations import Opt, discover
from lwcbench.platforms import find_platform
from lwcbench.selection import select
from lwcbench.wire.link import DEFAULT_TIMEOUT


def test(
    names: Names = None,
    platform_names: PlatformNames = None,
    trees: Trees = None,
    exclude: Exclude = False,
    full: Annotated[
        bool, Option("--full", help="Run every case on the RTL and on boards too.")
    ] = False,
    strict: Annotated[
        bool, Option("--strict", help="Hold other trees to all of the pack's promises.")
    ] = False,
    compiler: Compiler = DEFAULT_COMPILER,
    opt: Optimisation = Opt.SPEED,
    lto: Lto = False,
    cflags: Cflags = "",
    uart: Uart = None,
    probe: Probe = None,
    openocd: Openocd = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
    _unconfined: Unconfined = False,
) -> None:
    """Check answers, forgeries, memory accesses and constant time, and print a table.

    Without names it takes all. Without -p, each runs on a platform that has its instructions.
    """
    # The checks import NumPy, which would slow the start of every other command.
    from lwcbench.checks.examination import Scope
    from lwcbench.checks.placement import OpenBenches
    from lwcbench.checks.rows import check_all
    from lwcbench.checks.table import report

    platforms = [find_platform(name) for name in dict.fromkeys(platform_names or ())]
    if sum(platform.is_board for platform in platforms) > 1:
        raise BenchError("test takes one board at a time")
    given = [[value] if value else [] for value in (uart, probe, openocd)]
    places = assign_places(platforms, given[0], given[1], given[2], DEFAULT_OUT / "logs")
    access = next((place.access for place in places if place.platform.is_board), None)
    (options,) = sweep_options([compiler], [opt], [cflags], lto=lto)
    chosen = select(discover(trees or ()), names or (), exclude=exclude)
    scope = Scope(full=full, strict=strict)
    with (
        closing(OpenBenches(options, timeout, access)) as open_benches,
        terminal.progress_bar(len(chosen), "Checking") as update,
    ):
        rows = check_all(chosen, platforms, open_benches, scope, lambda each: update(each, 1))
    for line in report(rows):
        terminal.say(line)
    if any(row.failed for row in rows):
        raise typer.Exit(1)
    if not any(row.verdicts for row in rows):
        raise BenchError("nothing ran")
