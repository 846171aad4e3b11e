/* The link of the QEMU platforms. Semihosting moves a block per call where a UART moves a byte. */
#ifndef SEMIHOSTING_H
#define SEMIHOSTING_H

#include <stdint.h>

/* Supplied by the platform: the call as its architecture makes it. */
uintptr_t semihost(uintptr_t operation, uintptr_t parameter);

/* After this, hal_read_byte, hal_write_byte and hal_flush work. */
void semihosting_open(void);

#endif
