/* Generated from src/photon/rv32/core.h. Do not edit. */
/* PHOTON-256 in assembly. It keeps each row in a form of its own, and the functions convert. */
#include "linkage.h"

#define photon_permute LINKED(photon_permute)
#define photon_add LINKED(photon_add)
#define photon_extract LINKED(photon_extract)

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

enum { ROWS = 8, ROUNDS = 12 };

void photon_permute(uint32_t rows[ROWS]);

/* Adds little-endian words to `count` rows, 1 or more. */
void photon_add(uint32_t* rows, const uint32_t* words, size_t count);

/* Gives `count` rows, 1 or more, as little-endian words. */
void photon_extract(const uint32_t* rows, uint32_t* words, size_t count);
#endif
