/* Before the small code: the names of the linked rounds. */
#define permute_from lwc_ascon_rounds
#define permute_full lwc_ascon_rounds_12
