#include "permutation.h"

uint32_t toy_mix(uint32_t word) { return word ^ word << 7 ^ word >> 9; }
