"""The standard baselines agree with Python's `cryptography` and `hashlib`."""

import hashlib
import random
import struct

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, aead, algorithms

from lwcbench.kat.generate import compute_answers
from lwcbench.operations import Operation
from tests.support.targets import PACK, running

HASHES = {
    "sha256": lambda message: hashlib.sha256(message).digest(),
    "sha3256": lambda message: hashlib.sha3_256(message).digest(),
    "shake128": lambda message: hashlib.shake_128(message).digest(168),
}
AEADS = {"aes128gcmv1": aead.AESGCM, "chacha20poly1305": aead.ChaCha20Poly1305}
POLY1305_PRIME = 2**130 - 5
POLY1305_CLAMP = 0x0FFFFFFC0FFFFFFC0FFFFFFC0FFFFFFF


def each_directory_of(*primitives):
    directories = [each for each in PACK if each.primitive in primitives]
    assert {each.primitive for each in directories} == set(primitives)
    return pytest.mark.parametrize("implementation", directories, ids=str)


def lengths(implementation):
    """Every one through two blocks, and one past 256 blocks of AES, where a counter carries."""
    return [*range(2 * implementation.manifest.rate + 2), 4200]


def assert_encrypts_as_python(implementation, target, records):
    cipher = AEADS[implementation.primitive]
    expected = [cipher(r["Key"]).encrypt(r["Nonce"], r["PT"], r["AD"]) for r in records]
    assert list(compute_answers(Operation.AEAD, target, records)) == expected


@each_directory_of(*HASHES)
def test_a_hash_agrees_with_hashlib(implementation):
    rng = random.Random(implementation.primitive)
    messages = [rng.randbytes(length) for length in lengths(implementation)]
    with running(implementation) as target:
        digests = list(compute_answers(Operation.HASH, target, [{"Msg": m} for m in messages]))
    assert digests == list(map(HASHES[implementation.primitive], messages))


@each_directory_of(*AEADS)
def test_an_aead_agrees_with_cryptography(implementation):
    rng = random.Random(implementation.primitive)
    messages = lengths(implementation)
    with running(implementation) as target:
        records = [
            {
                "Key": rng.randbytes(target.info.key_bytes),
                "Nonce": rng.randbytes(target.info.nonce_bytes),
                "PT": rng.randbytes(message),
                "AD": fill(ad),
            }
            # All ones give the longest carries in Poly1305, and the largest sums in GHASH.
            for fill in (rng.randbytes, lambda length: b"\xff" * length)
            for message, ad in zip(messages, rng.sample(messages, len(messages)), strict=True)
        ]
        assert_encrypts_as_python(implementation, target, records)


def steer_poly1305(rng, accumulator):
    """A record whose one block of associated data leaves Poly1305 with this value."""
    pad = 2**128
    last = int.from_bytes(struct.pack("<QQ", 16, 0), "little") + pad
    while True:
        key, nonce = rng.randbytes(32), rng.randbytes(12)
        keystream = Cipher(algorithms.ChaCha20(key, bytes(4) + nonce), None).encryptor()
        r = int.from_bytes(keystream.update(bytes(16)), "little") & POLY1305_CLAMP
        inverse = pow(r, -1, POLY1305_PRIME)
        block = (accumulator * inverse - last) * inverse % POLY1305_PRIME - pad
        if 0 <= block < pad:
            return {"Key": key, "Nonce": nonce, "PT": b"", "AD": block.to_bytes(16, "little")}


@each_directory_of("chacha20poly1305")
def test_poly1305_reduces_values_that_chance_never_gives(implementation):
    rng = random.Random("poly1305")
    edges = (0, 2**26, 2**32, 2**52, 2**64, 2**96, 2**128, 2**129)
    values = [edge + step for edge in edges for step in range(-6, 7)]
    records = [steer_poly1305(rng, value) for value in values for _ in range(3)]
    with running(implementation) as target:
        assert_encrypts_as_python(implementation, target, records)
