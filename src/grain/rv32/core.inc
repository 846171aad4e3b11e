/* What both cores are written on. Each names its registers, `spare` among them, and defines
 * LOCAL_BYTES first. */

#define SAVED_REGISTERS 13
#define CLEARED_ON_RETURN a0, a1, a2, a3, a4, a5, a6, a7, t0, t1, t2, t3, t4, t5, t6

#include "target.inc"
#include "core.h"
#include "frame.inc"
#include "transpose.inc"

.macro load_constants
.endm

/* dst = the 32 bits of high:low that start at bit `start` % 32. Clobbers `spare`. */
.macro window dst, low, high, start
    .if (\start) % 32
    slli    spare, \high, 32 - (\start) % 32
    srli    \dst, \low, (\start) % 32
    xor     \dst, \dst, spare
    .else
    mv      \dst, \low
    .endif
.endm

/* sum ^= left & right. Clobbers `spare`. */
.macro add_product sum, left, right
    and     spare, \left, \right
    xor     \sum, \sum, spare
.endm
