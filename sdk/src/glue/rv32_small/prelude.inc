/* Before a small mode: the names of the shared rounds. */
#define permute_from lwc_ascon_rounds
#define permute_full lwc_ascon_rounds_12
