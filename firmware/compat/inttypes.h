/* The formats only have to compile, since nothing is printed. */
#ifndef LWCBENCH_INTTYPES_H
#define LWCBENCH_INTTYPES_H

#include <stdint.h>

#ifdef __AVR__
typedef uint32_t uint_farptr_t; /* for <avr/pgmspace.h> */
#endif

#define PRId8 "d"
#define PRIu8 "u"
#define PRIx8 "x"
#define PRIX8 "X"
#define PRId16 "d"
#define PRIu16 "u"
#define PRIx16 "x"
#define PRIX16 "X"
#define PRId32 "d"
#define PRIu32 "u"
#define PRIx32 "x"
#define PRIX32 "X"
#define PRId64 "lld"
#define PRIu64 "llu"
#define PRIx64 "llx"
#define PRIX64 "llX"

#endif
