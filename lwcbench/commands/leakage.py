"""The command `leakage`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from lwcbench.building.toolchain import DEFAULT_COMPILER
from lwcbench.campaigns.jobs import sweep_options
from lwcbench.commands import terminal
from lwcbench.commands.options import DEFAULT_OUT, Timeout, Trees
from lwcbench.errors import BenchError, UnsuitedError
from lwcbench.implementations import Implementation, Opt, discover
from lwcbench.leakage.settings import LEAST_TRACES, MOST_BYTES, Settings, share_counts
from lwcbench.operations import Function, Operation
from lwcbench.platforms import Platform, find_platform
from lwcbench.selection import select
from lwcbench.support.files import digest, write_atomically
from lwcbench.wire.link import DEFAULT_TIMEOUT

USUAL = Settings()
TREE_DIGITS = 8


def leakage(
    names: Annotated[
        list[str] | None,
        Argument(
            metavar="[PRIMITIVE[/IMPLEMENTATION]]...",
            help="Default: all that take their key in shares. * is a wildcard.",
        ),
    ] = None,
    platform_name: Annotated[
        str, Option("-p", "--platform", metavar="NAME|DIR", help="An RTL core with probes.")
    ] = "ibex",
    trees: Trees = None,
    traces: Annotated[
        int, Option("--traces", metavar="N", min=LEAST_TRACES, help="For each function.")
    ] = USUAL.traces,
    message: Annotated[
        int, Option("--message", metavar="BYTES", min=0, max=MOST_BYTES, help="Its length.")
    ] = USUAL.message_bytes,
    ad: Annotated[
        int, Option("--ad", metavar="BYTES", min=0, max=MOST_BYTES, help="Of associated data.")
    ] = USUAL.ad_bytes,
    seed: Annotated[
        int, Option("--seed", metavar="N", min=0, help="Chooses all inputs and masks.")
    ] = USUAL.seed,
    skip: Annotated[
        list[str] | None,
        Option("--skip", metavar="SYMBOL", help="Code that handles released values. Repeatable."),
    ] = None,
    masks_off: Annotated[
        bool, Option("--masks-off", help="A control: randombytes gives zeros.")
    ] = False,
    save: Annotated[bool, Option("--save", help="Keep the traces, as NumPy files.")] = False,
    out: Annotated[
        Path, Option("--out", metavar="DIR", help="Plots and traces go to DIR/leakage.")
    ] = DEFAULT_OUT,
    compiler: Annotated[str, Option("--compiler", metavar="gcc|clang|PREFIX")] = DEFAULT_COMPILER,
    opt: Annotated[Opt, Option("-o", "--opt", help="-O2, -Os or -O0.")] = Opt.SPEED,
    cflags: Annotated[str, Option("--cflags", metavar="FLAGS", help="Extra compiler flags.")] = "",
    timeout: Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Look for first-order leaks in power that is simulated from a core's RTL."""
    # These import NumPy and matplotlib, which would slow the start of every other command.
    from lwcbench.leakage.assessment import Assessor
    from lwcbench.reports.drawing.leakage import t_against_time

    platform = find_platform(platform_name)
    chosen = _choose(discover(trees or ()), names or [], platform)
    settings = Settings(traces, message, ad, seed, tuple(skip or ()), masks_off)
    (options,) = sweep_options([compiler], [opt], [cflags], lto=False)
    assessor = Assessor(platform, options, timeout)
    terminal.say(f"Simulated power of {assessor.bench.setup.machine}", style="bold")
    passed: list[bool] = []
    for implementation in chosen:
        terminal.say(f"\n{implementation}", style="bold")
        for function in implementation.operation.facts.functions:
            stem = out / "leakage" / platform.name / _stem(implementation, function)
            try:
                with terminal.progress_bar(1, "Tracing") as update:
                    progress, saved = partial(update, stem), stem if save else None
                    finding = assessor.assess(implementation, function, settings, progress, saved)
            except UnsuitedError as error:
                terminal.say(f"not tested: {error}")
                break
            except BenchError as error:
                terminal.say(f"{function.symbol}: FAILS: {error}")
                passed.append(False)
                break
            passed.append(not finding.leaks)
            for line in finding.lines():
                terminal.say(line)
            title = f"{implementation.name}, {function.value[0]}, {finding.traces:,} traces"
            plot = t_against_time(title, finding.peaks.tolist(), finding.threshold)
            write_atomically(Path(f"{stem}.svg"), plot)
            terminal.say(f"  wrote {stem}.svg" + ", .npy and .csv" * save)
    if not passed:
        raise BenchError("nothing ran")
    if not all(passed):
        raise typer.Exit(1)


def _choose(
    available: list[Implementation], names: list[str], platform: Platform
) -> list[Implementation]:
    keyed = [each for each in select(available, names) if each.operation is Operation.AEAD]
    if not keyed:
        raise BenchError("leakage needs a key to test, and only crypto_aead has one")
    if not (wanted := keyed if names else list(filter(share_counts, keyed))):
        raise BenchError("no api.h defines NUM_SHARES_KEY; name the implementations to test")
    for each in wanted:
        if lacking := each.lacks_on(platform):
            terminal.say(f"{each} is not tested: {platform.name} lacks {' and '.join(lacking)}")
    return [each for each in wanted if not each.lacks_on(platform)]


def _stem(implementation: Implementation, function: Function) -> Path:
    """Two trees may hold the same names."""
    origin = implementation.origin
    tree = f"-{digest({origin: b''})[:TREE_DIGITS]}" if origin else ""
    return Path(implementation.primitive, f"{implementation.name}{tree}-{function.name.lower()}")
