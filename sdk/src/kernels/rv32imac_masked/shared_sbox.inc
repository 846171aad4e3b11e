/* Generated from src/ascon/rv32_masked/shared_sbox.inc. Do not edit. */
/* The S-box on two shares of one word of each lane, in 50 operations and with no fresh randomness.
 * It leaves lane 2 complemented. Clobbers tmp0 to tmp6.
 *
 *   a = x3 ^ x4        d  = e ^ (c & x2)        ~y2 = c ^ (a & x4)
 *   c = x1 ^ x2        y0 = a ^ (d | x1)         y3 = c ^ (a | x0)
 *   e = x0 ^ x4        y1 = f ^ (c | x3)         y4 = y0 ^ d
 *   f = x2 ^ d
 *
 * Below, v and v' are the shares of v. A share of s ^ (u op v) starts from that share of s, and
 * takes in the products of that share of v with u and then u'. The result is uniformly shared.
 *
 * The order and the registers come from a search: no instruction, with the one before it or with
 * the value that it overwrites, depends on the secret. `python -m proofs` checks any change.
 */

.macro substitute_shares x0, x1, x2, x3, x4, m0, m1, m2, m3, m4
    begin_part sbox
    xor     tmp0, \x1, \x2          /* c = x1 ^ x2 */
    xor     tmp1, \m0, \m4          /* e' = x0' ^ x4' */
    or      tmp2, tmp0, \m2         /* for d': c | x2' */
    xor     tmp2, tmp1, tmp2        /* d' starts from e' */
    or      tmp3, tmp0, \x3         /* for y1: c | x3 */
    xor     tmp4, \x0, \x4          /* e = x0 ^ x4 */
    or      tmp1, tmp0, \x2         /* for d: c | x2 */
    xor     tmp1, tmp4, tmp1        /* d starts from e */
    xor     tmp5, \x3, \x4          /* a = x3 ^ x4 */
    xor     tmp4, \m1, \m2          /* c' = x1' ^ x2' */
    or      tmp6, tmp4, \m2         /* for d': c' | x2' */
    xor     tmp6, tmp2, tmp6        /* d' is whole */
    and     tmp2, tmp4, \x3         /* for y1: c' & x3 */
    or      \x3, tmp4, \x2          /* for d: c' | x2 */
    xor     tmp1, tmp1, \x3         /* d is whole */
    and     \x3, tmp5, \x0          /* for y3: a & x0 */
    xor     \x3, tmp0, \x3          /* y3 starts from c */
    xor     \x2, \x2, tmp1          /* f = x2 ^ d */
    xor     tmp3, \x2, tmp3         /* y1 starts from f */
    or      \x2, tmp5, \x4          /* for y2: a | x4 */
    xor     \x2, tmp0, \x2          /* y2 starts from c */
    xor     \m2, \m2, tmp6          /* f' = x2' ^ d' */
    and     tmp0, tmp0, \m3         /* for y1': c & x3' */
    xor     tmp0, \m2, tmp0         /* y1' starts from f' */
    xor     \m2, \m3, \m4           /* a' = x3' ^ x4' */
    or      \x0, \m2, \x0           /* for y3: a' | x0 */
    xor     \x3, \x3, \x0           /* y3 is whole */
    and     \x0, tmp6, \x1          /* for y0: d' & x1 */
    or      \x4, \m2, \x4           /* for y2: a' | x4 */
    or      \x1, tmp1, \x1          /* for y0: d | x1 */
    xor     \x1, tmp5, \x1          /* y0 starts from a */
    xor     \x0, \x1, \x0           /* y0 is whole */
    or      \x1, tmp5, \m4          /* for y2': a | x4' */
    or      tmp5, tmp5, \m0         /* for y3': a | x0' */
    xor     \x1, tmp4, \x1          /* y2' starts from c' */
    xor     tmp5, tmp4, tmp5        /* y3' starts from c' */
    or      tmp4, tmp4, \m3         /* for y1': c' | x3' */
    and     \m0, \m2, \m0           /* for y3': a' & x0' */
    xor     \x2, \x2, \x4           /* y2 is whole */
    or      \x4, tmp6, \m1          /* for y0': d' | x1' */
    xor     \m3, tmp5, \m0          /* y3' is whole */
    and     \m0, tmp1, \m1          /* for y0': d & x1' */
    or      tmp5, \m2, \m4          /* for y2': a' | x4' */
    xor     \m4, \m2, \m0           /* y0' starts from a' */
    xor     \m2, \x1, tmp5          /* y2' is whole */
    xor     \m0, \m4, \x4           /* y0' is whole */
    xor     \m4, \m0, tmp6          /* y4' = y0' ^ d' */
    xor     \m1, tmp0, tmp4         /* y1' is whole */
    xor     \x4, \x0, tmp1          /* y4 = y0 ^ d */
    xor     \x1, tmp3, tmp2         /* y1 is whole */
    end_part
.endm
