/* Generated from src/ascon/rv32/duplex_entry.inc. Do not edit. */
/* Ascon's AEAD takes SUPERCOP's way in and out, as the other duplexes do. */
#include "aead_entry.inc"
