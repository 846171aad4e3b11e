"""The command `leakage`."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from lwcbench.building.toolchain import DEFAULT_COMPILER
from lwcbench.campaigns.jobs import sweep_options
from lwcbench.commands import options as flags
from lwcbench.commands import terminal
from lwcbench.errors import BenchError, UnsuitedError
from lwcbench.implementations import Implementation, Opt, discover
from lwcbench.leakage.choosing import describe_skipped, reasons_to_skip
from lwcbench.leakage.findings import Finding
from lwcbench.leakage.settings import LARGEST_SEED, LEAST_TRACES, MOST_BYTES, MOST_TRACES, Settings
from lwcbench.operations import Function
from lwcbench.platforms import DEFAULT_PLATFORM, find_platform
from lwcbench.selection import select
from lwcbench.store import claim
from lwcbench.support.files import digest, write_atomically
from lwcbench.wire.link import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from lwcbench.leakage.assessment import Assessor

USUAL = Settings()
TREE_DIGITS = 8
TEST = "What to trace"


def _number(flag: str, metavar: str, least: int, most: int, text: str) -> Any:
    return Option(flag, metavar=metavar, min=least, max=most, help=text, rich_help_panel=TEST)


Traces = Annotated[int, _number("--traces", "N", LEAST_TRACES, MOST_TRACES, "For each function.")]
MessageBytes = Annotated[int, _number("--message", "BYTES", 0, MOST_BYTES, "The message's length.")]
AdBytes = Annotated[int, _number("--ad", "BYTES", 0, MOST_BYTES, "The associated data's length.")]
Seed = Annotated[int, _number("--seed", "N", 0, LARGEST_SEED, "Chooses all inputs and masks.")]
Skip = Annotated[
    list[str] | None,
    Option(
        "--skip",
        metavar="SYMBOL",
        help="Leave out a function that handles released values. Repeatable.",
        rich_help_panel=TEST,
    ),
]
MasksOff = Annotated[
    bool, Option("--masks-off", help="A control: randombytes gives zeros.", rich_help_panel=TEST)
]
Save = Annotated[
    bool, Option("--save", help="Keep the traces, as NumPy files.", rich_help_panel=flags.RESULTS)
]
Out = Annotated[
    Path,
    Option(
        "--out",
        metavar="DIR",
        help="Plots and traces go to DIR/leakage.",
        rich_help_panel=flags.RESULTS,
    ),
]


def leakage(
    names: flags.Names = None,
    trees: flags.Trees = None,
    platform_name: flags.PlatformName = DEFAULT_PLATFORM,
    timeout: flags.Timeout = DEFAULT_TIMEOUT,
    _unconfined: flags.Unconfined = False,
    traces: Traces = USUAL.traces,
    message: MessageBytes = USUAL.message_bytes,
    ad: AdBytes = USUAL.ad_bytes,
    seed: Seed = USUAL.seed,
    skip: Skip = None,
    masks_off: MasksOff = False,
    compiler: flags.Compiler = DEFAULT_COMPILER,
    opt: flags.Optimisation = Opt.SPEED,
    cflags: flags.Cflags = "",
    save: Save = False,
    out: Out = flags.DEFAULT_OUT,
) -> None:
    """Look for first-order leaks in power that is simulated from a core's RTL.

    Without names, it tests every directory that takes its key in shares.
    """
    # This imports NumPy, which would slow the start of every other command.
    from lwcbench.leakage.assessment import Assessor

    platform = find_platform(platform_name or DEFAULT_PLATFORM)
    directories = select(discover(trees or ()), names or [])
    skipped = reasons_to_skip(directories, platform, named=bool(names))
    settings = Settings(traces, message, ad, seed, tuple(skip or ()), masks_off)
    (options,) = sweep_options([compiler], [opt], [cflags], lto=False)
    folder, passed = out / "leakage" / platform.name, []
    with claim(folder) if save else nullcontext():
        assessor = Assessor(platform, options, timeout)
        machine = assessor.bench.setup.machine
        terminal.say(f"Simulated power of {platform.name}: {machine}", style="bold")
        for implementation in [each for each in directories if each not in skipped]:
            terminal.say(f"\n{implementation}", style="bold")
            try:
                passed.append(_passes(assessor, implementation, settings, folder, save=save))
            except UnsuitedError as error:
                terminal.say("skipped")
                skipped[implementation] = str(error)
    terminal.say("")
    for line in describe_skipped(directories, skipped):
        terminal.say(line)
    counts = f"{passed.count(True)} passed, {passed.count(False)} failed, {len(skipped)} skipped"
    terminal.say(f"On {platform.name}: {counts}.", style="bold")
    if not passed:
        raise BenchError("nothing ran")
    if not all(passed):
        raise typer.Exit(1)


def _passes(
    assessor: "Assessor",
    implementation: Implementation,
    settings: Settings,
    folder: Path,
    *,
    save: bool,
) -> bool:
    """Prints the verdict on each function, and draws it."""
    from lwcbench.reports.drawing.leakage import t_against_time  # matplotlib is slow to import

    core = assessor.bench.platform.name
    findings: list[Finding] = []
    for function in implementation.operation.facts.functions:
        stem = folder / _stem(implementation, function, settings)
        try:
            with terminal.progress_bar(1, "Tracing") as update:
                progress, saved = partial(update, stem), stem if save else None
                finding = assessor.assess(implementation, function, settings, progress, saved)
        except BenchError as error:
            if isinstance(error, UnsuitedError) and not findings:
                raise
            terminal.say(f"{function.symbol}: FAILS on {core}: {error}")
            return False
        findings.append(finding)
        for line in finding.lines():
            terminal.say(line)
        title = f"{implementation.name} on {core}, {function.name}, {finding.traces:,} traces"
        plot = t_against_time(title, finding.peaks.tolist(), finding.threshold)
        write_atomically(Path(f"{stem}.svg"), plot)
        terminal.say(f"  wrote {stem}.svg{', .npy, .csv and .probes' if save else ''}")
    return not any(finding.leaks for finding in findings)


def _stem(implementation: Implementation, function: Function, settings: Settings) -> Path:
    """Two trees may hold the same names, and a control must not replace the files of a test."""
    parts = [implementation.name]
    if implementation.origin:
        parts.append(digest({implementation.origin: b""})[:TREE_DIGITS])
    parts.append(function.name)
    if settings.masks_off:
        parts.append("masks-off")
    return Path(implementation.primitive, "-".join(parts))
