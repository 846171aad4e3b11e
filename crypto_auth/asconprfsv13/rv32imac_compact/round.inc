/* Generated from src/ascon/rv32_looped/round/halves.inc. Do not edit. */
/* The looped round on halves: word a holds bits 0..31 of a lane, and word b bits 32..63. */

/* Also undoes the complement of lane 2. */
.macro add_constant
    xor     x2a, x2a, constant
    not     x2b, x2b
.endm

/* low:high ^= (low:high >>> near) ^ (low:high >>> far), for near % 32 < far % 32. */
.macro diffuse low, high, near, far
    .if \far < 32
    add_rotations \low, \high, \low, \high, \near, \low, \high, \far
    .elseif \near < 32
    add_rotations \low, \high, \low, \high, \near, \high, \low, (\far-32)
    .else
    add_rotations \low, \high, \high, \low, (\near-32), \high, \low, (\far-32)
    .endif
.endm

/* low:high ^= (p:q >>> m) ^ (r:s >>> n), for m < n < 32. With step = n - m,
 *
 *   low  ^= (p ^ r >> step) >> m  ^  (s ^ q << step) << (32 - n)
 *   high ^= (q ^ s >> step) >> m  ^  (r ^ p << step) << (32 - n)
 *
 * The outer shifts work in place, so they compress. No instruction uses the shift just before it,
 * which would stall a core that shifts in a late stage, as VexRiscv does. An even number of them
 * compress, so few of the others straddle two words, which costs PicoRV32 a cycle. */
.macro add_rotations low, high, p, q, m, r, s, n
    .set .Lstep, \n - \m
    slli    tmp1, \q, .Lstep
    srli    tmp0, \r, .Lstep
    xor     tmp1, tmp1, \s
    xor     tmp0, tmp0, \p
    slli    tmp1, tmp1, 32 - \n
    srli    tmp0, tmp0, \m
    srli    tmp2, \s, .Lstep
    xor     tmp0, tmp0, tmp1
    slli    tmp1, \p, .Lstep
    xor     tmp2, tmp2, \q
    xor     tmp1, tmp1, \r
    srli    tmp2, tmp2, \m
    slli    tmp1, tmp1, 32 - \n
    xor     \low, \low, tmp0
    xor     \high, \high, tmp2
    xor     \high, \high, tmp1
.endm
