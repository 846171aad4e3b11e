/* Takes the place of firmware/crypto_aead.c. It calls the shared interface if api.h has one.
 *
 * A request with an out_length makes that many calls. Their keys follow each other, each at a
 * multiple of 16, and so do the messages of encryptions. The output is that of the last call. */
#include "build_id.h"
#include "firmware/operation.h"
#include "firmware/randomness.h"
#include "implementation/api.h"

enum { ENCRYPT, DECRYPT, MOST_BYTES = 256 };
typedef unsigned long long length;
#define SPACED(bytes) (((bytes) + 15) / 16 * 16)

const struct image_info image_info = {.build_id = BUILD_ID,
                                      .key_bytes = CRYPTO_KEYBYTES,
                                      .nsec_bytes = CRYPTO_NSECBYTES,
                                      .nonce_bytes = CRYPTO_NPUBBYTES,
                                      .tag_bytes = CRYPTO_ABYTES};

#ifdef HAS_crypto_aead_encrypt_shared

typedef int shared_function(uint32_t* out, length* reported, const uint32_t* in, length in_length,
                            const uint32_t* ad, length ad_length, const uint32_t* nonce,
                            const uint32_t* key);
typedef void splitter(const uint8_t* in, uint32_t* ins, length in_length, const uint8_t* ad,
                      uint32_t* ads, length ad_length, const uint8_t* nonce, uint32_t* nonces,
                      const uint8_t* key, uint32_t* keys);
typedef void combiner(const uint32_t* outs, uint8_t* out, length out_length);
shared_function crypto_aead_encrypt_shared, crypto_aead_decrypt_shared;
splitter generate_shares_encrypt, generate_shares_decrypt;
combiner combine_shares_encrypt, combine_shares_decrypt;

/* No input has more shares than the key. The spare words round a string and a tag up. */
#define SHARED(bytes) (((bytes) / 4 + 4) * NUM_SHARES_KEY)
static uint32_t ins[SHARED(MOST_BYTES + CRYPTO_ABYTES)], outs[SHARED(MOST_BYTES + CRYPTO_ABYTES)];
static uint32_t ads[SHARED(MOST_BYTES)], nonces[SHARED(CRYPTO_NPUBBYTES)];
static uint32_t keys[SHARED(CRYPTO_KEYBYTES)];

static void split(const struct call* call, const uint8_t* in, const uint8_t* key) {
  (call->function == ENCRYPT ? generate_shares_encrypt : generate_shares_decrypt)(
      in, ins, call->in_length, call->ad, ads, call->ad_length, call->nonce, nonces, key, keys);
}

/* Splitting leaves secrets in the scratch registers. Overwriting them is not the callee's leak. */
__attribute__((noinline)) static void forget_secrets(void) {
  __asm__ volatile(".irp r,t0,t1,t2,a0,a1,a2,a3,a4,a5\nli \\r,0\n.endr"
                   :
                   :
                   : "t0", "t1", "t2", "a0", "a1", "a2", "a3", "a4", "a5");
#ifndef __riscv_32e
  __asm__ volatile(".irp r,t3,t4,t5,t6,a6,a7\nli \\r,0\n.endr"
                   :
                   :
                   : "t3", "t4", "t5", "t6", "a6", "a7");
#endif
}

static int run(const struct call* call, const uint8_t* in, const uint8_t* key, length* reported) {
  split(call, in, key);
  randomness_prepare();
  forget_secrets();
  return (call->function == ENCRYPT ? crypto_aead_encrypt_shared : crypto_aead_decrypt_shared)(
      outs, reported, ins, call->in_length, ads, call->ad_length, nonces, keys);
}

static void deliver(const struct call* call, const struct outcome* outcome) {
  if (call->function == ENCRYPT) {
    combine_shares_encrypt(outs, call->out, outcome->out_length);
  } else {
    combine_shares_decrypt(outs, call->out, call->in_length - CRYPTO_ABYTES);
  }
}

#else
#include "crypto_aead.h"

static int run(const struct call* call, const uint8_t* in, const uint8_t* key, length* reported) {
  randomness_prepare();
  if (call->function == ENCRYPT) {
    return crypto_aead_encrypt(call->out, reported, in, call->in_length, call->ad, call->ad_length,
                               call->nsec, call->nonce, key);
  }
  return crypto_aead_decrypt(call->out, reported, call->nsec, in, call->in_length, call->ad,
                             call->ad_length, call->nonce, key);
}

#define deliver(call, outcome)
#endif

bool operation_call(const struct call* call, struct outcome* outcome) {
  if (call->function == RANDOMNESS) return randomness_request(call, outcome);
  const uint32_t tag_bytes = call->function == DECRYPT ? CRYPTO_ABYTES : 0;
  if (call->function > DECRYPT || call->in_length - tag_bytes > MOST_BYTES) return false;
  if (call->ad_length > MOST_BYTES) return false;

  const uint8_t *in = call->in, *key = call->key;
  const uint64_t start = hal_time();
  for (uint32_t left = call->out_length ? call->out_length : 1; left; left--) {
    outcome->status = run(call, in, key, &outcome->out_length);
    key += SPACED(CRYPTO_KEYBYTES);
    if (call->function == ENCRYPT) in += SPACED(call->in_length);
  }
  outcome->ticks = hal_time() - start;
  deliver(call, outcome);
  return true;
}

enum round_result operation_checksum_round(struct checksum* sum, struct workspace* space) {
  (void)sum, (void)space;
  return ROUND_NO_MEMORY;
}
