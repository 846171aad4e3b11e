"""What is wrong with the accesses and registers of one watched call, if anything."""

import numpy as np

from lwcbench.checks.bus import BYTE_ENABLES, CALLEE_SAVED, SP, SPLIT, STORE, Bus, Watched, within
from lwcbench.operations import Function

FIXED = {3: "gp", 4: "tp"}
STACK_ALIGNMENT = 16
# The bytes of arguments that do not fit in a0 to a7.
STACKED_BYTES = {Function.ENCRYPT: 12, Function.DECRYPT: 12, Function.CXOF: 4}
# An AEAD's second argument points to the length that it reports.
LENGTH_POINTER, LENGTH_BYTES = 11, 8
HALFWORD_AT_ONE = 0b0110


def stays_in_bounds(bus: Bus, call: Watched) -> str | None:
    trial, accesses = call.trial, call.accesses
    address, sp, function = accesses["address"], call.before[SP], trial.case.function
    memory, places = trial.lay_out()
    buffers = {
        name: range(bus.arena.start + place.start, bus.arena.start + place.stop)
        for name, place in places.items()
    }
    writable = [buffers[name] for name in trial.writable()] + bus.variables
    if function in (Function.ENCRYPT, Function.DECRYPT):
        writable.append(
            range(call.before[LENGTH_POINTER], call.before[LENGTH_POINTER] + LENGTH_BYTES)
        )
    if bus.uses_heap:
        writable.append(bus.arena[len(memory) :])
    frames = range(bus.stack.start, sp + STACKED_BYTES.get(function, 0))
    allowed = within(address, *writable) | within(address, frames) & (address >= accesses["sp"])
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
    if lost := [name for n, name in CALLEE_SAVED.items() if call.after[n] != call.before[n]]:
        return f"it returned with {', '.join(lost)} changed"
    # An interrupt handler relies on these at every moment.
    for number, name in FIXED.items():
        if len(changed := call.cycles[call.cycles[name] != call.before[number]]):
            return f"it changed {name} {bus.near(changed[0])}"
    if len(skewed := call.cycles[call.cycles["sp"] % STACK_ALIGNMENT != 0]):
        return f"sp is not a multiple of {STACK_ALIGNMENT} {bus.near(skewed[0])}"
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
    accesses, sp = call.accesses, call.before[SP]
    below = range(bus.stack.start, sp)
    stores = accesses[(accesses["flags"] & STORE != 0) & within(accesses["address"], below)][::-1]
    addresses, latest = np.unique(stores["address"], return_index=True)
    words: dict[int, int] = {}
    for address, byte in zip(addresses.tolist(), stores["stored"][latest].tolist(), strict=True):
        depth = sp - address // 4 * 4
        words[depth] = words.get(depth, 0) | byte << 8 * (address % 4)
    saved = {call.before[number] for number in CALLEE_SAVED}
    return {depth: word for depth, word in words.items() if word not in saved}
