/* ChaCha20-Poly1305, step by step as section 2.8 of RFC 8439 gives it. */
#include "chacha20.h"
#include "linkage.h"
#include "poly1305.h"
#include "tag_state.h"

/* Zeros fill the last block. */
static void mac_padded(poly1305* mac, const uint8_t* in, size_t length) {
  for (; length >= MAC_BLOCK_BYTES; length -= MAC_BLOCK_BYTES, in += MAC_BLOCK_BYTES) {
    mac_block(mac, in);
  }
  if (length > 0) {
    uint8_t last[MAC_BLOCK_BYTES] = {0};
    for (size_t i = 0; i < length; i++) last[i] = in[i];
    mac_block(mac, last);
  }
}

static void store_le64(uint8_t* out, uint64_t number) {
  store_le32(out, (uint32_t)number);
  store_le32(out + 4, (uint32_t)(number >> 32));
}

static void run_mode(state* tag, int decrypting, uint8_t* out, const uint8_t* in, size_t length,
                     const uint8_t* ad, size_t ad_length, const uint8_t* nonce,
                     const uint8_t* key) {
  uint32_t input[BLOCK_WORDS];
  uint8_t block[BLOCK_BYTES];
  poly1305 mac;
  start_cipher(input, key, nonce);
  next_block(block, input);
  start_mac(&mac, block);

  mac_padded(&mac, ad, ad_length);
  if (decrypting) mac_padded(&mac, in, length);
  for (size_t i = 0; i < length; i++) {
    if (i % BLOCK_BYTES == 0) next_block(block, input);
    out[i] = in[i] ^ block[i % BLOCK_BYTES];
  }
  if (!decrypting) mac_padded(&mac, out, length);
  store_le64(block, ad_length);
  store_le64(block + 8, length);
  mac_block(&mac, block);
  finish_mac(tag->w, &mac);

  WIPE(uint32_t, input, BLOCK_WORDS);
  WIPE(uint8_t, block, BLOCK_BYTES);
}

#include "aead_api.h"

/* The twenty rounds alone. Unused, the linker drops it. */
int crypto_permute(unsigned char* bytes, unsigned rounds, unsigned times) {
  uint32_t x[BLOCK_WORDS];
  if (rounds != ROUNDS) return -1;
  load_le_words(x, bytes, BLOCK_WORDS);
  while (times--) permute(x);
  store_le_words(bytes, x, BLOCK_WORDS);
  WIPE(uint32_t, x, BLOCK_WORDS);
  return 0;
}
