/* Generated from src/library/units/unit.c.j2. Do not edit. */
/* What asconmacv13 has in C. */
#include "units/asconmacv13.h"

#include "calls/mac.h"
