/* Generated from src/ascon/armv7m/library/prelude.inc. Do not edit. */
/* Before the Thumb-2 code: the names of the linked subroutines. Only little-endian primitives
 * can share the reading of a lane. */
#define ascon_rounds lwc_ascon_rounds
#define ascon_rounds_1 lwc_ascon_rounds_1
#define ascon_rounds_6 lwc_ascon_rounds_6
#define ascon_rounds_8 lwc_ascon_rounds_8
#define ascon_rounds_12 lwc_ascon_rounds_12
#define ascon_separate lwc_ascon_separate
#define ascon_merge lwc_ascon_merge
#if !ASCON_BIG_ENDIAN
#define read_lane lwc_ascon_read_lane
#endif
