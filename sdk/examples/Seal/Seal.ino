// Seals a message with Ascon-AEAD128 every second, prints it, and opens it again.
#include <EEPROM.h>
#include <lwc_ascon.h>

#if defined(ESP32) || defined(ESP8266) || defined(ARDUINO_ARCH_RP2040)
#define FLASH_AS_EEPROM 1
#endif

// A product takes a secret, random key, and a different one for each sender.
const uint8_t key[LWC_ASCON_KEY_BYTES] = {1};
const uint8_t message[] = "a packet of more than one block";

// A nonce must never repeat under one key, even after a reset. This one counts the starts, which
// the EEPROM remembers, and the messages since. The receiver needs it too: send it along.
// On a board without the EEPROM library, such as a SAMD, keep the count in flash.
struct {
  uint32_t starts, unused;
  uint64_t messages;
} nonce;

void setup() {
  Serial.begin(9600);
#if FLASH_AS_EEPROM
  EEPROM.begin(256);
#endif
  EEPROM.get(0, nonce.starts);
  nonce.starts++;
  EEPROM.put(0, nonce.starts);
#if FLASH_AS_EEPROM
  EEPROM.commit();
#endif
}

void print(const uint8_t* bytes, size_t length) {
  for (size_t i = 0; i < length; i++) {
    Serial.print(bytes[i] >> 4, HEX);
    Serial.print(bytes[i] & 15, HEX);
  }
  Serial.println();
}

void loop() {
  uint8_t sealed[sizeof message + LWC_ASCON_TAG_BYTES], opened[sizeof message];
  const uint8_t* const fresh = (const uint8_t*)&nonce;
  nonce.messages++;
  if (lwc_asconaead128_encrypt(sealed, message, sizeof message, NULL, 0, fresh, key) == LWC_ASCON_OK) {
    print(fresh, LWC_ASCON_NONCE_BYTES);
    print(sealed, sizeof sealed);
  }
  if (lwc_asconaead128_decrypt(opened, sealed, sizeof sealed, NULL, 0, fresh, key) == LWC_ASCON_OK) {
    Serial.println((const char*)opened);
  }
  delay(1000);
}
