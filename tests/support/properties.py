"""The promises that every implementation keeps, checked on seeded cases against a reference."""

import random
from dataclasses import replace

from lwcbench.operations import Operation
from lwcbench.target import Function
from tests.support.trials import ALIGNMENT, Placement, queue_trial

SEED = 1
# Every length through two of the widest blocks, then either side of 128, 256 and 512.
LENGTHS = [*range(66), 127, 128, 129, 255, 256, 257, 511, 512, 531]
POINTERS = ("out", "input", "ad", "nonce", "key")
VECTOR_BYTES = 16
PLAIN = Placement({})


def reference_answers(operation, target):
    """Pairs of inputs and the output that this target gives for them in aligned buffers."""
    rng = random.Random(SEED)
    info = target.info
    if operation is not Operation.AEAD:
        sized = [({"input": rng.randbytes(length)}, info.tag_bytes) for length in LENGTHS]
        if info.extendable:
            sized += [({"input": rng.randbytes(rng.randrange(20))}, length) for length in LENGTHS]
        if operation is Operation.CXOF:
            sized = [(case | {"ad": rng.randbytes(rng.choice(LENGTHS))}, n) for case, n in sized]
        cases = [case for case, _ in sized]
        queued = [
            queue_trial(target, _hash_function(target, case, length), case, length, PLAIN)
            for case, length in sized
        ]
    else:
        lengths = [(0, 0), (0, 1), (1, 0), (32, 0), (0, 32), (32, 32)]
        lengths += [(length, rng.choice(LENGTHS[:40])) for length in LENGTHS]
        lengths += [(rng.choice(LENGTHS[:40]), length) for length in LENGTHS]
        cases = [
            {
                "input": rng.randbytes(message_length),
                "ad": rng.randbytes(ad_length),
                "nonce": rng.randbytes(info.nonce_bytes),
                "key": rng.randbytes(info.key_bytes),
            }
            for message_length, ad_length in sorted(lengths, key=sum)
        ]
        queued = [
            queue_trial(target, Function.ENCRYPT, case, len(case["input"]) + info.tag_bytes, PLAIN)
            for case in cases
        ]
    return [(case, result().output) for case, result in zip(cases, queued, strict=True)]


def check_properties(operation, target, answers):
    """Raises AssertionError at the first broken promise. Short inputs come first."""
    rng = random.Random(SEED)
    queue = _aead_checks if operation is Operation.AEAD else _hash_checks
    for check in list(queue(target, answers, rng)):
        check()


def check_every_alignment(operation, target, answers):
    """Each pointer in turn at each offset into a vector, with whole blocks and a partial one."""
    inputs, output = next(
        (inputs, output)
        for inputs, output in answers
        if len(inputs["input"]) > 32
        and len(inputs["input"]) % 8
        and len(inputs.get("ad", output)) > 16
    )
    if operation is Operation.AEAD:
        sealed = inputs | {"input": output}
        calls = [(Function.ENCRYPT, inputs, output), (Function.DECRYPT, sealed, inputs["input"])]
    else:
        calls = [(_hash_function(target, inputs, len(output)), inputs, output)]
    checks = [
        _expect_output(target, *call, Placement({pointer: skew}))
        for call in calls
        for pointer in ("out", *inputs)
        for skew in range(VECTOR_BYTES)
    ]
    for check in checks:
        check()


def _placements(rng):
    def scattered():
        return {name: rng.randrange(ALIGNMENT) for name in POINTERS}

    # A test of alignment that overlooks a pointer fails only when that one alone is misaligned.
    lone = {rng.choice(POINTERS): rng.randrange(1, 4)}
    return [
        Placement({}, null_if_empty=True),
        Placement(lone),
        Placement(scattered()),
        Placement(rng.choice([{}, scattered()]), in_place=True),
    ]


def _hash_function(target, inputs, out_length):
    if "ad" in inputs:
        return Function.CXOF
    return Function.HASH if out_length == target.info.tag_bytes else Function.XOF


def _hash_checks(target, answers, rng):
    for inputs, digest in answers:
        function = _hash_function(target, inputs, len(digest))
        pairs = [Placement({"input": skew, "out": rng.randrange(4)}) for skew in range(4)]
        for placement in _placements(rng) + pairs:
            yield _expect_output(target, function, inputs, digest, placement)


def _aead_checks(target, answers, rng):
    tag_bytes = target.info.tag_bytes
    for inputs, ciphertext in answers:
        sealed = inputs | {"input": ciphertext}
        placements = _placements(rng)
        for placement in placements:
            yield _expect_output(target, Function.ENCRYPT, inputs, ciphertext, placement)
            yield _expect_output(target, Function.DECRYPT, sealed, inputs["input"], placement)
        name = rng.choice([name for name, data in sealed.items() if data])
        forged = sealed | {name: _flip(sealed[name], rng.randrange(8 * len(sealed[name])))}
        yield _expect_rejection(target, f"a change to {name}", forged, rng.choice(placements))

    inputs, ciphertext = next(answer for answer in answers if len(answer[0]["input"]) > 16)
    tag_bits = range(8 * len(inputs["input"]), 8 * len(ciphertext))
    changes = [(bit,) for bit in tag_bits]
    # The same change in two bytes cancels in a comparison that XORs or adds its differences.
    changes += [
        (bit, bit + distance)
        for bit in tag_bits[7::8]
        for distance in (8, 32, 64, 96)
        if bit + distance in tag_bits
    ]
    for bits in changes:
        forged = inputs | {"input": _flip(ciphertext, *bits)}
        yield _expect_rejection(target, "a change to the tag", forged, rng.choice(_placements(rng)))

    for length in range(tag_bytes):
        short = inputs | {"input": ciphertext[:length]}
        for placement in (PLAIN, replace(PLAIN, null_if_empty=True)):
            yield _expect_rejection(target, "input shorter than a tag", short, placement)


def _expect_output(target, function, inputs, expected, placement):
    trial = queue_trial(target, function, inputs, len(expected), placement)

    def check():
        result, case = trial(), _describe(function, inputs, placement)
        assert result.status == 0, f"valid input refused: {case}"
        assert result.out_length == len(expected), f"wrong length: {case}"
        assert result.output == expected, f"wrong output: {case}"
        assert result.rest_intact, f"wrote outside the output: {case}"

    return check


def _expect_rejection(target, flaw, inputs, placement):
    room = max(0, len(inputs["input"]) - target.info.tag_bytes)
    trial = queue_trial(target, Function.DECRYPT, inputs, room, placement)

    def check():
        result, case = trial(), _describe(Function.DECRYPT, inputs, placement)
        assert result.status == -1, f"{flaw} not refused with -1: {case}"
        assert result.out_length == 0, f"length not 0 after a refusal: {case}"
        # A mode that verifies first never writes; any other must wipe.
        assert result.output in (bytes(room), result.output_before), f"output not wiped: {case}"
        assert result.rest_intact, f"wrote outside the output: {case}"

    return check


def _describe(function, inputs, placement):
    values = " ".join(f"{name}={data.hex()}" for name, data in inputs.items())
    return f"{function.name} {values} {placement}"


def _flip(data, *bits):
    changed = bytearray(data)
    for bit in bits:
        changed[bit // 8] ^= 1 << bit % 8
    return bytes(changed)
