"""The command `race`."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Annotated

import typer
from typer import Option

from lwcbench.bench import Bench
from lwcbench.building.toolchain import DEFAULT_COMPILER
from lwcbench.campaigns.jobs import describe_options, sweep_options
from lwcbench.commands import terminal
from lwcbench.commands.options import (
    CflagSets,
    Compilers,
    Exclude,
    Names,
    Optimisations,
    Trees,
    Unconfined,
)
from lwcbench.errors import BenchError, UnsuitedError
from lwcbench.implementations import Implementation, Opt, discover
from lwcbench.platforms import find_platform
from lwcbench.racing.heats import LENGTHS, Entry, enter, run_race
from lwcbench.racing.standings import Contestant, Races
from lwcbench.records import Setup
from lwcbench.selection import select
from lwcbench.support.paths import short_names

MOST_CONTESTANTS = 64  # each is a process while the race lasts


def race(
    names: Names = None,
    trees: Trees = None,
    exclude: Exclude = False,
    compilers: Compilers = None,
    opts: Optimisations = None,
    cflags: CflagSets = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON in place of tables.")] = False,
    _unconfined: Unconfined = False,
) -> None:
    """Rank the implementations of each primitive on this computer, by timing them in turn."""
    if not names:
        raise BenchError("name what is to race, as in `race asconaead128`")
    host = find_platform("host")
    sweep = sweep_options(
        compilers or [DEFAULT_COMPILER], opts or [Opt.SPEED], cflags or [""], lto=False
    )
    fields: dict[tuple[str, str], list[Implementation]] = {}
    for each in select(discover(trees or ()), names, exclude=exclude):
        if lacking := each.lacks_on(host):
            terminal.say(f"skipped {each}: host lacks {' and '.join(lacking)}", stderr=True)
        else:
            fields.setdefault((each.operation, each.primitive), []).append(each)
    if not fields:
        raise BenchError("nothing that was named can run on this computer")
    if (most := len(sweep) * max(map(len, fields.values()))) > MOST_CONTESTANTS:
        raise BenchError(f"a race takes up to {MOST_CONTESTANTS} contestants, not {most}")

    benches = {" ".join(describe_options(each, sweep)): Bench(host, each) for each in sweep}
    contestants, failed = list[Contestant](), False
    for field in fields.values():
        entries: list[Entry] = []
        for each, (options, bench) in product(field, benches.items()):
            try:
                entries.append(enter(each, bench))
            except UnsuitedError as error:
                terminal.say(f"skipped {each}: {error}", stderr=True)
            except BenchError as error:
                terminal.complain(f"{each} {options}".rstrip() + f": {error}")
                failed = True
        ranked = run_race(entries) if entries else []
        contestants += ranked
        if ranked and not as_json:
            _print(ranked, {bench.setup: options for options, bench in benches.items()})
    if as_json:
        terminal.write(Races(format=1, contestants=tuple(contestants)).model_dump_json() + "\n")
    if failed or not contestants:
        raise typer.Exit(1)


def _print(ranked: Sequence[Contestant], options: Mapping[Setup, str]) -> None:
    trees = short_names(each.subject.tree for each in ranked if each.subject.tree)
    setup, rows = ranked[0].setup, []
    for each in ranked:
        tree = f" in {trees[each.subject.tree]}" if each.subject.tree else ""
        row = [each.subject.implementation + tree, options[each.setup]]
        for standing in each.by_length.values():
            row += [f"{standing.per_byte:.3f}", f"{standing.ratio:.3f}", f"{standing.spread:.1%}"]
        rows.append(row)
    figures = [word for length in LENGTHS for word in (f"{length} B", "ratio", "spread")]
    title = f"{ranked[0].subject.primitive}: {setup.kind.unit} per byte, {setup.machine}"
    terminal.print_titled(title, ["directory", "options", *figures], rows)
