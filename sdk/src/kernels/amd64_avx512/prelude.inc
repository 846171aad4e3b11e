/* Generated from src/ascon/lanes64/library/prelude.inc. Do not edit. */
/* Before the code: how the names of the linked permutations start. */
#define ascon_p lwc_ascon_p
