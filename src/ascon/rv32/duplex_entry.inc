/* Ascon's AEAD takes SUPERCOP's way in and out, as the other duplexes do. */
#include "aead_entry.inc"
