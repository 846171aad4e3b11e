/* What the library needs beyond the unrolled C mode that precedes this file. */

#ifdef OWNS_ROUNDS
void lwc_ascon_rounds(state* stored, int rounds) {
  state in_registers;
  copy_state(&in_registers, stored);
  run_rounds(&in_registers, rounds);
  copy_state(stored, &in_registers);
}
#endif

/* The steps are numbered as the mode's are. */
void crypto_blocks(uint8_t* out, const uint8_t* in, size_t length, uint32_t* stored, int step) {
  state s;
  read_state(&s, (const uint8_t*)stored);
  run_blocks(&s, step, step == STEP_ROUNDS_A ? ASCON_ROUNDS_A : ASCON_ROUNDS_B, out, in, length);
  write_and_wipe_state((uint8_t*)stored, &s);
}

#ifdef CRYPTO_KEYBYTES
void crypto_duplex(uint8_t* out, const uint8_t* in, size_t length, const uint8_t* ad,
                   size_t ad_length, const uint8_t* nonce, const uint8_t* key, uint8_t* tag,
                   int decrypting) {
  state s;
  run_mode(&s, decrypting ? DECRYPT : ENCRYPT, out, in, length, ad, ad_length, nonce, key);
  write_lane(tag, s.x[3]);
  write_lane(tag + 8, s.x[4]);
  wipe_lanes(s.x, 5);
}
#endif
