"""Computes the records of a KAT file on a target."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product

from lwcbench.errors import WrongAnswerError
from lwcbench.kat.text import FIELDS, Fields, format_kat
from lwcbench.operations import Description, Operation
from lwcbench.wire.target import Call, Info, Outcome, Target


def generate_kat(
    operation: Operation,
    target: Target,
    first_byte: Mapping[str, int],
    wanted: Callable[..., bool] = lambda *lengths: True,
) -> str:
    """The text of the file. `first_byte` is that of an Official; `wanted` chooses by lengths."""
    inputs = list(official_inputs(operation, target.info, first_byte, wanted))
    answers = compute_answers(operation, target, inputs)
    name = FIELDS[operation][-1]
    return format_kat({**each, name: answer} for each, answer in zip(inputs, answers, strict=True))


def official_inputs(
    operation: Operation,
    info: Info,
    first_byte: Mapping[str, int],
    wanted: Callable[..., bool] = lambda *lengths: True,
) -> Iterator[Fields]:
    varying = {name: info.at_most(most) for name, most in operation.facts.kat.longest.items()}
    sizes = {"key": info.key_bytes, "nonce": info.nonce_bytes}
    fixed = {n: sizes[held] for n, held in operation.facts.kat.inputs.items() if n not in varying}
    whole = {
        name: bytes((first_byte.get(name, 0) + i) % 256 for i in range(length))
        for name, length in {**fixed, **varying}.items()
    }
    for lengths in product(*(range(longest + 1) for longest in varying.values())):
        if wanted(*lengths):
            yield whole | {name: whole[name][:n] for name, n in zip(varying, lengths, strict=True)}


def compute_answers(
    operation: Operation, target: Target, records: Sequence[Fields]
) -> Iterator[bytes]:
    """The answer for the inputs of each record. A verifier has taken each back."""
    buffers = _Buffers(operation, target, records)
    for answer in [_queue(operation.facts, target, buffers, fields) for fields in records]:
        yield answer()


class _Buffers:
    """One for each input, and two for output."""

    def __init__(self, operation: Operation, target: Target, records: Sequence[Fields]) -> None:
        names = FIELDS[operation][:-1]
        longest = {name: max((len(each[name]) for each in records), default=0) for name in names}
        room = max(longest.values()) + target.info.tag_bytes
        *inputs, self.output, self.recovered = target.allocate(*longest.values(), room, room)
        self._target = target
        self._offsets = dict(zip(names, inputs, strict=True))
        self._contents = dict.fromkeys(names, b"")

    def load(self, fields: Fields) -> dict[str, int]:
        """The offset of each input. Only what differs from the last record's is sent."""
        for name, offset in self._offsets.items():
            data, held = fields[name], self._contents[name]
            if not held.startswith(data):
                same = len(held) if data.startswith(held) else 0
                self._target.write(offset + same, data[same:])
                self._contents[name] = data
        return self._offsets


def _queue(
    facts: Description, target: Target, buffers: _Buffers, fields: Fields
) -> Callable[[], bytes]:
    at = {facts.kat.inputs[name]: offset for name, offset in buffers.load(fields).items()}
    given = {parameter: fields[name] for name, parameter in facts.kat.inputs.items()}
    message, tag_bytes = given["input"], target.info.tag_bytes
    length = facts.producer.output_bytes(len(message), tag_bytes, asked=tag_bytes)
    produce = Call(
        facts.producer,
        out=buffers.output,
        input_length=len(message),
        ad_length=len(given.get("ad", b"")),
        out_length=length if facts.producer.takes("out_length") else 0,
        **at,
    )
    produced, output = target.call(produce), target.read(buffers.output, length)
    if facts.verifier:
        verify = produce.verified_by(facts.verifier, length, buffers.recovered)
        opened = message[: facts.verifier.output_bytes(len(message), tag_bytes)]
        target.fill(buffers.recovered, length, 0xFF)
        verified, recovered = target.call(verify), target.read(buffers.recovered, len(opened))

    def answer() -> bytes:
        _require_success(produce, produced.get(), length)
        if facts.verifier:
            _require_success(verify, verified.get(), len(opened))
            if recovered.get() != opened:
                raise WrongAnswerError(f"wrong answer: {verify} did not restore the message")
        return output.get()

    return answer


def _require_success(call: Call, outcome: Outcome, length: int) -> None:
    if outcome.status != 0:
        raise WrongAnswerError(f"wrong answer: {call} returned {outcome.status}")
    if outcome.out_length != length:
        raise WrongAnswerError(f"wrong answer: {call} gave the wrong length")
