"""Compares calls that differ only in their secrets."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from lwcbench.checks.bus import Bus, Watched
from lwcbench.checks.cases import ALL_ONES, ALL_ZEROS, Case
from lwcbench.checks.memory import left_on_stack
from lwcbench.models.log import BYTE_ENABLES, RETIRING, STORE

SEEDS = (1, ALL_ZEROS, ALL_ONES)
VISIBLE = ("pc", "fetch", "address", "flags")


def siblings(case: Case, tag_bytes: int) -> Iterator[tuple[Case, str]]:
    """The cases that must look like this one, each with how it differs."""
    for seed in SEEDS:
        secrets = {ALL_ZEROS: "secrets of all zeros", ALL_ONES: "secrets of all ones"}
        yield replace(case, seed=seed), secrets.get(seed, "other secrets")
    for byte in range(1, tag_bytes if case.flips else 0):
        yield replace(case, flips=(("tag", 8 * byte + byte % 8),)), f"tag byte {byte} wrong instead"


def same_trace(bus: Bus, one: Watched, other: Watched) -> str | None:
    shared = min(len(one.cycles), len(other.cycles))
    differs = np.zeros(shared, dtype=bool)
    for field in VISIBLE:
        differs |= one.cycles[field][:shared] != other.cycles[field][:shared]
    if len(one.cycles) == len(other.cycles) and not differs.any():
        return None
    first = int(differs.argmax()) if differs.any() else shared - 1
    counts = f"{len(other.cycles)} cycles, not {len(one.cycles)}"
    how = "other addresses" if len(one.cycles) == len(other.cycles) else counts
    return f"{how}, from cycle {first}, {bus.near(one.cycles[first])}"


def same_path(bus: Bus, one: Watched, other: Watched) -> str | None:
    """The order of instructions and of accesses, whatever cycles they fall in."""
    for what, mask, field, shown in (
        ("instructions", RETIRING, "pc", 0),
        ("addresses", BYTE_ENABLES, "address", BYTE_ENABLES | STORE),
    ):
        ours, theirs = (each.cycles[each.cycles["flags"] & mask != 0] for each in (one, other))
        shared = min(len(ours), len(theirs))
        differs = ours[field][:shared] != theirs[field][:shared]
        differs |= (ours["flags"][:shared] ^ theirs["flags"][:shared]) & shown != 0
        if differs.any():
            return f"other {what}, {bus.near(ours[differs.argmax()])}"
        if len(ours) != len(theirs):
            return f"{len(theirs)} {what}, not {len(ours)}"
    return None


def same_residue(bus: Bus, one: Watched, other: Watched) -> str | None:
    ours, theirs = left_on_stack(bus, one), left_on_stack(bus, other)
    depths = sorted(depth for depth in ours.keys() & theirs if ours[depth] != theirs[depth])
    if not depths:
        return None
    return f"{4 * len(depths)} other bytes on the stack, the first at sp-{depths[0]}"


def same_registers(bus: Bus, one: Watched, other: Watched) -> str | None:
    """Those that the call left alone are the caller's, and may differ."""
    after = zip(bus.convention.registers, one.after, other.after, strict=False)
    differing = [
        name
        for number, (name, ours, theirs) in enumerate(after)
        if ours != theirs and (ours, theirs) != (one.before[number], other.before[number])
    ]
    return f"other values in {', '.join(differing)} on return" if differing else None
