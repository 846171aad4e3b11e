"""The firmware library's interface, built with CMake and called on this computer."""

import ctypes
from ctypes import create_string_buffer
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codegen.families.ascon.permutation import permute
from codegen.library_units import primitive_units
from lwcbench.kat.official import officials
from lwcbench.operations import Operation

OK, FORGED, OUT_OF_ORDER, BAD_LENGTH = 0, -1, -2, -3
UNITS = primitive_units(())
AEADS = [unit for unit in UNITS if unit.stem == "aead"]
MACS = [unit for unit in UNITS if unit.stem == "mac"]
HASHES = [unit for unit in UNITS if unit.stem == "hash"]
KEY, NONCE = bytes(range(20)), bytes(range(16))
data = st.binary(max_size=90)
cuts = st.lists(st.integers(0, 90), max_size=5)


def each(units):
    return pytest.mark.parametrize("unit", units, ids=lambda unit: unit.name)


def is_extendable(unit):
    return unit.mode.extendable or unit.mode.customized


def context():
    return (ctypes.c_uint64 * 16)()


def split(whole, places):
    return [whole[a:b] for a, b in pairwise([0, *sorted(places), len(whole) + 90])]


def seal(call, name, message, ad, nonce=NONCE, key=KEY):
    out = create_string_buffer(len(message) + 16)
    assert call(f"{name}_encrypt", out, message, len(message), ad, len(ad), nonce, key) == OK
    return out.raw


def digest(call, unit, message, length, customization=b""):
    out = create_string_buffer(length)
    sized = [length] if is_extendable(unit) else []
    extra = [customization, len(customization)] if unit.mode.customized else []
    assert call(unit.name, out, *sized, message, len(message), *extra) == OK
    return out.raw


def tag_of(call, unit, message, length):
    out, sized = create_string_buffer(length), [length] if unit.mode.extendable else []
    assert call(unit.name, out, *sized, message, len(message), KEY) == OK
    return out.raw


