#include "../rv32/aead_entry.inc"
