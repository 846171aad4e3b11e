"""A call of the firmware library gives the right result or an error, on every kernel."""

from itertools import product

import pytest

from tests.library.program import (
    BAD_LENGTH,
    BROKEN,
    EVERY_KERNEL,
    OK,
    OUT_OF_ORDER,
    OVERLAP,
    UNITS,
    link,
)
from tests.support.chips import Build
from tests.support.emulated import CONTEXT_BYTES
from tests.support.sampling import case

KEY, NONCE, AD = bytes(range(1, 21)), bytes(range(32, 48)), bytes(range(50, 71))
MESSAGE = bytes(range(100, 148))
LENGTH, SEALED = len(MESSAGE), len(MESSAGE) + 16
AEADS = ("asconaead128", "ascon80pqv12", "isapa128av20")
REST = (AD, len(AD), NONCE, KEY)
QUICK = {("rv32imc", ""), ("m4", ""), ("m0", "")}


@pytest.fixture(
    scope="module",
    params=[case(each, quick=(each.chip, each.switches) in QUICK) for each in EVERY_KERNEL],
    ids=str,
)
def run(request, tmp_path_factory):
    program = link(request.param, tmp_path_factory.mktemp("library"))()
    program.emulator.map(range(256))
    return program


def seal(run, name):
    out = run.put(bytes(SEALED))
    assert run(f"{name}_encrypt", out, MESSAGE, LENGTH, *REST) == OK
    return run.read(out, SEALED)


def digest(run):
    out = run.put(bytes(32))
    assert run("asconcxof128", out, 32, MESSAGE, LENGTH, AD, len(AD)) == OK
    return run.read(out, 32)


def at_zero(run, data):
    run.write(0, data)
    return 0


@pytest.mark.parametrize("which", ["out", "message", "ad", "nonce", "key"])
def test_any_buffer_of_an_aead_may_be_at_address_0(run, which):
    given = {"out": bytes(SEALED), "message": MESSAGE, "ad": AD, "nonce": NONCE, "key": KEY}

    def place():
        return [
            at_zero(run, data) if name == which else run.put(data) for name, data in given.items()
        ]

    for name in AEADS:
        expected, (out, message, ad, nonce, key) = seal(run, name), place()
        assert run(f"{name}_encrypt", out, message, LENGTH, ad, len(AD), nonce, key) == OK
        assert run.read(out, SEALED) == expected
        assert run(f"{name}_decrypt", out, out, SEALED, ad, len(AD), nonce, key) == OK
        assert run.read(out, LENGTH) == MESSAGE
    for name in AEADS[:2]:
        expected, aead, (out, message, ad, nonce, key) = seal(run, name), run.context(), place()
        run(f"{name}_init", aead, nonce, key)
        assert run("ascon_aead_ad", aead, ad, len(AD)) == OK
        assert run("ascon_encrypt_update", aead, out, message, LENGTH) == OK
        assert run("ascon_encrypt_final", aead, out + LENGTH, 128) == OK
        assert run.read(out, SEALED) == expected


@pytest.mark.parametrize("which", ["out", "message", "customization"])
def test_any_buffer_of_a_hash_may_be_at_address_0(run, which):
    given, expected = {"out": bytes(32), "message": MESSAGE, "customization": AD}, digest(run)
    out, message, string = (at_zero(run, v) if k == which else run.put(v) for k, v in given.items())
    state = run.context()
    assert run("asconcxof128_init", state, string, len(AD)) == OK
    assert run("ascon_hash_update", state, message, LENGTH) == OK
    assert run("ascon_hash_final", state, out, 32) == OK
    assert run.read(out, 32) == expected
    run.write(out, bytes(32))
    assert run("asconcxof128", out, 32, message, LENGTH, string, len(AD)) == OK
    assert run.read(out, 32) == expected


@pytest.mark.parametrize(("name", "direction"), [*product(AEADS, ["encrypt", "decrypt"])])
def test_every_overlap_is_right_or_refused(run, name, direction):
    sealed = seal(run, name)
    text, expected = (MESSAGE, sealed) if direction == "encrypt" else (sealed, MESSAGE)
    inputs = {"text": text, "ad": AD, "nonce": NONCE, "key": KEY}
    for which, shift in product(inputs, (-64, -47, -16, -4, -1, 0, 1, 4, 15, 47, 63)):
        shared = run.put(bytes(64) + inputs[which] + bytes(128)) + 64
        given, ad, nonce, key = ({**inputs, which: shared}).values()
        status = run(
            f"{name}_{direction}", shared + shift, given, len(text), ad, len(AD), nonce, key
        )
        result = run.read(shared + shift, len(expected))
        if status == OK or (which, shift) == ("text", 0) or shift == -64:
            assert (status, result) == (OK, expected), (which, shift)
        else:
            assert status == OVERLAP
            assert direction == "decrypt" or not any(result)


