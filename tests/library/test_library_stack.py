"""No call of the firmware library leaves a byte on the stack that depends on a secret."""

import pytest

from tests.library.program import EVERY_BUILD, FORGED, OK, OUT_OF_ORDER, link
from tests.support.chips import Build
from tests.support.emulated import residue
from tests.support.sampling import case

NONCE, AD, LENGTH = bytes(range(16)), bytes(37), 45
QUICK = {
    Build("amd64", "gcc", "-O2"),
    Build("m0", "gcc", "-O0"),
    Build("m4", "clang", "-Os"),
    Build("rv32imc", "gcc", "-O2 -flto"),
}


def one_call(run, name, message, key):
    sealed, opened, rest = run.put(bytes(99)), run.put(bytes(99)), (AD, len(AD), NONCE, key)
    assert run(f"{name}_encrypt", sealed, message, LENGTH, *rest) == OK
    assert run(f"{name}_decrypt", opened, sealed, LENGTH + 16, *rest) == OK
    run.write(sealed + LENGTH, bytes(16))
    assert run(f"{name}_decrypt", opened, sealed, LENGTH + 16, *rest) == FORGED


def detached(run, message, key, mask):
    out, tag, rest = run.put(bytes(99)), run.put(bytes(16)), (LENGTH, AD, 3, NONCE, key, mask)
    assert run("asconaead128_encrypt_detached", out, tag, 100, message, *rest) == OK
    assert run("asconaead128_decrypt_detached", out, tag, 100, out, *rest) == OK
    assert run("asconaead128_decrypt_detached", out, bytes(16), 128, out, *rest) == FORGED


def streams(run, init, message, *keys):
    aead, out = run.context(), run.put(bytes(99))
    for direction, verdict in (("encrypt", OK), ("decrypt", FORGED)):
        run(init, aead, NONCE, *keys)
        assert run("ascon_aead_ad", aead, AD, len(AD)) == OK
        assert run(f"ascon_{direction}_update", aead, out, message, LENGTH) == OK
        assert run(f"ascon_{direction}_update", aead, out + 1, message, 21) == OK
        assert run(f"ascon_{direction}_final", aead, bytes(16), 128) == verdict
    run(init, aead, NONCE, *keys)
    assert run("ascon_encrypt_update", aead, out, message, 1) == OK
    assert run("ascon_aead_ad", aead, AD, 1) == OUT_OF_ORDER


def hashes(run, message, customization):
    state, out = run.context(), run.put(bytes(99))
    assert run("asconcxof128", out, 43, message, LENGTH, customization, 19) == OK
    assert run("asconcxof128_init", state, customization, 19) == OK
    assert run("ascon_hash_update", state, message, LENGTH) == OK
    assert run("ascon_hash_squeeze", state, out, 27) == OK
    assert run("ascon_hash_final", state, out, 27) == OK


def macs(run, message, key):
    mac, tag = run.context(), run.put(bytes(40))
    assert run("asconprfv13", tag, 40, message, LENGTH, key) == OK
    assert run("asconprfv13_verify", tag, 40, message, LENGTH, key) == OK
    assert run("asconprfv13_verify", bytes(40), 40, message, LENGTH, key) == FORGED
    assert run("asconprfsv13", tag, message, 11, key) == OK
    assert run("asconprfsv13_verify", bytes(16), message, 11, key) == FORGED
    run("asconprfv13_init", mac, key)
    assert run("ascon_mac_update", mac, message, LENGTH) == OK
    assert run("ascon_mac_final", mac, tag, 23) == OK
    assert run("ascon_compare", message, bytes(LENGTH), LENGTH) == FORGED


def chunks(run, message, key):
    state, out = run.context(), run.put(bytes(99))
    for function, text, length in (("seal", message, LENGTH), ("open", out, LENGTH + 16)):
        run("ascon_chunks_init", state, NONCE)
        assert run(f"ascon_{function}_chunk", out, text, length, AD, 3, state, key, 1) == OK


def every_call(run, secret):
    message, key, mask, expanded = secret(LENGTH), secret(20), secret(16), run.put(bytes(80))
    for name in ("asconaead128", "ascon80pqv12", "isapa128av20"):
        one_call(run, name, message, key)
    run("isapa128av20_expand_key", expanded, key)
    one_call(run, "isapa128av20_expanded", message, expanded)
    detached(run, message, key, mask)
    streams(run, "asconaead128_init_masked", message, key, mask)
    streams(run, "ascon80pqv12_init", message, key)
    hashes(run, message, key)
    macs(run, message, key)
    chunks(run, message, key)
    assert run("ascon_permute", secret(40), 12) == OK


@pytest.mark.parametrize("build", [case(b, quick=b in QUICK) for b in EVERY_BUILD], ids=str)
def test_nothing_secret_stays(build, tmp_path):
    assert residue(link(build, tmp_path), every_call) == {}


def test_too_shallow_a_wipe_is_noticed(tmp_path):
    program = link(Build("m0", "gcc", "-O0", "PORTABLE"), tmp_path, "-DSTACK_DEPTH=64")
    assert "asconaead128_decrypt" in residue(program, every_call)
