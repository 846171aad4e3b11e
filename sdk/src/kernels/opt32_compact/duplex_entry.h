/* Generated from src/library/seams/duplex_entry.h. Do not edit. */
/* The library's way into an AEAD in C, in place of SUPERCOP's. */
#include "stack_wipe.h"

#undef crypto_duplex
#define crypto_duplex(...) (run_duplex(__VA_ARGS__), wipe_stack())
