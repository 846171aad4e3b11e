/* Bit 0 of Ibex's cpuctrlsts turns the instruction cache on. */
void soc_prepare_core(void) { __asm__ volatile("csrsi 0x7c0, 1"); }
