"""Small implementations with a chosen behaviour, for testing the bench and the checks."""

import shutil

from lwcbench.implementations import Implementation
from lwcbench.operations import Operation
from lwcbench.support.paths import data_root

HASH_REF = Implementation(data_root(), Operation.HASH, "asconhashv12", "ref")
AEAD_REF = Implementation(data_root(), Operation.AEAD, "ascon128av12", "ref")
MAC_REF = Implementation(data_root(), Operation.AUTH, "asconmacv13", "ref")

HASH_WRAPPER = """
#include "crypto_hash.h"
int real_crypto_hash(unsigned char*, const unsigned char*, unsigned long long);
%(top)s
int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long inlen) {
  int status = real_crypto_hash(out, in, inlen);
  %(after)s
  return status;
}
"""

AEAD_WRAPPER = """
#include "crypto_aead.h"
typedef unsigned char u8;
typedef unsigned long long u64;
__typeof__(crypto_aead_encrypt) real_crypto_aead_encrypt;
__typeof__(crypto_aead_decrypt) real_crypto_aead_decrypt;
#define DECRYPT() real_crypto_aead_decrypt(m, mlen, nsec, c, clen, ad, adlen, npub, k)
int crypto_aead_encrypt(u8* c, u64* clen, const u8* m, u64 mlen, const u8* ad, u64 adlen,
                        const u8* nsec, const u8* npub, const u8* k) {
  int status = real_crypto_aead_encrypt(c, clen, m, mlen, ad, adlen, nsec, npub, k);
  %(encrypt)s
  return status;
}
int crypto_aead_decrypt(u8* m, u64* mlen, u8* nsec, const u8* c, u64 clen, const u8* ad, u64 adlen,
                        const u8* npub, const u8* k) {
  int status = DECRYPT();
  %(decrypt)s
  return status;
}
"""

MAC_WRAPPER = """
#include "crypto_auth.h"
int crypto_auth_verify(const unsigned char* h, const unsigned char* in, unsigned long long inlen,
                       const unsigned char* k) {
  unsigned char tag[16];
  unsigned difference = 0;
  crypto_auth(tag, in, inlen, k);
  for (int i = 0; i < 16; i++) { %s }
  return -(int)((difference + 255) >> 8);
}
"""

TOY_HASH = """
#include "crypto_hash.h"
int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long n) {
  unsigned sum = 0;
  %s
  for (unsigned i = 0; i < n; i++) sum = sum * 33 + in[i];
  for (int i = 0; i < 4; i++) out[i] = (unsigned char)(sum >> 8 * i);
  return 0;
}
"""

ASSEMBLY_HASH = """
#include "crypto_hash.h"
    .text
    .option norvc
    .globl crypto_hash
crypto_hash:
    %s
    li a0, 0
    ret
"""

ASSEMBLY_AEAD = """
    .text
    .globl crypto_aead_encrypt, crypto_aead_decrypt
crypto_aead_encrypt:
    addi a3, a3, 16; sw a3, 0(a1); sw zero, 4(a1)
1:  sb zero, 0(a0); addi a0, a0, 1; addi a3, a3, -1; bnez a3, 1b
    li a0, 0
    ret
crypto_aead_decrypt:
    %s
    li a0, -1
    ret
"""

PERMUTATION_WRAPPER = """
    .text
    .globl crypto_permute
crypto_permute:
    addi sp, sp, -16; sw ra, 0(sp); sw a0, 4(sp); sw a2, 8(sp)
    call real_crypto_permute
    lw ra, 0(sp); lw a1, 4(sp); lw a2, 8(sp); addi sp, sp, 16
    %s
    ret
"""


def wrapped_permutation(tree, instructions):
    """A correct hash, whose bare permutation ends with these: a1 is the state and a2 the times."""
    wrapper = PERMUTATION_WRAPPER % instructions
    return _wrap(HASH_REF, tree, "permutes", wrapper, "wrapper.S", ["crypto_permute"])


def wrapped_hash(tree, name, after="", top=""):
    """A correct hash that runs the C statements `after` before it returns."""
    return _wrap(HASH_REF, tree, name, HASH_WRAPPER % {"after": after, "top": top})


def wrapped_aead(tree, name, encrypt="", decrypt=""):
    """A correct AEAD whose functions run these C statements before they return."""
    return _wrap(AEAD_REF, tree, name, AEAD_WRAPPER % {"encrypt": encrypt, "decrypt": decrypt})


def wrapped_mac(tree, name, step):
    """A correct MAC, whose verification runs `step` on each byte of `h` and the right `tag`."""
    return _wrap(MAC_REF, tree, name, MAC_WRAPPER % step, functions=["crypto_auth_verify"])


def toy_hash(tree, name, change=""):
    """A primitive that the bench does not know."""
    implementation = Implementation(tree, Operation.HASH, "toy", name)
    implementation.folder.mkdir(parents=True, exist_ok=True)
    (implementation.folder / "api.h").write_text("#define CRYPTO_BYTES 4\n")
    (implementation.folder / "hash.c").write_text(TOY_HASH % change)
    return implementation


def bare_hash(tree, name, files):
    """A directory of just these files and an api.h. It need not compute a hash."""
    implementation = Implementation(tree, Operation.HASH, HASH_REF.primitive, name)
    implementation.folder.mkdir(parents=True)
    for file_name, text in ({"api.h": "#define CRYPTO_BYTES 32\n"} | files).items():
        (implementation.folder / file_name).write_text(text)
    return implementation


def assembly_hash(tree, name, instructions):
    """Runs these instructions, each 4 bytes long, and returns 0."""
    return bare_hash(tree, name, {"hash.S": ASSEMBLY_HASH % instructions})


def bare_aead(tree, primitive, decryption):
    """Encryption writes zeros. Decryption runs these instructions, and refuses."""
    implementation = Implementation(tree, Operation.AEAD, primitive, "bare")
    implementation.folder.mkdir(parents=True)
    shutil.copy(AEAD_REF.folder / "api.h", implementation.folder)
    (implementation.folder / "aead.S").write_text(ASSEMBLY_AEAD % decryption)
    return implementation


def _wrap(reference, tree, name, wrapper, file_name="wrapper.c", functions=()):
    implementation = Implementation(tree, reference.operation, reference.primitive, name)
    shutil.copytree(reference.folder, implementation.folder, dirs_exist_ok=True)
    # Without the macro, the sources leave these names alone.
    renames = "#undef CRYPTO_NAMESPACE\n" + "".join(
        f"#define {f} real_{f}\n" for f in functions or reference.operation.entry_points
    )
    for source in reference.folder.glob("*.c"):
        (implementation.folder / source.name).write_text(renames + source.read_text())
    (implementation.folder / file_name).write_text(wrapper)
    return implementation
