"""An unmasked AEAD of a few dozen cycles, with room for the labels and faults that tests plant."""

from lwcbench.implementations import discover

API = """
#define CRYPTO_KEYBYTES 4
#define CRYPTO_NSECBYTES 0
#define CRYPTO_NPUBBYTES 4
#define CRYPTO_ABYTES 4
"""

SOURCE = r"""
#include <stddef.h>
#include "crypto_aead.h"
typedef unsigned char u8;
typedef unsigned long long u64;
void randombytes(u8*, u64);

static inline unsigned word(const u8* p) {
  return p[0] | p[1] << 8 | p[2] << 16 | (unsigned)p[3] << 24;
}

static inline unsigned tag_of(const u8* c, size_t length, const u8* ad, size_t adlen, const u8* n,
                              const u8* k) {
  unsigned tag = word(k) ^ word(n);
  while (adlen--) tag = 33 * tag + *ad++;
  while (length--) tag = 33 * tag + *c++;
  return tag;
}

int crypto_aead_encrypt(u8* c, u64* clen, const u8* m, u64 mlen, const u8* ad, u64 adlen,
                        const u8* nsec, const u8* n, const u8* k) {
  (void)nsec;
  %(before)s
  for (size_t i = 0; i < (size_t)mlen; i++) c[i] = m[i] ^ k[0];
  const unsigned tag = tag_of(c, mlen, ad, adlen, n, k);
  for (int i = 0; i < 4; i++) c[mlen + i] = tag >> 8 * i;
  *clen = mlen + 4;
  %(after)s
  return 0;
}

int crypto_aead_decrypt(u8* m, u64* mlen, u8* nsec, const u8* c, u64 clen, const u8* ad, u64 adlen,
                        const u8* n, const u8* k) {
  (void)nsec;
  *mlen = 0;
  if (clen < 4 || tag_of(c, clen - 4, ad, adlen, n, k) != word(c + clen - 4)) return -1;
  *mlen = clen - 4;
  for (size_t i = 0; i < (size_t)clen - 4; i++) m[i] = c[i] ^ k[0];
  return 0;
}
"""

# Whatever the compiler, the instructions from `known` on see only the key and constants.
KNOWN_INSTRUCTIONS = r"""
  __asm__ volatile("mv t3,%0; li t4,0; li t5,0; nop; nop\n"
                   "known: xori t4,t3,-32; nop; add t5,t4,t3; and t4,t5,t3; nop\n"
                   "unknown:" : : "r"(word(k)) : "t3", "t4", "t5");
"""


def label(name):
    return f'__asm__ volatile("{name}: nop" : : : "memory");'


def write_toy(tree, name, before="", after="", change=lambda text: text):
    """Encryption runs the C statements `before` first and `after` last."""
    folder = tree / "crypto_aead/toy" / name
    folder.mkdir(parents=True)
    (folder / "api.h").write_text(API)
    (folder / "toy.c").write_text(change(SOURCE % {"before": before, "after": after}))
    return next(each for each in discover([tree]) if each.name == name)


def toy(tree, **parts):
    """The directory `opt`, beside a `ref` that gives its known answers."""
    write_toy(tree, "ref")
    return write_toy(tree, "opt", **parts)
