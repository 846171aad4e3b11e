/* Generated from src/library/units/unit.S.j2. Do not edit. */
/* What asconprfsv13 has in assembly. */
#include "units/asconprfsv13.h"

#include "core/object_markings.inc"
