/* The sponge behind every stream. */
#include "core/secrets.h"
#include "core/stream.h"

void lwc_ascon_wipe(void* memory, size_t length) {
  ANY_ADDRESS(memory);
  for (volatile uint8_t* byte = (uint8_t*)memory; length > 0; length--) *byte++ = 0;
}

/* The stores are volatile, or the loops become calls to memcpy. */
void lwc_ascon_copy(void* to, const void* from, size_t length) {
  volatile uint8_t* out = (uint8_t*)to;
  const uint8_t *in = (const uint8_t*)from, *const end = in + length;
/* GNU C can read aligned bytes as words. */
#if defined(__GNUC__) && !defined(LWC_ASCON_SMALL)
  typedef uint32_t __attribute__((may_alias)) any_word;
  if (((uintptr_t)to | (uintptr_t)from | length) % 4 == 0) {
    for (; in != end; in += 4, out += 4) {
      *(volatile any_word*)(volatile void*)out = *(const any_word*)(const void*)in;
    }
  }
#endif
  while (in != end) *out++ = *in++;
}

void lwc_ascon_sponge_forget(lwc_ascon_sponge* sponge) {
  WIPE(uint32_t, sponge->state, STATE_WORDS);
  sponge->variant = NULL;
  sponge->position = sponge->phase = 0;
}

void lwc_ascon_sponge_permute(lwc_ascon_sponge* sponge, unsigned rounds) {
  sponge->position = 0;
  sponge->variant->blocks(NULL, NULL, sponge->variant->rate, sponge->state, STEP_PERMUTE, rounds);
}

void lwc_ascon_sponge_pad(lwc_ascon_sponge* sponge) {
  STATE_BYTE(sponge, sponge->position) ^= sponge->variant->pad_byte;
}

void lwc_ascon_sponge_run(uint8_t* out, const uint8_t* in, size_t length, lwc_ascon_sponge* sponge,
                          int step) {
  const struct lwc_ascon_variant* const variant = sponge->variant;
  /* Squeezing permutes only once more output is wanted, so that no permutation is wasted. */
  const size_t lazy = step == STEP_SQUEEZE;
  while (length > 0) {
    const size_t count = (length - lazy) & (0 - (size_t)variant->rate);
    const size_t misaligned = ((uintptr_t)out | (uintptr_t)in) % LWC_ASCON_KERNEL_ALIGNMENT;
    if (count > 0 && (sponge->position | misaligned) == 0) {
      variant->blocks(out, in, count, sponge->state, step, variant->block_rounds);
      out += count, in += count, length -= count;
      continue;
    }
    uint8_t* byte = &STATE_BYTE(sponge, sponge->position);
    uint8_t* const end = &STATE_BYTE(sponge, variant->rate);
    for (; byte != end && length > 0; byte++, out++, in++, length--) {
      const uint8_t input = lazy ? 0 : *in, sum = (uint8_t)(*byte ^ input);
      if (step != STEP_ABSORB) *out = sum;
      *byte = step == STEP_DECRYPT ? input : sum;
    }
    sponge->position = (uint8_t)(byte - &STATE_BYTE(sponge, 0));
    if (byte == end && length >= lazy) lwc_ascon_sponge_permute(sponge, variant->block_rounds);
  }
}
