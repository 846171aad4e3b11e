/* Generated from src/xoodoo/rv32/permutation.inc. Do not edit. */
/* Xoodoo[12] on three planes p, q, r of four words, unrolled. Clobbers word, other, tmp0 and tmp1.
 *
 * The shifts of planes along x are renamings, which come full circle in four rounds.
 * Plane r is kept complemented, and after an odd number of rounds plane p too. That spares chi its
 * NOTs, and theta does not notice: it adds two copies of each parity.
 */

#define p0 s0
#define p1 s1
#define p2 s2
#define p3 s3
#define q0 s4
#define q1 s5
#define q2 s6
#define q3 s7
#define r0 s8
#define r1 s9
#define r2 s10
#define r3 s11
#define PLANE_P p0, p1, p2, p3
#define PLANE_Q q0, q1, q2, q3
#define PLANE_R r0, r1, r2, r3
#define STATE PLANE_P, PLANE_Q, PLANE_R
#define SAVED_REGISTERS 13

#define PAD_BYTE 0x01

.macro load_constants
.endm

.macro column_parity parity, p, q, r
    xor     \parity, \p, \q
    xor     \parity, \parity, \r
.endm

/* Adds (west <<< 5) ^ (west <<< 14) to a column, `west` being its neighbour's parity. */
.macro add_effect west, p, q, r
    rotate  tmp0, \west, (32-9), tmp1
    xor     \west, \west, tmp0
    rotate  \west, \west, (32-5), tmp1
    xor     \p, \p, \west
    xor     \q, \q, \west
    xor     \r, \r, \west
.endm

.macro rotate_plane amount, words:vararg
    .irp rotated, \words
    rotate  \rotated, \rotated, (32-\amount), tmp1
    .endr
.endm

/* Chi can work in place, in any order: each step may use the others' new values. */
.macro chi_even p, q, r
    and     tmp0, \r, \p
    xor     \q, \q, tmp0                /* q ^= ~r & p */
    or      tmp0, \q, \r
    xor     \p, \p, tmp0                /* p ^= ~q & r, and it becomes complemented */
    and     tmp0, \p, \q
    xor     \r, \r, tmp0                /* r ^= ~p & q */
.endm

.macro chi_odd p, q, r
    and     tmp0, \p, \q
    xor     \r, \r, tmp0
    or      tmp0, \q, \r
    xor     \p, \p, tmp0                /* p is true again */
    and     tmp0, \r, \p
    xor     \q, \q, tmp0
.endm

/* Takes planes q and r in their present order. It leaves q shifted by one place, r by two. */
.macro round constant, chi, q_0, q_1, q_2, q_3, r_0, r_1, r_2, r_3
    begin_part linear
    column_parity word, p3, \q_3, \r_3
    column_parity other, p0, \q_0, \r_0
    add_effect word, p0, \q_0, \r_0
    column_parity word, p1, \q_1, \r_1
    add_effect other, p1, \q_1, \r_1
    column_parity other, p2, \q_2, \r_2
    add_effect word, p2, \q_2, \r_2
    add_effect other, p3, \q_3, \r_3
    rotate_plane 11, PLANE_R
    end_part
    begin_part constant
    xori    p0, p0, \constant
    end_part
    begin_part sbox
    \chi    p0, \q_3, \r_0
    \chi    p1, \q_0, \r_1
    \chi    p2, \q_1, \r_2
    \chi    p3, \q_2, \r_3
    end_part
    begin_part linear
    rotate_plane 1, PLANE_Q
    rotate_plane 8, PLANE_R
    end_part
.endm

.macro four_rounds first, second, third, fourth
    round   \first, chi_even, q0, q1, q2, q3, r0, r1, r2, r3
    round   \second, chi_odd, q3, q0, q1, q2, r2, r3, r0, r1
    round   \third, chi_even, q2, q3, q0, q1, r0, r1, r2, r3
    round   \fourth, chi_odd, q1, q2, q3, q0, r2, r3, r0, r1
.endm

.macro permutation
    begin_part permutation
    .balign 4                           /* a jump to a misaligned instruction costs a cycle more */
xoodoo:
    four_rounds 0x058, 0x038, 0x3c0, 0x0d0
    four_rounds 0x120, 0x014, 0x060, 0x02c
    four_rounds 0x380, 0x0f0, 0x1a0, 0x012
    jr      resume
    end_part
.endm

.macro permute
    jal     resume, xoodoo
.endm

.macro for_each_permutation use
    \use    12, permute
.endm

/* Between the specification's words and ours, in either direction. */
.macro convert_state
    .irp flipped, PLANE_R
    not     \flipped, \flipped
    .endr
.endm
