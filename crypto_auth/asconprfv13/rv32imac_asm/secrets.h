/* Generated from src/common/secrets.h. Do not edit. */
/* What C can do about secrets: wipe them, and mark the one value that may steer a branch. */
#ifndef SECRETS_H
#define SECRETS_H

#include <stddef.h>
#include <stdint.h>

/* SUPERCOP's TIMECOP must be told that the verdict on a tag is public. */
#ifdef SUPERCOP
#include "crypto_declassify.h"
#define DECLASSIFY(variable) crypto_declassify(&(variable), sizeof(variable))
#else
#define DECLASSIFY(variable) ((void)0)
#endif

/* Zeroes an array. The stores are volatile, so they survive although nothing reads them. */
#define WIPE(type, array, count)                                         \
  do {                                                                   \
    volatile type* wiped = (array);                                      \
    for (size_t wiped_count = (count); wiped_count > 0; wiped_count--) { \
      *wiped++ = 0;                                                      \
    }                                                                    \
  } while (0)

#endif
