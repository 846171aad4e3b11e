"""Turns a call of SUPERCOP's function into the same call of the shared interface."""

from dataclasses import dataclass, replace

from lwcbench.isa.rv32 import ILP32
from proofs.calls import FUNCTIONS, Buffer, Call, any_bytes
from proofs.masking.sharing import Sharing
from proofs.modes import TAG_BYTES, Bytes
from proofs.terms import Term, join, split

LANE_BYTES, WORD_BYTES = 8, 4


@dataclass(frozen=True)
class SharedCall:
    call: Call
    output: Buffer | None
    expected: dict[tuple[int, ...], Term]
    """For each byte of the output, the offsets of its shares and their sum."""


def shared_call(plain: Call, sharing: Sharing, text_shares: int) -> SharedCall:
    """Key and message are secret, if they come in shares. Padding may hold anything."""
    function, words = FUNCTIONS[plain.function], iter(plain.arguments)
    given = {name: [next(words) for _ in slots] for name, slots in ILP32.place(function).items()}
    output, expected = None, {}

    def strings(data: Bytes, has_tag: bool) -> list[Bytes]:
        return [data[:-TAG_BYTES], data[-TAG_BYTES:]] if has_tag else [data]

    for name, (buffer, *_) in given.items():
        if not isinstance(buffer, Buffer) or name == "reported":
            continue
        shares = {"key": 2, "input": text_shares, "out": text_shares}.get(name, 1)
        has_tag = name == ("input" if function.checks else "out")
        padded = [
            byte
            for string in strings(buffer.before, has_tag)
            for byte in (*string, *any_bytes(f"{name}_padding", -len(string) % LANE_BYTES))
        ]
        is_secret = name == "key" or (name == "input" and not function.checks)
        before = _in_shares(padded, sharing if is_secret else Sharing(), name, shares)
        shared = Buffer(buffer.name, before, None if buffer.after is None else (), aligned=True)
        given[name] = [shared]
        if buffer.after is not None:
            output, start = shared, 0
            for string in strings(buffer.after, has_tag):
                for index, byte in enumerate(string, start):
                    first = index // WORD_BYTES * WORD_BYTES * shares + index % WORD_BYTES
                    expected[tuple(first + WORD_BYTES * each for each in range(shares))] = byte
                start += len(string) + -len(string) % LANE_BYTES
    order = ("out", "reported", "input", "input_length", "ad", "ad_length", "nonce", "key")
    arguments = [each for name in order for each in given[name]]
    call = replace(plain, function=f"{plain.function}_shared", arguments=arguments)
    return SharedCall(call, output, expected)


def _in_shares(data: Bytes, sharing: Sharing, name: str, shares: int) -> Bytes:
    if shares == 1:
        return data
    words = [join(data[start : start + WORD_BYTES]) for start in range(0, len(data), WORD_BYTES)]
    pairs = [sharing.share(each, f"{name}.mask{index}") for index, each in enumerate(words)]
    return [byte for pair in pairs for share in pair for byte in split(share, 8)]
