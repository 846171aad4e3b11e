"""The commands that say what there is, and what is missing."""

from typing import Annotated

import typer
from typer import Option

from lwcbench.commands import terminal
from lwcbench.commands.doctor import examine_cache, examine_platform, examine_test_tools
from lwcbench.commands.options import Trees
from lwcbench.implementations import discover
from lwcbench.platforms import (
    all_platforms,
    find_platform,
)


def list_all(trees: Trees = None) -> None:
    """List the platforms and the implementations."""
    defects = {each: each.defect for each in discover(trees or ())}
    terminal.print_catalogue(all_platforms(), [each for each in defects if not defects[each]])
    for defect in dict.fromkeys(filter(None, defects.values())):
        terminal.complain(defect)
    if any(defects.values()):
        raise typer.Exit(1)


def doctor(
    platform_name: Annotated[
        str | None, Option("-p", "--platform", metavar="NAME|DIR", help="Default: all.")
    ] = None,
) -> None:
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
