/* Generated from src/library/units/unit.c.j2. Do not edit. */
/* What asconprfsv13 has in C. */
#include "units/asconprfsv13.h"

#include "calls/mac.h"
