"""The portable C leaves no byte on the stack that depends on a secret."""

import pytest

from lwcbench.isa.machine import LongLong
from lwcbench.support.paths import data_root
from tests.support.chips import CHIPS, Build, builds
from tests.support.emulated import Program, residue
from tests.support.sampling import case

NONCE, AD, LENGTH = bytes(range(16)), bytes(37), 45
# Between them they have each mode, and each lane layout of opt32.
PRIMITIVES = (
    "crypto_aead/asconaead128",
    "crypto_aead/ascon80pqv12",
    "crypto_aead/isapa128av20",
    "crypto_auth/asconprfv13",
    "crypto_cxof/asconcxof128",
)
QUICK = {
    "opt32": Build("rv32imc", "gcc", "-Og"),
    "opt32_compact": Build("m0", "clang", "-O2 -flto"),
    "opt64": Build("amd64", "gcc", "-O2"),
}


def crypto_aead(run, secret):
    sealed, opened, written = (run.put(bytes(99)) for _ in range(3))
    key, ad = secret(20), (AD, LongLong(len(AD)))
    message = (secret(LENGTH), LongLong(LENGTH))
    assert run("crypto_aead_encrypt", sealed, written, *message, *ad, 0, NONCE, key) == 0
    for verdict in (0, -1):
        ciphertext = (sealed, LongLong(LENGTH + 16))
        assert (
            run("crypto_aead_decrypt", opened, written, 0, *ciphertext, *ad, NONCE, key) == verdict
        )
        run.write(sealed + LENGTH, bytes(16))


def crypto_cxof(run, secret):
    texts = (secret(LENGTH), LongLong(LENGTH), secret(19), LongLong(19))
    assert run("crypto_cxof", bytes(99), LongLong(43), *texts) == 0


def crypto_auth(run, secret):
    tag, rest = run.put(bytes(64)), (secret(LENGTH), LongLong(LENGTH), secret(16))
    assert run("crypto_auth", tag, *rest) == run("crypto_auth_verify", tag, *rest) == 0
    assert run("crypto_auth_verify", bytes(64), *rest) == -1


SCENARIOS = {
    "crypto_auth": (crypto_auth, ("crypto_auth", "crypto_auth_verify")),
    "crypto_aead": (crypto_aead, ("crypto_aead_encrypt", "crypto_aead_decrypt")),
    "crypto_cxof": (crypto_cxof, ("crypto_cxof",)),
}


def left_by(directory, build, folder, *flags):
    scenario, functions = SCENARIOS[directory.partition("/")[0]]
    sources = [*(data_root() / directory).glob("*.c"), *build.helpers()]
    headers = f"-I{data_root() / 'firmware/include'}"
    new_emulator = build.link(folder, sources, functions, headers, *flags)
    return residue(lambda: Program(new_emulator()), scenario)


@pytest.mark.parametrize(
    ("backend", "build"),
    [
        case(backend, build, quick=build == quick)
        for backend, quick in QUICK.items()
        for chip in CHIPS
        for build in builds(chip)
    ],
    ids=str,
)
def test_nothing_secret_stays(backend, build, tmp_path):
    for primitive in PRIMITIVES:
        assert left_by(f"{primitive}/{backend}", build, tmp_path) == {}, primitive


def test_too_shallow_a_wipe_is_noticed(tmp_path):
    assert left_by(f"{PRIMITIVES[0]}/opt64", QUICK["opt64"], tmp_path, "-DSTACK_DEPTH=64")
