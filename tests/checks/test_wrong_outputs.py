"""Each check of outputs catches a specimen that is broken to match, and shows the least input."""

import pytest

from lwcbench.checks.verdicts import Property, Status
from lwcbench.kat.checksums import SMALL, expected_checksum
from tests.support.checking import assert_promises, verdicts_of
from tests.support.sampling import case
from tests.support.specimens import AEAD_REF, wrapped_aead, wrapped_hash
from tests.support.targets import running

KAT, REF, OFFSET, NULL, INPLACE, FORGE, SHORT, WIPE = list(Property)[:8]
RETRY = """
  if (status && clen >= 16 && clen <= 64 && adlen <= 64) {
    u8 copy[64], data[64], nonce[16];
    for (unsigned i = 0; i < clen; i++) copy[i] = c[i];
    for (unsigned i = 0; i < adlen; i++) data[i] = ad[i];
    for (unsigned i = 0; i < 16; i++) nonce[i] = npub[i];
    %s
    c = copy, ad = data, npub = nonce;
    status = DECRYPT();
  }
"""
LEAVE_PLAINTEXT = """
  if (status && clen == 17) {
    u8 zero[1] = {0}, stream[17];
    u64 length;
    real_crypto_aead_encrypt(stream, &length, zero, 1, ad, adlen, 0, npub, k);
    m[0] = c[0] ^ stream[0];
  }
"""

# The column, the function, its extra statements, and what the finding must say.
AEAD_FAULTS = [
    (KAT, "encrypt", "if (mlen == 32 && adlen == 32 && k[1] == 1) c[0] ^= 1;", "wrong answer"),
    (KAT, "encrypt", "if (adlen > 4000) ++*clen;", "wrong length"),
    (REF, "encrypt", "if (adlen > 255) c[0] ^= 1;", "of 0 bytes, 256 of associated data\n"),
    (REF, "decrypt", "if (clen >= 65536 + 16) m[9] ^= 1;", "of 65536 bytes\n"),
    (REF, "encrypt", "if (mlen == 5) ++*clen;", "the length 22, not 21"),
    (REF, "encrypt", "c[*clen] = 0;", "wrote outside"),
    (REF, "encrypt", "*(u8*)k ^= 1;", "wrote outside"),
    (
        OFFSET,
        "encrypt",
        "if ((unsigned long)k % 16 == 12) c[0] ^= 1;",
        "0 bytes, key at an aligned address + 12\n",
    ),
    (NULL, "encrypt", "if (!adlen) (void)*(volatile const u8*)ad;", "load access fault"),
    (INPLACE, "decrypt", "if (c == m && clen > 18) m[0] ^= 1;", "of 3 bytes, in place\n"),
    (FORGE, "decrypt", RETRY % "copy[clen - 1] ^= 4;", "0 bytes, tag with bit 122 flipped"),
    (FORGE, "decrypt", RETRY % "copy[clen - 1] ^= 128; copy[clen - 9] ^= 2;", "bits 57 127"),
    (FORGE, "decrypt", RETRY % "copy[20] ^= clen > 36;", "21 bytes, ciphertext with bit 160"),
    (FORGE, "decrypt", RETRY % "data[33] ^= 2;", "34 of associated data, ad with bit 265"),
    (FORGE, "decrypt", RETRY % "nonce[15] ^= 64;", "nonce with bit 126"),
    (FORGE, "decrypt", "if (clen == 16 && adlen == 37) status = 0;", "bytes dropped"),
    (SHORT, "decrypt", "if (clen == 15) status = 0;", "accepted a forgery"),
    (SHORT, "decrypt", "if (clen < 16) (void)*(volatile u8*)0;", "load access fault"),
    (WIPE, "decrypt", "if (status) *mlen = clen - 16;", "the length is not 0"),
    (WIPE, "decrypt", "if (status) status = 1;", "returned 1, not -1"),
    (WIPE, "decrypt", LEAVE_PLAINTEXT, "the output holds the plaintext"),
]
FIRST_OF_EACH_COLUMN = list({each[0]: each for each in reversed(AEAD_FAULTS)}.values())


def finding(specimen, column, status=Status.FAILED, **scope):
    verdict = verdicts_of(specimen, column, platform="qemu-rv32", **scope)[column]
    assert verdict.status is status
    return "\n".join(verdict.findings)


@pytest.mark.parametrize(
    ("column", "function", "statements", "words"),
    [case(*each, quick=each in FIRST_OF_EACH_COLUMN) for each in AEAD_FAULTS],
    ids=lambda each: str(each)[:20],
)
def test_catches_a_broken_aead(tmp_path, column, function, statements, words):
    specimen = wrapped_aead(tmp_path, "broken", **{function: statements})
    assert words in finding(specimen, column, strict=True)


@pytest.mark.parametrize(
    ("column", "statement", "words"),
    [
        (KAT, "out[31] ^= inlen == 1024 && in[1] == 1;", "its KAT file is not that of"),
        (KAT, "out[31] ^= inlen > 1024;", "big checksum"),
        (REF, "out[-1] = 0;", "wrote outside"),
        (REF, "out[3] ^= inlen > 300;", "from byte 3"),
        (OFFSET, "if ((unsigned long)in % 4 == 2) out[0] ^= 1;", "input at an aligned address + 2"),
        (INPLACE, "if (out == in) out[0] ^= 1;", "in place"),
    ],
)
def test_catches_a_broken_hash(tmp_path, column, statement, words):
    assert words in finding(wrapped_hash(tmp_path, "broken", statement), column)


def test_in_place_is_a_note_only_where_overlap_is_ruled_out(tmp_path):
    specimen = wrapped_aead(tmp_path, "broken", encrypt="if (c == m) c[0] ^= 1;")
    assert "in place" in finding(specimen, INPLACE, Status.NOTE)
    api = specimen.folder / "api.h"
    api.write_text(api.read_text().replace("CRYPTO_NOOVERLAP", "UNUSED"))
    assert "in place" in finding(specimen, INPLACE)


def test_one_fault_fails_one_column(tmp_path):
    specimen = wrapped_hash(tmp_path, "broken", "if ((unsigned long)in % 2) out[0] ^= 1;")
    verdicts = verdicts_of(specimen, REF, OFFSET, NULL, INPLACE, platform="qemu-rv32")
    assert [name for name, verdict in verdicts.items() if not verdict.clean] == [OFFSET]


def test_an_unknown_primitive_is_compared_with_the_ref_of_its_tree(tmp_path):
    wrapped_hash(tmp_path, "ref", "out[0] ^= 1;")
    same = wrapped_hash(tmp_path, "same", "out[0] ^= 1;")
    other = wrapped_hash(tmp_path, "other", "out[0] ^= inlen != 257;")
    checksum = expected_checksum(same, SMALL)
    (same.folder.parent / SMALL.file_name).write_text(checksum[::-1])
    assert finding(same, REF, Status.PASSED) == ""
    assert "of 257 bytes" in finding(other, REF)


def test_the_quick_cases_of_the_other_tests_can_fail(tmp_path):
    specimen = wrapped_aead(tmp_path, "broken", decrypt=RETRY % "copy[clen - 1] ^= 4;")
    with running(specimen) as target, pytest.raises(AssertionError, match="accepted a forgery"):
        assert_promises(AEAD_REF, target)
