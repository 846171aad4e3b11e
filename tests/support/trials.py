"""One call with its buffers placed between guard bytes, and all of that memory read back."""

from dataclasses import dataclass
from typing import NamedTuple

from lwcbench.target import Call

GUARD = b"\xc7"
GUARD_BYTES = 16
ALIGNMENT = 8


@dataclass(frozen=True)
class Placement:
    skews: dict
    """How far past an aligned address each buffer starts, by its name in Call; otherwise 0."""
    in_place: bool = False
    null_if_empty: bool = False


class Result(NamedTuple):
    status: int
    out_length: int
    output: bytes
    output_before: bytes
    rest_intact: bool


def queue_trial(target, function, inputs, out_length, placement):
    """Queues the call, and returns a function that gives its Result."""
    buffers = {"out": GUARD * out_length} | inputs
    if placement.in_place:
        buffers["input"] = inputs["input"].ljust(out_length, GUARD)
        del buffers["out"]
    memory, offsets = bytearray(), {}
    for name, data in buffers.items():
        memory += GUARD * (GUARD_BYTES + -len(memory) % ALIGNMENT + placement.skews.get(name, 0))
        offsets[name] = len(memory)
        memory += data
    memory += GUARD * GUARD_BYTES
    start = offsets.setdefault("out", offsets["input"])
    end = start + out_length

    lengths = {"out": out_length} | {name: len(data) for name, data in inputs.items()}
    pointers = {
        name: None if placement.null_if_empty and not lengths[name] else offset
        for name, offset in offsets.items()
    }
    target.write(0, memory)
    asked = {f"{name}_length": lengths.get(name, 0) for name in ("input", "ad", "out")}
    call = Call(function, **asked, **pointers)
    outcome, readback = target.call(call), target.read(0, len(memory))

    def result():
        after = readback.get()
        rest_intact = after[:start] + after[end:] == memory[:start] + memory[end:]
        status, length, *_ = outcome.get()
        return Result(status, length, after[start:end], bytes(memory[start:end]), rest_intact)

    return result
