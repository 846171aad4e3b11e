/* Generated from src/library/units/unit.S.j2. Do not edit. */
/* What asconmacv13 has in assembly. */
#include "units/asconmacv13.h"

#include "core/object_markings.inc"
