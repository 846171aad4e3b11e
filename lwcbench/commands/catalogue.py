"""The commands that say what there is, and what is missing."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from lwcbench.boards.access import BoardAccess
from lwcbench.checks.waveform import write_waveform
from lwcbench.commands import completion, terminal
from lwcbench.commands.doctor import examine_cache, examine_platform, examine_test_tools
from lwcbench.commands.matrix import matrix, paragraph
from lwcbench.commands.options import Names, Openocd, PlatformName, PlatformNames, Probe, Trees
from lwcbench.errors import BenchError
from lwcbench.implementations import discover
from lwcbench.platforms import (
    all_platforms,
    find_platform,
)
from lwcbench.platforms.debugger import CodeIn
from lwcbench.selection import select


def list_all(
    trees: Trees = None,
    names: Names = None,
    platform_names: PlatformNames = None,
    long: Annotated[
        bool, Option("--long", help="Describe each platform, and say where each directory runs.")
    ] = False,
) -> None:
    """Show which back ends each primitive has, and name the platforms. -p narrows the list."""
    named = [find_platform(name) for name in platform_names or ()]
    defects = {each: each.defect for each in select(discover(trees or ()), names or ())}
    shown = [
        each
        for each, defect in defects.items()
        if not defect and not any(map(each.lacks_on, named))
    ]
    if long:
        terminal.print_catalogue(named or all_platforms(), shown)
    else:
        about = [f"These run on {each.name}: {each.description}." for each in named] or [
            f"Platforms: {' '.join(completion.platform_names())}",
            "Names and -p PLATFORM narrow this list, and --long says more.",
        ]
        footer = [line for text in about for line in paragraph(text)]
        lacking = [f"Nothing that was selected runs on {' and '.join(p.name for p in named)}."]
        terminal.say("\n".join(lacking if named and not shown else [*matrix(shown), "", *footer]))
    for defect in dict.fromkeys(filter(None, defects.values())):
        terminal.complain(defect)
    if any(defects.values()):
        raise typer.Exit(1)


def doctor(
    platform_name: PlatformName = None,
    probe: Probe = None,
    openocd: Openocd = None,
    waveform: Annotated[
        Path | None,
        Option("--waveform", metavar="FILE", help="Write a VCD of a core's first cycles."),
    ] = None,
) -> None:
    """Say what each platform needs, and how to get it. With -p, try out a core or a board."""
    if not platform_name and (probe or openocd or waveform):
        raise BenchError("--probe, --openocd and --waveform need a platform; name one with -p")
    # From RAM, a board's own program stays as it is.
    platforms = [find_platform(platform_name, CodeIn.RAM)] if platform_name else all_platforms()
    if waveform:
        write_waveform(platforms[0], waveform)
        terminal.say(f"The waveform is in {waveform}.")
    access = BoardAccess(probe=probe, openocd=openocd) if platform_name else None
    findings = {platform.name: examine_platform(platform, access) for platform in platforms}
    if not platform_name:
        findings["tests"] = examine_test_tools()
    findings["cache"] = [examine_cache()]
    failed = False
    for name, found in findings.items():
        terminal.say(name, style="bold")
        for ok, text, is_extra in found:
            if not ok and is_extra and not platform_name:
                terminal.say(f"  optional {text}")
            else:
                terminal.say(f"  {'ok' if ok else 'MISSING':8} {text}", style=None if ok else "red")
                failed |= not ok
    if failed:
        raise typer.Exit(1)
