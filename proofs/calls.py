"""The calls that are proved: their arguments, and what the specification says that they do.

Lengths and addresses are numbers. Every byte of every buffer is a variable.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import product

from lwcbench.isa.rv32 import ILP32
from lwcbench.operations import all_functions
from lwcbench.operations.cxof import CXOF
from proofs.modes import (
    FULL_ROUNDS,
    NONCE_BYTES,
    STATE_BYTES,
    TAG_BYTES,
    Aead,
    Bytes,
    Hash,
    Isap,
    Mode,
    Sponge,
    literal,
    xor_bytes,
)
from proofs.permutation import State, any_state, is_constant, permute
from proofs.solver import ALWAYS
from proofs.terms import Term, compare, constant, join, variable

# Each gives a length to the message and to the other input: associated data or customization.
PROVED_LENGTHS = ((0, 0), (3, 24), (12, 7), (24, 11), (39, 32))
# Every buffer starts this far past a multiple of 4.
OFFSETS = (0, 1)
NULL = 0
FUNCTIONS = {each.symbol: each for each in all_functions()}


@dataclass(frozen=True, eq=False)
class Buffer:
    name: str
    before: Bytes
    after: Bytes | None = None
    """None if the call may not write to it."""
    aligned: bool = False


@dataclass(frozen=True)
class Permuting:
    """One use of the permutation. Its result is five new variables."""

    state: State
    rounds: int
    result: State


@dataclass
class Call:
    function: str
    description: str
    arguments: list[int | Buffer] = field(default_factory=list)
    """A word each, so a 64-bit length takes two."""
    returns: int = 0
    given: Term = ALWAYS
    permutations: list[Permuting] = field(default_factory=list)

    def give(self, **values: int | Buffer) -> None:
        """By the names of the parameters. Every number fits its lowest word."""
        places = ILP32.place(FUNCTIONS[self.function])
        assert values.keys() == places.keys()
        for name, slots in places.items():
            self.arguments += [values[name], *[0] * (len(slots) - 1)]

    def permute(self, state: State, rounds: int) -> State:
        if is_constant(state):
            return permute(state, rounds)
        result = any_state(f"permutation_{len(self.permutations) + 1}")
        self.permutations.append(Permuting(state, rounds, result))
        return result


@cache
def any_bytes(name: str, count: int) -> Bytes:
    return tuple(variable(f"{name}[{index:02}]", 8) for index in range(count))


@cache
def calls_of(
    function: str, mode: Mode, all_lengths: tuple[tuple[int, int], ...] = PROVED_LENGTHS
) -> list[Call]:
    match function, mode:
        case "crypto_permute", _:
            return list(_bare_permutations(mode))
        case "crypto_aead_encrypt", Aead() | Isap():
            return [_encrypt(mode, *lengths) for lengths in all_lengths]
        case "crypto_aead_decrypt", Aead() | Isap():
            cases = product(all_lengths, (False, True))
            return [*(_decrypt(mode, *each, forged) for each, forged in cases), _too_short(mode)]
        case "crypto_hash" | "crypto_xof", Hash():
            return [_hash(function, mode, *lengths) for lengths in all_lengths]
        case "crypto_cxof", Hash():
            return [*(_hash(function, mode, *each) for each in all_lengths), _too_long_a_string()]
    return []


def _input(name: str, count: int) -> Buffer:
    return Buffer(name, any_bytes(name, count))


def _output(name: str, after: Bytes) -> Buffer:
    return Buffer(name, any_bytes(f"old_{name}", len(after)), after)


def _sized(**buffers: Buffer) -> dict[str, int | Buffer]:
    return {**buffers, **{f"{name}_length": len(each.before) for name, each in buffers.items()}}


def _length_output(length: int) -> Buffer:
    after = literal(length.to_bytes(8, "little"))
    return Buffer("length", any_bytes("old_length", 8), after, aligned=True)


def _bare_permutations(mode: Mode) -> Iterator[Call]:
    offered = {FULL_ROUNDS, mode.stream_rounds if isinstance(mode, Isap) else mode.rounds}
    before = any_bytes("state", STATE_BYTES)
    for rounds, times in [*product(sorted(offered), (2, 0)), (7, 1)]:
        call = Call("crypto_permute", f"{rounds} rounds, {times} times")
        sponge = Sponge(call.permute, mode.big_endian, before)
        if rounds in offered:
            for _ in range(times):
                sponge.permute(rounds)
        else:
            call.returns = -1
        call.give(
            out=Buffer("state", before, sponge.read(0, STATE_BYTES)), rounds=rounds, times=times
        )
        yield call


def _encrypt(mode: Aead | Isap, length: int, ad_length: int) -> Call:
    call = Call("crypto_aead_encrypt", f"{length}+{ad_length} bytes")
    key, nonce = _input("key", mode.key_bytes), _input("nonce", NONCE_BYTES)
    ad, message = _input("ad", ad_length), _input("message", length)
    shared = (call.permute, key.before, nonce.before)
    if isinstance(mode, Aead):
        text, tag = mode.run(*shared, ad.before, message.before, decrypt=False)
    else:
        text = mode.encrypt(*shared, message.before)
        tag = mode.mac(*shared, ad.before, text)
    call.give(
        out=_output("ciphertext", [*text, *tag]),
        reported=_length_output(length + TAG_BYTES),
        **_sized(input=message, ad=ad),
        nsec=NULL,
        nonce=nonce,
        key=key,
    )
    return call


def _decrypt(mode: Aead | Isap, length: int, ad_length: int, forged: bool) -> Call:
    """The right tag and all the wrong ones are two calls, which together cover every tag."""
    verdict = "wrong" if forged else "right"
    call = Call("crypto_aead_decrypt", f"{length}+{ad_length} bytes, {verdict} tag")
    key, nonce = _input("key", mode.key_bytes), _input("nonce", NONCE_BYTES)
    ad, text = _input("ad", ad_length), any_bytes("ciphertext", length)
    shared = (call.permute, key.before, nonce.before)
    if isinstance(mode, Aead):
        plaintext, tag = mode.run(*shared, ad.before, text, decrypt=True)
        rejected: Bytes = literal(bytes(length))
    else:
        tag = mode.mac(*shared, ad.before, text)
        plaintext = [] if forged else mode.encrypt(*shared, text)
        rejected = any_bytes("old_message", length)
    if forged:
        error = any_bytes("tag_error", TAG_BYTES)
        call.given = compare("=", join(error), constant(0, 8 * TAG_BYTES)) ^ 1
        call.returns, plaintext, tag = -1, rejected, xor_bytes(tag, error)
    call.give(
        out=_output("message", plaintext),
        reported=_length_output(0 if forged else length),
        **_sized(input=Buffer("ciphertext", [*text, *tag]), ad=ad),
        nsec=NULL,
        nonce=nonce,
        key=key,
    )
    return call


def _too_short(mode: Aead | Isap) -> Call:
    length = TAG_BYTES - 1
    call = Call("crypto_aead_decrypt", "less than a tag", returns=-1)
    call.give(
        out=NULL,
        reported=_length_output(0),
        **_sized(input=_input("ciphertext", length)),
        ad=NULL,
        ad_length=0,
        nsec=NULL,
        nonce=_input("nonce", NONCE_BYTES),
        key=_input("key", mode.key_bytes),
    )
    return call


def _too_long_a_string() -> Call:
    call = Call("crypto_cxof", "too long a customization string", returns=-1)
    call.give(
        **_sized(
            out=_input("output", 1),
            input=_input("message", 1),
            ad=_input("customization", CXOF.longest_ad + 1),
        )
    )
    return call


def _hash(function: str, mode: Hash, length: int, other_length: int) -> Call:
    message = _input("message", length)
    if function == "crypto_hash":
        call = Call(function, f"{length} bytes")
        digest = _output("digest", mode.run(call.permute, message.before, mode.digest_bytes))
        call.give(out=digest, **_sized(input=message))
        return call
    count = other_length
    call = Call(function, f"{length} bytes in, {count} out")
    string = _input("customization", other_length) if function == "crypto_cxof" else None
    output = mode.run(call.permute, message.before, count, string.before if string else None)
    customization = _sized(ad=string) if string else {}
    call.give(**_sized(out=_output("output", output), input=message), **customization)
    return call
