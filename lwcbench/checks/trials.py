"""A case made concrete: its buffers between guard bytes, and all of that memory read back."""

from dataclasses import dataclass
from typing import NamedTuple

from lwcbench.checks.cases import Case
from lwcbench.operations import PERMUTE
from lwcbench.wire.target import Call, Info, Pending, Target

GUARD = b"\xc7"
GUARD_BYTES = 16
ALIGNMENT = 16
SHOWN_BYTES = 96


class Observation(NamedTuple):
    status: int
    out_length: int
    ticks: int
    output: bytes
    output_before: bytes
    rest_intact: bool


@dataclass(frozen=True)
class Trial:
    case: Case
    inputs: dict[str, bytes]
    expected: bytes
    """The output. For a forgery, as much of the message as there is room for."""

    @classmethod
    def of(cls, case: Case, info: Info, answer: bytes) -> "Trial":
        """`answer` is the output of the honest call."""
        inputs = case.inputs(info)
        if not case.function.checks:
            return cls(case, inputs, answer)
        # A MAC's message stands where an AEAD's ciphertext does.
        detached = case.function.takes("tag")
        sealed = inputs["input"] + answer if detached else answer
        parts = inputs | {"ciphertext": sealed[: case.message], "tag": sealed[case.message :]}
        for name, bit in case.flips:
            changed = bytearray(parts[name])
            changed[bit // 8] ^= 1 << bit % 8
            parts[name] = bytes(changed)
        sealed = parts.pop("ciphertext") + (b"" if detached else parts.pop("tag"))
        parts["input"] = sealed[: max(0, len(sealed) - case.cut)]
        opened = 0 if detached else max(0, case.message - case.cut)
        return cls(case, parts, inputs["input"][:opened])

    @property
    def tag(self) -> bytes:
        """Of an honest call."""
        return self.expected[self.case.message * self.case.function.takes("reported") :]

    def lay_out(self) -> tuple[bytearray, dict[str, range]]:
        """The memory from the start of the arena, and where each buffer is in it."""
        buffers, room = {"out": GUARD * len(self.expected)} | self.inputs, len(self.expected)
        lengths = {name: len(data) for name, data in buffers.items()}
        if self.case.in_place or self.case.function is PERMUTE:
            buffers["input"] = self.inputs["input"].ljust(room, GUARD)
            del buffers["out"]
        memory, starts, skews = bytearray(), {}, dict(self.case.skews)
        for name, data in buffers.items():
            memory += GUARD * (GUARD_BYTES + -len(memory) % ALIGNMENT + skews.get(name, 0))
            starts[name] = len(memory)
            memory += data
        starts.setdefault("out", starts["input"])
        places = {name: range(start, start + lengths[name]) for name, start in starts.items()}
        return memory + GUARD * GUARD_BYTES, places

    def queue(self, target: Target) -> Pending[Observation]:
        memory, places = self.lay_out()
        target.write(0, bytes(memory))
        outcome, readback = target.call(self.call(places)), target.read(0, len(memory))

        def result() -> Observation:
            status, out_length, ticks, _ = outcome.get()
            after, out = readback.get(), slice(places["out"].start, places["out"].stop)
            allowed = memory.copy()
            for name in self.writable():
                place = slice(places[name].start, places[name].stop)
                allowed[place] = after[place]
            intact = allowed == after
            return Observation(status, out_length, ticks, after[out], bytes(memory[out]), intact)

        return Pending(result)

    def call(self, places: dict[str, range]) -> Call:
        at = {name: each.start for name, each in places.items() if each or not self.case.null}
        if self.case.function is PERMUTE:
            return Call.permute(at["out"], self.case.message, self.case.rounds, self.case.times)
        return Call(
            self.case.function,
            out=at.get("out"),
            input=at.get("input"),
            input_length=len(self.inputs["input"]),
            ad=at.get("ad"),
            ad_length=self.case.ad,
            nsec=at.get("nsec"),
            nonce=at.get("nonce"),
            key=at.get("key"),
            out_length=self.case.out,
            tag=at.get("tag"),
        )

    def writable(self) -> list[str]:
        opens_nsec = self.case.function.checks and "nsec" in self.inputs
        return ["out", "nsec"] if opens_nsec else ["out"]

    def __str__(self) -> str:
        """All that it takes to repeat the call."""
        case = self.case
        details = [f"a message of {case.message} bytes"]
        if case.function is PERMUTE:
            details = [f"a state with {case.rounds} rounds, {case.times} times"]
        if case.ad:
            details.append(f"{case.ad} of {case.function.ad_name}")
        if case.function.takes("out_length"):
            details.append(f"{case.out} of output")
        details += [f"{name} at an aligned address + {skew}" for name, skew in case.skews]
        if case.in_place:
            details.append("in place")
        if case.null:
            details.append("NULL for what is empty")
        for part in dict.fromkeys(name for name, _ in case.flips):
            bits = [str(bit) for name, bit in case.flips if name == part]
            noun = "bits" if len(bits) > 1 else "bit"
            details.append(f"{part} with {noun} {' '.join(bits)} flipped")
        if case.cut:
            details.append(f"the last {case.cut} bytes dropped")
        lines = [f"{case.function.action} of {', '.join(details)}"]
        lines += [f"{name:5} = {show(data)}" for name, data in self.inputs.items() if data]
        return "\n".join(lines)


def show(data: bytes) -> str:
    start = data[:SHOWN_BYTES].hex()
    return f"{start}... ({len(data)} bytes)" if len(data) > SHOWN_BYTES else start
