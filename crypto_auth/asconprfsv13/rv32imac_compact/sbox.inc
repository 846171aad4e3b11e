/* Generated from src/ascon/rv32/sbox.inc. Do not edit. */
/* The S-box on one word of each lane, in 15 operations. It leaves x2 complemented.
 * The including file names three scratch registers: sum12, sum34 and shared. */

.macro substitute x0, x1, x2, x3, x4
    begin_part sbox
    xor     sum12, \x1, \x2
    xor     sum34, \x3, \x4
    and     shared, sum12, \x2
    xor     shared, shared, \x0
    xor     shared, shared, \x4     /* shared = (sum12 & x2) ^ x0 ^ x4 */
    or      \x3, \x3, sum12
    xor     \x3, \x3, \x2
    or      \x1, \x1, shared
    and     \x4, \x4, sum34
    xor     \x2, \x4, sum12         /* ~y2 = (sum34 & x4) ^ sum12 */
    or      \x4, sum34, \x0
    xor     \x0, \x1, sum34         /* y0 = (shared | x1) ^ sum34 */
    xor     \x1, \x3, shared        /* y1 = (sum12 | x3) ^ x2 ^ shared */
    xor     \x3, \x4, sum12         /* y3 = (sum34 | x0) ^ sum12 */
    xor     \x4, \x0, shared        /* y4 = y0 ^ shared */
    end_part
.endm
