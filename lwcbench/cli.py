"""The command line. With no command word, it measures."""

import sys
import tempfile
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from lwcbench import reports, store, terminal
from lwcbench.bench import Bench, Plan
from lwcbench.campaign import Failure, run_campaign
from lwcbench.doctor import examine_cache, examine_platform
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation, Opt, discover
from lwcbench.link import DEFAULT_TIMEOUT
from lwcbench.platforms import (
    DEFAULT_PLATFORM,
    Platform,
    VerilatorConfig,
    all_platforms,
    find_platform,
)
from lwcbench.records import Record
from lwcbench.selection import select
from lwcbench.toolchain import BuildOptions
from lwcbench.traces import write_trace

DEFAULT_OUT = Path("out")


def _app() -> typer.Typer:
    return typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


default_app, commands_app = _app(), _app()

Trees = Annotated[
    list[Path] | None,
    Option("--tree", metavar="DIR", help="Use this tree instead of the pack. Repeatable."),
]


@default_app.command(epilog="Other commands, each with its own --help: report, list, doctor.")
def measure(
    names: Annotated[
        list[str] | None,
        Argument(metavar="[PRIMITIVE[/IMPLEMENTATION]]...", help="Default: all. * is a wildcard."),
    ] = None,
    platform_name: Annotated[
        str, Option("-p", "--platform", metavar="NAME", help="Where to run; see `list`.")
    ] = DEFAULT_PLATFORM,
    opt: Annotated[Opt, Option("-o", "--opt", help="-O2, -Os or -O0.")] = Opt.SPEED,
    lto: Annotated[bool, Option("-l", "--lto", help="Optimise at link time.")] = False,
    iterations: Annotated[
        int, Option("-i", "--iterations", min=1, help="Time each call this often.")
    ] = 1,
    exclude: Annotated[bool, Option("--exclude", help="Measure all but those named.")] = False,
    nospeed: Annotated[bool, Option("--nospeed", help="Leave out the timings.")] = False,
    nostack: Annotated[bool, Option("--nostack", help="Leave out the stack depth.")] = False,
    nosize: Annotated[bool, Option("--nosize", help="Leave out the code size.")] = False,
    trees: Trees = None,
    out: Annotated[Path, Option("--out", metavar="DIR", help="For the records.")] = DEFAULT_OUT,
    timeout: Annotated[
        float, Option("--timeout", metavar="SECONDS", min=0.1, help="Silence that means a hang.")
    ] = DEFAULT_TIMEOUT,
    trace: Annotated[
        bool, Option("--trace", help="Also list each instruction of a 64-byte call (RTL only).")
    ] = False,
) -> None:
    """Build, self-test and measure implementations, and print a table."""
    platform = find_platform(platform_name)
    if trace and not isinstance(platform.runner, VerilatorConfig):
        raise BenchError(f"--trace needs an RTL platform, and {platform.name} is not one")
    chosen = select(discover(trees or ()), names or (), exclude=exclude, commands=_command_names())
    runnable = _runnable(chosen, platform)
    _prepare_output(out)
    terminal.say(f"Preparing {platform.name}; what it builds is kept for next time.", stderr=True)
    bench = Bench(platform, BuildOptions(opt, lto), timeout)
    plan = Plan(speed=not nospeed, stack=not nostack, size=not nosize, iterations=iterations)
    with terminal.progress_bar(len(runnable)) as progress:
        results = run_campaign(bench, runnable, plan, out, progress)

    if records := [result for result in results if isinstance(result, Record)]:
        terminal.print_results(records)
        terminal.say(f"All figures are in {out}/; the command `report` prints them.")
    for implementation, result in zip(runnable, results, strict=True):
        if isinstance(result, Failure):
            terminal.complain(f"{implementation}:\n{textwrap.indent(result.reason, '  ')}")
        elif trace:
            terminal.say(f"Trace: {write_trace(bench, implementation, out)}")
    if len(records) < len(results):
        raise BenchError(f"{len(results) - len(records)} of {len(results)} implementations failed")


@commands_app.command("report")
def report(
    folders: Annotated[
        list[Path] | None, Argument(metavar="[DIR]...", help=f"Default: {DEFAULT_OUT}.")
    ] = None,
    form: Annotated[reports.Format, Option("--format")] = reports.Format.MARKDOWN,
) -> None:
    """Print the records of these output folders."""
    sys.stdout.write(reports.render(store.load(folders or [DEFAULT_OUT]), form))


@commands_app.command("list")
def list_all(trees: Trees = None) -> None:
    """List the platforms and the implementations."""
    terminal.print_catalogue(all_platforms(), discover(trees or ()))


@commands_app.command("doctor")
def doctor(
    platform_name: Annotated[
        str | None, Option("-p", "--platform", metavar="NAME", help="Default: all.")
    ] = None,
) -> None:
    """Say what each platform needs, and how to get what is missing."""
    platforms = [find_platform(platform_name)] if platform_name else all_platforms()
    findings = {platform.name: examine_platform(platform) for platform in platforms}
    findings["cache"] = [examine_cache()]
    for name, found in findings.items():
        terminal.say(name, style="bold")
        for ok, text in found:
            terminal.say(f"  {'ok' if ok else 'MISSING':8} {text}", style=None if ok else "red")
    if not all(finding.ok for found in findings.values() for finding in found):
        raise typer.Exit(1)


def _command_names() -> list[str]:
    return [command.name for command in commands_app.registered_commands if command.name]


def _runnable(chosen: Sequence[Implementation], platform: Platform) -> list[Implementation]:
    runnable = []
    for implementation in chosen:
        try:
            lacking = " and ".join(implementation.lacks_on(platform))
        except BenchError:
            lacking = ""  # An unreadable manifest fails in its own row, and spares the others.
        if lacking:
            terminal.say(
                f"Skipping {implementation}: {platform.name} lacks {lacking}.", stderr=True
            )
        else:
            runnable.append(implementation)
    if not runnable:
        raise BenchError(f"nothing that was selected runs on {platform.name}")
    return runnable


def _prepare_output(out: Path) -> None:
    """Fails before the measuring does, not after it."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    except OSError as error:
        raise BenchError(f"cannot write to the output folder {out}: {error.strerror}") from error


def main() -> None:
    app = commands_app if sys.argv[1:2] and sys.argv[1] in _command_names() else default_app
    try:
        app()
    except (BenchError, OSError) as error:
        terminal.complain(str(error))
        sys.exit(1)
