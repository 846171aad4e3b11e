"""The calls that are measured for each operation, and the checks on what they return."""

import hashlib
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple, Protocol

from lwcbench.errors import WrongAnswerError
from lwcbench.operations import Description, Function, Operation, Shape
from lwcbench.wire.target import Call, Outcome, Target

MAX_LENGTH = 2048
MAX_SKEW = 3
DIGEST_DIGITS = 16


class Output:
    """What a step's call wrote. Each repetition must write the same."""

    def __init__(self) -> None:
        self.digest = ""

    def add(self, call: Call, written: bytes) -> None:
        digest = hashlib.sha256(written).hexdigest()[:DIGEST_DIGITS]
        _require(self.digest in ("", digest), call, "gave another output when it was repeated")
        self.digest = digest


class Step(NamedTuple):
    metric: str
    call: Call
    check: Callable[[Outcome], None]
    """Raises WrongAnswerError. It reads the target's memory, so it runs before the next step."""
    output: Output | None = None
    """Filled by `check`, where only another implementation can say whether it is right."""


class Workload(Protocol):
    shapes: tuple[Shape, ...]

    def steps(self, message_length: int, ad_length: int, skew: int = 0) -> Iterator[Step]:
        """Each step's call must be made, once or more, before the next is asked for.

        Every buffer starts `skew` bytes past an aligned address.
        """


def workload_of(operation: Operation, target: Target, longest: int = MAX_LENGTH) -> Workload:
    facts = operation.facts
    if facts.verifier:
        return _KeyedWorkload(facts, facts.verifier, target, longest)
    return _HashWorkload(facts, target, longest)


class _KeyedWorkload:
    """Produces an output, verifies it, and then has a forgery refused."""

    def __init__(
        self, facts: Description, verifier: Function, target: Target, longest: int
    ) -> None:
        self.shapes, self._producer, self._verifier = facts.shapes, facts.producer, verifier
        self._target = target
        info = target.info
        room = longest + info.tag_bytes
        # The message, the associated data, the nonces and the key are all cut from `data`.
        self._data = _arbitrary_bytes(longest + MAX_SKEW)
        *self._buffers, self._nsec = target.allocate(
            len(self._data), room + MAX_SKEW, room + MAX_SKEW, info.nsec_bytes
        )
        target.write(self._buffers[0], self._data)
        target.fill(self._nsec, info.nsec_bytes, 0)

    def steps(self, message_length: int, ad_length: int, skew: int = 0) -> Iterator[Step]:
        target = self._target
        data, ciphertext, recovered = (offset + skew for offset in self._buffers)
        message = self._data[skew : skew + message_length]
        encrypt = Call(
            self._producer,
            out=ciphertext,
            input=data,
            input_length=message_length,
            ad=data,
            ad_length=ad_length * self._producer.takes("ad"),
            nsec=self._nsec,
            nonce=data + 64,
            key=data + 128,
        )
        sealed_length, sealed = 0, Output()
        opened_length = self._verifier.output_bytes(message_length, target.info.tag_bytes)

        def check_encryption(outcome: Outcome) -> None:
            nonlocal sealed_length
            sealed_length = outcome.out_length
            _require(outcome.status == 0, encrypt, f"returned {outcome.status}")
            added = sealed_length - opened_length
            _require(0 < added <= target.info.tag_bytes, encrypt, "gave the wrong length")
            sealed.add(encrypt, target.read(ciphertext, sealed_length).get())

        # What an earlier call left must not pass for this one's output.
        target.fill(ciphertext, message_length + target.info.tag_bytes, 0)
        yield Step(self._producer.name, encrypt, check_encryption, sealed)

        decrypt = encrypt.verified_by(self._verifier, sealed_length, recovered)

        def check_decryption(outcome: Outcome) -> None:
            _require(
                outcome.status == 0,
                decrypt,
                f"rejected a valid {'tag' if decrypt.tag else 'ciphertext'}",
            )
            restored = target.read(recovered, opened_length).get() == message[:opened_length]
            restored &= outcome.out_length == opened_length
            _require(restored, decrypt, "did not restore the message")

        target.fill(recovered, message_length, 0)
        yield Step(self._verifier.name, decrypt, check_decryption)

        def check_forgery(outcome: Outcome) -> None:
            _require(outcome.status != 0, decrypt, "accepted a forgery")

        middle = ciphertext + sealed_length // 2
        target.write(middle, bytes([target.read(middle, 1).get()[0] ^ 1]))
        yield Step("forgery", decrypt, check_forgery)


class _HashWorkload:
    """`hash` has input of each length. For an XOF, `squeeze` has output of that length."""

    def __init__(self, facts: Description, target: Target, longest: int) -> None:
        self.shapes, self._fixed, self._extendable = facts.shapes, facts.producer, facts.extendable
        self._target = target
        data = _arbitrary_bytes(longest + MAX_SKEW)
        room = max(target.info.tag_bytes, longest if target.info.extendable else 0) + MAX_SKEW
        self._message, self._output = target.allocate(len(data), room)
        target.write(self._message, data)

    def steps(self, message_length: int, ad_length: int, skew: int = 0) -> Iterator[Step]:
        target, output = self._target, self._output + skew
        digest_bytes = target.info.tag_bytes
        call = Call(self._fixed, output, self._message + skew, message_length)
        if self._fixed is self._extendable:
            call = replace(call, out_length=digest_bytes)

        digest, squeezed = Output(), Output()

        def check(outcome: Outcome) -> None:
            _require(outcome.status == 0, call, f"returned {outcome.status}")
            digest.add(call, target.read(output, digest_bytes).get())

        target.fill(output, digest_bytes, 0)
        yield Step("hash", call, check, digest)
        if not self._extendable or not target.info.extendable:
            return

        # The self-test vouches for the digest, and longer output starts with it.
        target.call(replace(call, input_length=0))
        start = target.read(output, min(digest_bytes, message_length)).get()
        target.fill(output, message_length, 0)
        squeeze = Call(self._extendable, output, call.input, 0, out_length=message_length)

        def check_squeeze(outcome: Outcome) -> None:
            _require(outcome.status == 0, squeeze, f"returned {outcome.status}")
            written = target.read(output, message_length).get()
            _require(written.startswith(start), squeeze, "does not start with the digest")
            squeezed.add(squeeze, written)

        yield Step("squeeze", squeeze, check_squeeze, squeezed)


def _arbitrary_bytes(length: int) -> bytes:
    """In whole words, so that a shorter run is the start of a longer one."""
    return random.Random(0).randbytes(length + -length % 4)[:length]


def _require(condition: bool, call: Call, complaint: str) -> None:
    if not condition:
        raise WrongAnswerError(f"wrong answer: {call} {complaint}")
