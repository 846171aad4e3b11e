/* Generated from src/ascon/rv32e/library/prelude.inc. Do not edit. */
/* Before the code for RV32E: the name of the linked rounds. */
#define permute_from lwc_ascon_rounds
