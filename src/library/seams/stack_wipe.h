/* The library has one copy of the function that zeroes the stack below its caller. */
void lwc_ascon_wipe_stack(void);
#define wipe_stack lwc_ascon_wipe_stack
