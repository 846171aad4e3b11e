"""Computes the records of a KAT file on a target."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from lwcbench.errors import WrongAnswerError
from lwcbench.kat.text import FIELDS, Fields, format_kat
from lwcbench.operations import Function, Operation
from lwcbench.wire.target import Call, Info, Outcome, Target

LONGEST = {operation: operation.facts.kat.longest for operation in Operation}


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
    varying = LONGEST[operation]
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
    """The CT or MD for the inputs of each record. Each CT has been decrypted again."""
    buffers = _Buffers(operation, target, records)
    queue = _QUEUES[operation.facts.producer]
    for answer in [queue(target, buffers, fields) for fields in records]:
        yield answer()


class _Buffers:
    """One for each input, and two for output."""

    def __init__(self, operation: Operation, target: Target, records: Sequence[Fields]) -> None:
        names = FIELDS[operation][:-1]
        longest = {name: max((len(each[name]) for each in records), default=0) for name in names}
        room = longest.get("PT", 0) + target.info.tag_bytes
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


def _queue_aead(target: Target, buffers: _Buffers, fields: Fields) -> Callable[[], bytes]:
    at, message = buffers.load(fields), fields["PT"]
    sealed_length = len(message) + target.info.tag_bytes
    encrypt = Call(
        Function.ENCRYPT,
        out=buffers.output,
        input=at["PT"],
        input_length=len(message),
        ad=at["AD"],
        ad_length=len(fields["AD"]),
        nonce=at["Nonce"],
        key=at["Key"],
    )
    decrypt = replace(
        encrypt,
        function=Function.DECRYPT,
        out=buffers.recovered,
        input=buffers.output,
        input_length=sealed_length,
    )
    target.fill(buffers.recovered, sealed_length, 0xFF)
    encrypted, ciphertext = target.call(encrypt), target.read(buffers.output, sealed_length)
    decrypted, plaintext = target.call(decrypt), target.read(buffers.recovered, len(message))

    def answer() -> bytes:
        _require_success(encrypt, encrypted.get(), sealed_length)
        _require_success(decrypt, decrypted.get(), len(message))
        if plaintext.get() != message:
            raise WrongAnswerError(f"wrong answer: {decrypt} did not restore the message")
        return ciphertext.get()

    return answer


def _queue_hash(target: Target, buffers: _Buffers, fields: Fields) -> Callable[[], bytes]:
    at, length = buffers.load(fields), target.info.tag_bytes
    call = Call(Function.HASH, buffers.output, at["Msg"], len(fields["Msg"]))
    if "Z" in at:
        call = replace(
            call, function=Function.CXOF, ad=at["Z"], ad_length=len(fields["Z"]), out_length=length
        )
    outcome, digest = target.call(call), target.read(buffers.output, length)

    def answer() -> bytes:
        _require_success(call, outcome.get(), length)
        return digest.get()

    return answer


_QUEUES = {Function.ENCRYPT: _queue_aead, Function.HASH: _queue_hash, Function.CXOF: _queue_hash}


def _require_success(call: Call, outcome: Outcome, length: int) -> None:
    if outcome.status != 0:
        raise WrongAnswerError(f"wrong answer: {call} returned {outcome.status}")
    if outcome.out_length != length:
        raise WrongAnswerError(f"wrong answer: {call} gave the wrong length")
