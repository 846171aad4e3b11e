/* Generated from src/library/core/words.h. Do not edit. */
/* GNU C can read aligned bytes as words. Standard C cannot, and goes byte by byte. */
#ifndef LWC_ASCON_WORDS_H
#define LWC_ASCON_WORDS_H

#include <stdint.h>

#ifdef __GNUC__
#define LWC_ASCON_READS_WORDS 1
typedef uint32_t __attribute__((may_alias)) any_word;
#else
#define LWC_ASCON_READS_WORDS 0
#endif

#endif
