/* Generated from src/common/parts.inc. Do not edit. */
/* Says which part of the algorithm the instructions from `begin_part` to `end_part` are. Parts nest.
 * The bench defines LWCBENCH_PARTS to get them as local symbols; they never change the code. */

.macro begin_part name
#ifdef LWCBENCH_PARTS
part.\name\().\@:
#endif
.endm

.macro end_part
    begin_part end
.endm
