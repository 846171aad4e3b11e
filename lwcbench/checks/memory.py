"""What is wrong with the accesses and registers of one watched call, if anything."""

import numpy as np

from lwcbench.checks.bus import Bus, Watched, within
from lwcbench.isa.conventions import LONG_LONG_BYTES
from lwcbench.models.log import BYTE_ENABLES, SPLIT, STORE

HALFWORD_AT_ONE = 0b0110


def stays_in_bounds(bus: Bus, call: Watched, *, may_use_red_zone: bool = True) -> str | None:
    trial, accesses, convention = call.trial, call.accesses, bus.convention
    address, function = accesses["address"], trial.case.function
    sp = call.before[convention.stack_pointer]
    memory, places = trial.lay_out()
    buffers = {
        name: range(bus.arena.start + place.start, bus.arena.start + place.stop)
        for name, place in places.items()
    }
    writable = [buffers[name] for name in trial.writable()] + bus.variables
    if function.takes("reported"):
        reported = convention.data_base + call.before[convention.register_of(function, "reported")]
        writable.append(range(reported, reported + LONG_LONG_BYTES))
    if bus.uses_heap:
        writable.append(bus.arena[len(memory) :])
    frames = range(bus.stack.start, sp + convention.stacked_bytes(function))
    red_zone = convention.red_zone_bytes if may_use_red_zone else 0
    in_a_frame = within(address, frames) & (address + red_zone >= accesses["sp"])
    allowed = within(address, *writable) | in_a_frame
    is_load = accesses["flags"] & STORE == 0
    allowed |= is_load & within(address, *buffers.values(), bus.code, bus.constants)
    if allowed.all():
        return None
    access = accesses[~allowed][0]
    kind, stray = "a store to" if access["flags"] & STORE else "a load from", int(access["address"])
    if stray in bus.stack:
        where = f"sp{stray - int(access['sp']):+}, outside its frames"
    elif stray in bus.arena:
        name = min(buffers, key=lambda n: max(buffers[n].start - stray, stray - buffers[n].stop))
        where = f"{name}[{stray - buffers[name].start}], of {len(buffers[name])} bytes"
    else:
        where = bus.symbols.describe(stray)
    return f"{kind} {where}, {bus.near(access)}"


def stays_aligned(bus: Bus, call: Watched) -> str | None:
    flags = call.cycles["flags"]
    faults = call.cycles[(flags & SPLIT != 0) | (flags & BYTE_ENABLES == HALFWORD_AT_ONE)]
    if not len(faults):
        return None
    return f"a misaligned {'store' if faults[0]['flags'] & STORE else 'load'} {bus.near(faults[0])}"


def keeps_registers(bus: Bus, call: Watched) -> str | None:
    restored, alignment = bus.convention.restored, bus.convention.stack_alignment
    if lost := [name for n, name in restored.items() if call.after[n] != call.before[n]]:
        return f"it returned with {', '.join(lost)} changed"
    for number, name in bus.convention.fixed.items():
        if len(changed := call.cycles[call.cycles[name] != call.before[number]]):
            return f"it changed {name} {bus.near(changed[0])}"
    if len(skewed := call.cycles[call.cycles["sp"] % alignment != 0]):
        return f"sp is not a multiple of {alignment} {bus.near(skewed[0])}"
    return None


def withholds_plaintext(bus: Bus, call: Watched) -> str | None:
    """For a mode that verifies first: of a forgery, only zeros ever reach the output."""
    out, accesses = call.trial.lay_out()[1]["out"], call.accesses
    written = within(accesses["address"], bus.arena[out.start : out.stop]) & (
        accesses["stored"] != 0
    )
    if call.trial.case.is_forged and written.any():
        return f"it decrypted before it verified, {bus.near(accesses[written][0])}"
    return None


def left_on_stack(bus: Bus, call: Watched) -> dict[int, int]:
    """The words that the call left below sp, by their depth, without the caller's registers."""
    accesses, sp = call.accesses, call.before[bus.convention.stack_pointer]
    below = range(bus.stack.start, sp)
    stores = accesses[(accesses["flags"] & STORE != 0) & within(accesses["address"], below)][::-1]
    addresses, latest = np.unique(stores["address"], return_index=True)
    words: dict[int, int] = {}
    for address, byte in zip(addresses.tolist(), stores["stored"][latest].tolist(), strict=True):
        depth = sp - address // 4 * 4
        words[depth] = words.get(depth, 0) | byte << 8 * (address % 4)
    saved = {call.before[number] for number in bus.convention.restored}
    return {depth: word for depth, word in words.items() if word not in saved}
