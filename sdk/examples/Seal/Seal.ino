// Seals a message with Ascon-AEAD128, prints it, and opens it again.
#include <lwc_ascon.h>

// A product takes a secret, random key, and never uses a nonce twice with it.
const uint8_t key[LWC_ASCON_KEY_BYTES] = {1};
const uint8_t nonce[LWC_ASCON_NONCE_BYTES] = {2};
const uint8_t message[] = "a packet of more than one block";

void setup() {
  uint8_t sealed[sizeof message + LWC_ASCON_TAG_BYTES], opened[sizeof message];
  Serial.begin(9600);
  lwc_asconaead128_encrypt(sealed, message, sizeof message, NULL, 0, nonce, key);
  for (uint8_t value : sealed) {
    Serial.print(value >> 4, HEX);
    Serial.print(value & 15, HEX);
  }
  Serial.println();
  if (lwc_asconaead128_decrypt(opened, sealed, sizeof sealed, NULL, 0, nonce, key) == LWC_ASCON_OK) {
    Serial.println((const char*)opened);
  }
}

void loop() {}