@each([unit for unit in UNITS if not unit.expanded_key])
def test_one_call_gives_the_published_answer(call, unit):
    official = officials(Operation(unit.mode.operation))[unit.primitive]
    if unit.is_aead:
        start = official.first_byte.get("Nonce", 0)
        answer = seal(call, unit.name, b"", b"", bytes(range(start, start + 16)))
    elif unit in MACS:
        answer = tag_of(call, unit, b"", len(official.first_answer) // 2)
    else:
        answer = digest(call, unit, b"", len(official.first_answer) // 2)
    assert answer.hex() == official.first_answer
    assert call(f"{unit.name}_self_test") == OK


@each(AEADS)
@given(message=data, ad=data, places=cuts)
def test_any_split_encrypts_and_decrypts_alike(call, unit, message, ad, places):
    def stream(direction, text, tag):
        aead, outputs = context(), []
        call(f"{unit.name}_init", aead, NONCE, KEY)
        for piece in split(ad, places):
            assert call("ascon_aead_ad", aead, piece, len(piece)) == OK
        for piece in split(text, places):
            outputs.append(out := create_string_buffer(piece, len(piece)))
            assert call(f"ascon_{direction}_update", aead, out, out, len(piece)) == OK
        status = call(f"ascon_{direction}_final", aead, tag, 128)
        assert not any(aead)
        return b"".join(out.raw for out in outputs), status

    sealed, tag = seal(call, unit.name, message, ad), create_string_buffer(16)
    assert stream("encrypt", message, tag)[0] + tag.raw == sealed
    assert stream("decrypt", sealed[:-16], sealed[-16:]) == (message, OK)
    assert stream("decrypt", sealed[:-16], sealed[-16:-1] + bytes([sealed[-1] ^ 128]))[1] == FORGED


@each(HASHES)
@given(message=data, customization=st.binary(max_size=256), length=st.integers(0, 90), places=cuts)
def test_any_split_hashes_alike(call, unit, message, customization, length, places):
    extendable, state = is_extendable(unit), context()
    call(f"{unit.name}_init", state, customization, len(customization))
    for piece in split(message, places):
        assert call("ascon_hash_update", state, piece, len(piece)) == OK
    expected = digest(call, unit, message, length if extendable else 32, customization)
    *pieces, last = split(expected, places if extendable else [])
    for function, piece in [*(("squeeze", piece) for piece in pieces), ("final", last)]:
        out = create_string_buffer(len(piece))
        assert call(f"ascon_hash_{function}", state, out, len(piece)) == OK
        assert out.raw == piece
    assert not any(state)


@each(MACS)
@given(message=data, length=st.integers(16, 70), places=cuts, flip=st.integers(0, 559))
def test_any_split_authenticates_alike(call, unit, message, length, places, flip):
    message = message[:16] if unit.mode.is_short else message
    length, sized = (length, [length]) if unit.mode.extendable else (16, [])

    def stream(ending, tag):
        mac = context()
        call(f"{unit.name}_init", mac, KEY)
        for piece in split(message, places):
            assert call("ascon_mac_update", mac, piece, len(piece)) == OK
        status = call(f"ascon_mac_{ending}", mac, tag, length)
        assert not any(mac)
        return status

    tag, streamed = tag_of(call, unit, message, length), create_string_buffer(length)
    assert (stream("final", streamed), streamed.raw) == (OK, tag)
    forged = (int.from_bytes(tag) ^ 1 << flip % (8 * length)).to_bytes(length)
    for given_tag, verdict in [(tag, OK), (forged, FORGED)]:
        assert stream("verify", given_tag) == verdict
        assert call(f"{unit.name}_verify", given_tag, *sized, message, len(message), KEY) == verdict


@given(one=data, flip=st.integers(0, 719))
def test_a_comparison_sees_every_bit(call, one, flip):
    assert call("ascon_compare", one + b"a", one + b"b", len(one)) == OK
    if one:
        other = (int.from_bytes(one) ^ 1 << flip % (8 * len(one))).to_bytes(len(one))
        assert call("ascon_compare", one, other, len(one)) == FORGED


@given(
    message=data, bits=st.integers(32, 128), mask=st.none() | st.binary(min_size=16, max_size=16)
)
def test_truncated_tags_and_masked_nonces(call, message, bits, mask):
    nonce = bytes(a ^ b for a, b in zip(NONCE, mask or bytes(16), strict=True))
    sealed, size = seal(call, "asconaead128", message, b"ad", nonce), (bits + 7) // 8
    expected = int.from_bytes(sealed[-16:], "little") % (1 << bits)
    out, tag = create_string_buffer(len(message)), create_string_buffer(b"\xee" * 17, 17)
    rest = (len(message), b"ad", 2, NONCE, KEY, mask)
    assert call("asconaead128_encrypt_detached", out, tag, bits, message, *rest) == OK
    assert out.raw == sealed[:-16]
    assert tag.raw == expected.to_bytes(size, "little").ljust(17, b"\xee")
    for flip, status, opened in [(0, OK, message), (1 << bits - 1, FORGED, bytes(len(message)))]:
        given_tag = (expected ^ flip).to_bytes(size, "little")
        assert call("asconaead128_decrypt_detached", out, given_tag, bits, sealed, *rest) == status
        assert out.raw == opened


@each([unit for unit in UNITS if unit.expanded_key])
def test_an_expanded_key_gives_the_same_bytes(call, unit):
    expanded = create_string_buffer(80)
    call(f"{unit.primitive}_expand_key", expanded, KEY)
    assert KEY[:8] not in expanded.raw
    assert seal(call, unit.name, b"message", b"ad", key=expanded) == seal(
        call, unit.primitive, b"message", b"ad"
    )


BUFFER = create_string_buffer(32)
AEAD_INIT, ENCRYPTED = ("asconaead128_init", NONCE, KEY), ("ascon_encrypt_update", BUFFER, KEY, 1)


@pytest.mark.parametrize(
    ("before", "refused", "status"),
    [
        ([], ENCRYPTED, OUT_OF_ORDER),
        ([], ("ascon_encrypt_final", BUFFER, 128), OUT_OF_ORDER),
        ([], ("ascon_hash_final", BUFFER, 32), OUT_OF_ORDER),
        ([AEAD_INIT, ENCRYPTED], ("ascon_aead_ad", KEY, 1), OUT_OF_ORDER),
        ([AEAD_INIT, ENCRYPTED], ("ascon_decrypt_update", BUFFER, KEY, 1), OUT_OF_ORDER),
        ([AEAD_INIT, ENCRYPTED], ("ascon_decrypt_final", KEY, 128), OUT_OF_ORDER),
        ([AEAD_INIT], ("ascon_encrypt_final", BUFFER, 31), BAD_LENGTH),
        ([AEAD_INIT], ("ascon_encrypt_final", BUFFER, 129), BAD_LENGTH),
        ([("ascon128v12_init", NONCE, KEY)], ("ascon_encrypt_final", BUFFER, 64), BAD_LENGTH),
        ([("asconhash256_init",)], ("ascon_hash_squeeze", BUFFER, 1), OUT_OF_ORDER),
        ([("asconhash256_init",)], ("ascon_hash_final", BUFFER, 31), BAD_LENGTH),
        (
            [("asconxof128_init",), ("ascon_hash_squeeze", BUFFER, 1)],
            ("ascon_hash_update", KEY, 1),
            OUT_OF_ORDER,
        ),
        ([], ("ascon_mac_update", KEY, 1), OUT_OF_ORDER),
        ([("asconmacv13_init", KEY)], ("ascon_mac_final", BUFFER, 15), BAD_LENGTH),
        ([("asconprfv13_init", KEY)], ("ascon_mac_verify", BUFFER, 15), BAD_LENGTH),
        ([("asconprfsv13_init", KEY)], ("ascon_mac_update", KEY, 17), BAD_LENGTH),
        ([], ("asconcxof128_init", bytes(257), 257), BAD_LENGTH),
    ],
)
def test_a_refused_call_wipes_the_context(call, before, refused, status):
    state = context()
    for name, *arguments in before:
        call(name, state, *arguments)
    assert any(state) == bool(before)
    assert call(refused[0], state, *refused[1:]) == status
    assert not any(state)


@pytest.mark.parametrize("rounds", [6, 8, 12])
def test_the_bare_permutation(call, rounds):
    start = [0x0123456789ABCDEF * (lane + 1) % 2**64 for lane in range(5)]
    words = (ctypes.c_uint64 * 5)(*start)
    assert call("ascon_permute", words, 7) == BAD_LENGTH
    assert call("ascon_permute", words, rounds) == OK
    assert list(words) == list(permute(start, rounds))
