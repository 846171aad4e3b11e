/* Before a Thumb-2 mode: the names of the shared subroutines. Only the little-endian primitives
 * can share the reading of a lane. */
#define ascon_rounds lwc_ascon_rounds
#define ascon_separate lwc_ascon_separate
#define ascon_merge lwc_ascon_merge
#if !ASCON_BIG_ENDIAN
#define read_lane lwc_ascon_read_lane
#endif

/* The kernel passes no floating-point values, so it links with either convention for them. */
    .eabi_attribute Tag_ABI_VFP_args, 3
