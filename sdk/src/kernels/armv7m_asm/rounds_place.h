/* Generated from src/library/seams/rounds_place.h. Do not edit. */
/* One copy of the rounds serves every primitive. It is in the unit that says that it owns them. */
#define ROUNDS_ARE_LINKED 1
#define ROUNDS_ARE_HERE UNIT_OWNS_ROUNDS
#define linked_rounds lwc_ascon_rounds
