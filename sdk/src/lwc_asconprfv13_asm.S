/* Generated from src/library/units/unit.S.j2. Do not edit. */
/* What asconprfv13 has in assembly. */
#include "units/asconprfv13.h"

#include "core/object_markings.inc"
