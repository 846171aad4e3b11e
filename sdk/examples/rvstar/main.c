/* Encrypts, decrypts and hashes on the RV-STAR, and prints the results. */
#include <stdio.h>

#include "lwc_ascon.h"
#include "nuclei_sdk_hal.h"

#ifdef __PICOLIBC__ /* which, unlike newlib, leaves stdout to the program */
static int send(char character, FILE* stream) {
  (void)stream;
  usart_write(SOC_DEBUG_UART, character);
  return character;
}
static FILE serial = FDEV_SETUP_STREAM(send, NULL, NULL, _FDEV_SETUP_WRITE);
FILE* const stdout = &serial;
#endif

static void show(const char* name, const uint8_t* bytes, size_t length) {
  printf("%s: ", name);
  while (length--) printf("%02x", *bytes++);
  printf("\r\n");
}

int main(void) {
  /* This is a self-test. A product's key is secret, and its nonce never repeats under that key,
   * even after a reset: examples/Seal shows one way. */
  static const uint8_t key[LWC_ASCON_KEY_BYTES] = {1}, nonce[LWC_ASCON_NONCE_BYTES] = {2};
  static const uint8_t message[] = "Hello, RV-STAR";
  uint8_t sealed[sizeof message + LWC_ASCON_TAG_BYTES], opened[sizeof message];

  int status = lwc_asconaead128_encrypt(sealed, message, sizeof message, NULL, 0, nonce, key);
  if (status != LWC_ASCON_OK) return status;
  show("sealed", sealed, sizeof sealed);
  status = lwc_asconaead128_decrypt(opened, sealed, sizeof sealed, NULL, 0, nonce, key);
  printf("opened: %s\r\n", status == LWC_ASCON_OK ? (const char*)opened : "refused");
  sealed[0] ^= 1;
  status = lwc_asconaead128_decrypt(opened, sealed, sizeof sealed, NULL, 0, nonce, key);
  printf("forgery: %s\r\n", status == LWC_ASCON_FORGED ? "refused" : "ACCEPTED");

  lwc_ascon_hash hash;
  uint8_t digest[LWC_ASCON_DIGEST_BYTES];
  lwc_asconhash256_init(&hash);
  if (lwc_ascon_hash_update(&hash, message, 5) != LWC_ASCON_OK ||
      lwc_ascon_hash_update(&hash, message + 5, sizeof message - 5) != LWC_ASCON_OK ||
      lwc_ascon_hash_final(&hash, digest, sizeof digest) != LWC_ASCON_OK) {
    return 1;
  }
  show("digest", digest, sizeof digest);
  return 0;
}
