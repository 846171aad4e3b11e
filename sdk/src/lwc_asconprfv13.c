/* Generated from src/library/units/unit.c.j2. Do not edit. */
/* What asconprfv13 has in C. */
#include "units/asconprfv13.h"

#include "calls/mac.h"
