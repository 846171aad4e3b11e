/* Before a mode for RV32E: the name of the shared rounds. */
#define permute_from lwc_ascon_rounds