def test_a_stream_and_a_detached_tag_refuse_overlaps(run):
    aead, text = run.context(), run.put(MESSAGE + bytes(32))
    for out, given in [(text + 4, text), (text, text + 4), (aead + 8, text), (text, aead + 8)]:
        run("asconaead128_init", aead, NONCE, KEY)
        assert run("ascon_decrypt_update", aead, out, given, 32) == OVERLAP
    run("asconaead128_init", aead, NONCE, aead + 16)
    assert run("ascon_aead_ad", aead, AD, 1) == OUT_OF_ORDER
    for out, tag in [(text + 4, bytes(16)), (text, text + LENGTH - 1)]:
        assert (
            run("asconaead128_encrypt_detached", out, tag, 128, text, LENGTH, *REST, 0) == OVERLAP
        )


def test_a_digest_may_replace_its_message(run):
    for shift in (0, 5):
        text = run.put(MESSAGE)
        assert run("asconcxof128", text + shift, 32, text, LENGTH, AD, len(AD)) == OK
        assert run.read(text + shift, 32) == digest(run)


def test_a_refused_encryption_leaves_no_plaintext(run):
    aead, tag = run.context(), run.put(bytes(16))
    calls = [
        lambda text: run("asconaead128_encrypt_detached", text, tag, 16, text, LENGTH, *REST, 0),
        lambda text: run("ascon_encrypt_update", aead, text, text, LENGTH),
        *(
            lambda text, name=name: run(
                f"{name}_encrypt", text, text, LENGTH, AD, 1 << 31, NONCE, KEY
            )
            for name in AEADS
        ),
    ]
    for refused in calls:
        text = run.put(MESSAGE + bytes(16))
        assert refused(text) in (BAD_LENGTH, OUT_OF_ORDER)
        assert run.read(text, LENGTH) == bytes(LENGTH)


@pytest.mark.parametrize("length", [1 << 31, (1 << 32) - 1])
def test_a_length_that_has_underflowed_is_refused(run, length):
    out, state = run.put(bytes(99)), run.context()
    for name, direction in product(AEADS, ["encrypt", "decrypt"]):
        assert run(f"{name}_{direction}", out, out, length, *REST) == BAD_LENGTH
        assert run(f"{name}_{direction}", out, out, 16, AD, length, NONCE, KEY) == BAD_LENGTH
    for direction in ("encrypt", "decrypt"):
        detached = f"asconaead128_{direction}_detached"
        assert run(detached, out, bytes(16), 128, out, length, *REST, 0) == BAD_LENGTH
        run("asconaead128_init", state, NONCE, KEY)
        assert run(f"ascon_{direction}_update", state, out, out, length) == BAD_LENGTH
    run("asconaead128_init", state, NONCE, KEY)
    assert run("ascon_aead_ad", state, out, length) == BAD_LENGTH
    for lengths in [(length, 0, 0), (0, length, 0), (0, 0, length), (0, 0, 257)]:
        assert run("asconcxof128", out, lengths[0], out, lengths[1], out, lengths[2]) == BAD_LENGTH
    for function in ("update", "squeeze", "final"):
        assert run("asconcxof128_init", state, 0, 0) == OK
        assert run(f"ascon_hash_{function}", state, out, length) == BAD_LENGTH


def test_after_an_error_the_context_is_wiped_and_refuses_all(run):
    aead, out = run.context(), run.put(bytes(32))
    run("asconaead128_init", aead, NONCE, KEY)
    assert run("ascon_encrypt_update", aead, out, MESSAGE, 5) == OK
    assert run("ascon_aead_ad", aead, AD, len(AD)) == OUT_OF_ORDER
    assert not any(run.read(aead, CONTEXT_BYTES))
    assert run("ascon_encrypt_update", aead, out, MESSAGE, 5) == OUT_OF_ORDER
    assert run("ascon_encrypt_final", aead, out, 128) == OUT_OF_ORDER


def test_each_self_test_passes(run):
    names = [f"{unit}_self_test" for unit in UNITS if "expanded" not in unit]
    assert {run(name) for name in names} == {OK}


def test_a_self_test_notices_broken_rounds_or_a_broken_comparison(tmp_path):
    new_program = link(Build("m4", "gcc", "-Os"), tmp_path)
    return_0 = bytes.fromhex("00207047")  # movs r0, #0; bx lr
    for function, units in {
        "lwc_ascon_merge": ["asconaead128", "asconcxof128", "asconprfv13", "isapa128av20"],
        "lwc_ascon_verify": ["asconaead128"],
        "lwc_ascon_mismatch": ["asconprfv13"],
    }.items():
        broken = new_program()
        broken.write(broken.emulator.symbols[function].address & ~1, return_0)
        assert {broken(f"{unit}_self_test") for unit in units} == {BROKEN}, function
