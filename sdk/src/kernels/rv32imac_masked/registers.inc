/* Generated from src/ascon/rv32_masked/registers.inc. Do not edit. */
/* The registers. A word of the state is held as two shares, such as x0a ^ m0a. Word a of a lane is
 * its low half, and lane 2 is complemented between rounds.
 *
 * Ibex reads a register for the low five bits of every immediate. So the shift counts of a lane
 * name only share x of other lanes, and the offset of a word names only tmp0 to tmp5, zero or tp.
 */

#define x0a x7
#define x0b x25
#define x1a x9
#define x1b x23
#define x2a x10
#define x2b x22
#define x3a x13
#define x3b x19
#define x4a x5
#define x4b x27

#define m0a x30
#define m0b x6
#define m1a x11
#define m1b x14
#define m2a x15
#define m2b x17
#define m3a x18
#define m3b x21
#define m4a x26
#define m4b x29

#define X0 x0a, x0b
#define X1 x1a, x1b
#define X2 x2a, x2b
#define X3 x3a, x3b
#define X4 x4a, x4b
#define M0 m0a, m0b
#define M1 m1a, m1b
#define M2 m2a, m2b
#define M3 m3a, m3b
#define M4 m4a, m4b

/* Scratch for the rounds. */
#define tmp0 x8
#define tmp1 x12
#define tmp2 x16
#define tmp3 x20
#define tmp4 x24
#define tmp5 x28
#define tmp6 ra
#define round_constant x31

/* The same registers between permutations. There only `data` and `spare` ever hold a share. */
#define in tmp2
#define out tmp3
#define length tmp4
#define valid tmp5 /* in a last block: the bits of a word that belong to the input */
#define data tmp6
#define spare round_constant

#define CLEARED_ON_RETURN t0, t1, t2, t3, t4, t5, t6, a1, a2, a3, a4, a5, a6, a7

/* A label for the tools that check the masking. docs/leakage.md lists them. */
.macro mark name
.\name\().\@:
.endm
