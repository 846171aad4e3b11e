/* An implementation links its own copy of what it uses from here, so that counts towards its size.
 * The symbols are weak in case it brings its own, and aligned so that their timing is fixed. */
#include <stdint.h>
#include <string.h>

#define LIBRARY_ROUTINE __attribute__((weak, aligned(4)))
#define ALIAS(name, routine) __typeof__(routine) name __attribute__((weak, alias(#routine)))

typedef uint32_t __attribute__((may_alias)) word;
/* On an 8-bit CPU words gain nothing, and would add to an implementation's size. */
#define MOVES_WORDS (sizeof(uintptr_t) >= sizeof(word))

LIBRARY_ROUTINE void* memcpy(void* to, const void* from, size_t length) {
  uint8_t* out = to;
  const uint8_t* in = from;
  if (MOVES_WORDS && ((uintptr_t)out | (uintptr_t)in) % sizeof(word) == 0) {
    for (; length >= sizeof(word); length -= sizeof(word)) {
      *(word*)out = *(const word*)in;
      out += sizeof(word);
      in += sizeof(word);
    }
  }
  while (length--) *out++ = *in++;
  return to;
}

LIBRARY_ROUTINE void* memmove(void* to, const void* from, size_t length) {
  uint8_t* out = to;
  const uint8_t* in = from;
  if ((uintptr_t)out <= (uintptr_t)in) {
    while (length--) *out++ = *in++;
  } else {
    while (length--) out[length] = in[length];
  }
  return to;
}

LIBRARY_ROUTINE void* memset(void* to, int value, size_t length) {
  uint8_t* out = to;
  if (MOVES_WORDS && (uintptr_t)out % sizeof(word) == 0) {
    for (; length >= sizeof(word); length -= sizeof(word)) {
      *(word*)out = (uint8_t)value * 0x01010101u;
      out += sizeof(word);
    }
  }
  while (length--) *out++ = (uint8_t)value;
  return to;
}

LIBRARY_ROUTINE int memcmp(const void* left, const void* right, size_t length) {
  const uint8_t* a = left;
  const uint8_t* b = right;
  for (; length; length--, a++, b++) {
    if (*a != *b) return *a - *b;
  }
  return 0;
}

/* For Linux, clang turns a memcmp that is only compared with 0 into this. */
ALIAS(bcmp, memcmp);

LIBRARY_ROUTINE size_t strlen(const char* text) {
  size_t length = 0;
  while (text[length]) length++;
  return length;
}

LIBRARY_ROUTINE char* strncpy(char* to, const char* from, size_t length) {
  for (size_t i = 0; i < length; i++) to[i] = *from ? *from++ : 0;
  return to;
}

#ifdef __ARM_EABI__
/* What clang calls in place of the first three, from Arm's run-time ABI. Those that end in 4 and 8
 * get aligned pointers. */

LIBRARY_ROUTINE void __aeabi_memset(void* to, size_t length, int value) {
  memset(to, value, length);
}

LIBRARY_ROUTINE void __aeabi_memclr(void* to, size_t length) { memset(to, 0, length); }

ALIAS(__aeabi_memcpy, memcpy);
ALIAS(__aeabi_memcpy4, memcpy);
ALIAS(__aeabi_memcpy8, memcpy);
ALIAS(__aeabi_memmove, memmove);
ALIAS(__aeabi_memmove4, memmove);
ALIAS(__aeabi_memmove8, memmove);
ALIAS(__aeabi_memset4, __aeabi_memset);
ALIAS(__aeabi_memset8, __aeabi_memset);
ALIAS(__aeabi_memclr4, __aeabi_memclr);
ALIAS(__aeabi_memclr8, __aeabi_memclr);
#endif

#ifdef __AVR__
/* avr-gcc names these to draw start-up code from libgcc. hal/avr/ does that work. */
__asm__(".weak __do_copy_data, __do_clear_bss\n__do_copy_data = 0\n__do_clear_bss = 0");
#endif
