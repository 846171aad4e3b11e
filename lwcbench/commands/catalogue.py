"""The commands that say what there is, and what is missing."""

from typing import Annotated

import typer
from typer import Option

from lwcbench.commands import completion, terminal
from lwcbench.commands.doctor import examine_cache, examine_platform, examine_test_tools
from lwcbench.commands.matrix import matrix, paragraph
from lwcbench.commands.options import Names, PlatformName, PlatformNames, Trees
from lwcbench.implementations import discover
from lwcbench.platforms import (
    all_platforms,
    find_platform,
)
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


def doctor(platform_name: PlatformName = None) -> None:
    """Say what each platform needs, and how to get what is missing. With -p, try out a core."""
    platforms = [find_platform(platform_name)] if platform_name else all_platforms()
    findings = {
        platform.name: examine_platform(platform, try_out=bool(platform_name))
        for platform in platforms
    }
    if not platform_name:
        findings["tests"] = examine_test_tools()
    findings["cache"] = [examine_cache()]
    for name, found in findings.items():
        terminal.say(name, style="bold")
        for ok, text in found:
            terminal.say(f"  {'ok' if ok else 'MISSING':8} {text}", style=None if ok else "red")
    if not all(finding.ok for found in findings.values() for finding in found):
        raise typer.Exit(1)
