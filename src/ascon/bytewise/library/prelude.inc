/* Before the code: the names of the linked subroutines. */
#if ASCON_BIG_ENDIAN
#define LINKED(name) lwc_ascon_be_##name
#else
#define LINKED(name) lwc_ascon_##name
#endif
#define ascon_rounds LINKED(rounds)
#define ascon_rounds_in_registers LINKED(rounds_in_registers)
#define ascon_copy LINKED(copy_bytes)
#define ascon_mix LINKED(mix)
#define ascon_wipe_and_return LINKED(wipe_and_return)
