/* The `randombytes` that masked code calls. An image holds none of this unless it needs it. */
#ifndef RANDOMNESS_H
#define RANDOMNESS_H

#include "operation.h"

/* The number of a function that every operation could have; docs/architecture.md describes it. */
enum { RANDOMNESS = 0x80 };

bool randomness_request(const struct call* call, struct outcome* outcome);

/* Generates ahead, so that the next call pays only for a copy, whatever the calls before it drew.
 */
void randomness_prepare(void);

#endif
