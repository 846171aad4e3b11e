/* Generated from src/elephant/rv32/narrow.S. Do not edit. */
/* Spongent-pi[160] on four blocks, in 20 registers. Word l holds bit 20h + l of each block for
 * h = 0 to 7, a nibble for each h. So words 4q to 4q + 3 are the inputs of one sliced S-box.
 *
 * pLayer takes its output b to bit 40b + 5h + q. That is word 5 (h % 4) + q, at the new
 * h = 2b + h / 4: the two low bits of h change places with b, by transposing the four outputs.
 * In an even round, bits 0, 1 and 2 of h move a nibble by 4, 8 and 16 places; in an odd round by 16,
 * 8 and 4. The words' registers also come full circle in two rounds.
 */

#define w0 a0
#define w1 a1
#define w2 a2
#define w3 a3
#define w4 a4
#define w5 a5
#define w6 a6
#define w7 a7
#define w8 s0
#define w9 s1
#define w10 s2
#define w11 s3
#define w12 s4
#define w13 s5
#define w14 s6
#define w15 s7
#define w16 s8
#define w17 s9
#define w18 s10
#define w19 s11
#define WORDS w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16, w17, w18, w19
#define y0 t0 /* an S-box's outputs */
#define y1 t1
#define y2 t2
#define y3 t3
#define even_nibbles t4
#define even_bytes t5
#define top_nibble t6
#define pointer y0 /* outside the rounds */

#define POINTER 0
#define LOCAL_BYTES 4
#define SAVED_REGISTERS 13
#define CLEARED_ON_RETURN w0, w1, w2, w3, w4, w5, w6, w7, y1, y2, y3

#include "core.inc"

.macro load_constants
    li      even_nibbles, 0x0f0f0f0f
    li      even_bytes, 0x00ff00ff
    li      top_nibble, 0xf0000000
.endm

/* `exchange` at a distance of 8, into other registers. */
.macro swap_bytes_into new_low, new_high, low, high
    srli    \new_low, \low, 8
    xor     \new_low, \new_low, \high
    and     \new_low, \new_low, even_bytes
    xor     \new_high, \high, \new_low
    slli    \new_low, \new_low, 8
    xor     \new_low, \new_low, \low
.endm

/* An S-box and its part of pLayer. The outputs, in the order of h % 4, reuse the inputs' registers. */
.macro group parity, x0, x1, x2, x3, z0, z1, z2, z3
    sbox    y0, y1, y2, y3, \x0, \x1, \x2, \x3
    begin_part linear
    .ifc \parity,even
    exchange y0, y2, 4, even_nibbles, \x0
    exchange y1, y3, 4, even_nibbles, \x0
    .else
    swap_halves y0, y2, \x0
    swap_halves y1, y3, \x0
    .endif
    swap_bytes_into \z0, \z2, y0, y1
    swap_bytes_into \z1, \z3, y2, y3
    end_part
.endm

/* The registers of words 0 and 19, 1 and 18, and so on to 6 and 13. */
#define EVEN_ENDS w0, w19, w1, w18, w2, w17, w3, w16, w4, w15, w5, w14, w6, w13
#define ODD_ENDS w0, w19, w5, w14, w10, w9, w15, w4, w16, w3, w1, w18, w6, w13

.macro add_counter bit, low, high, others:vararg
    .if (.Lcounter >> \bit) & 1
    xori    \low, \low, 0xf
    xor     \high, \high, top_nibble
    .endif
    .ifnb \others
    add_counter (\bit+1), \others
    .endif
.endm

/* Only the constants are unrolled: that costs a third of what reading them from a table would. */
.macro round body, ends:vararg
    begin_part constant
    add_counter 0, \ends
    end_part
    step_counter
    jal     \body
.endm

    .text
    .balign 4

/* (a0 words) */
function spongent_narrow
    begin_part permutation
    enter_frame
    sw      a0, POINTER(sp)
    mv      pointer, a0
    move_words lw, pointer, 0, 4, WORDS
    .rept ROUNDS / 2
    round   .Leven_round, EVEN_ENDS
    round   .Lodd_round, ODD_ENDS
    .endr
    lw      pointer, POINTER(sp)
    move_words sw, pointer, 0, 4, WORDS
    restore_and_return

    .balign 4
.Leven_round:
    group   even, w0, w1, w2, w3,       w0, w1, w2, w3
    group   even, w4, w5, w6, w7,       w5, w6, w7, w4
    group   even, w8, w9, w10, w11,     w10, w11, w8, w9
    group   even, w12, w13, w14, w15,   w15, w12, w13, w14
    group   even, w16, w17, w18, w19,   w16, w17, w18, w19
    ret

    .balign 4
.Lodd_round:
    group   odd, w0, w5, w10, w15,      w0, w5, w10, w15
    group   odd, w16, w1, w6, w11,      w1, w6, w11, w16
    group   odd, w12, w17, w2, w7,      w2, w7, w12, w17
    group   odd, w8, w13, w18, w3,      w3, w8, w13, w18
    group   odd, w4, w9, w14, w19,      w4, w9, w14, w19
    end_part
    ret
end_function spongent_narrow
