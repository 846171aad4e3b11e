/* Generated from src/ascon/rv32/registers/callee_saved.inc. Do not edit. */
/* The registers that every mode shares.
 *
 * The state is in callee-saved registers, so restoring the caller's values erases it. A lane is
 * two words, `a` and `b`; lanes.inc says which bits each holds.
 */

#define x0a s0
#define x0b s1
#define x1a s2
#define x1b s3
#define x2a s4
#define x2b s5
#define x3a s6
#define x3b s7
#define x4a s8
#define x4b s9
#define X0 x0a, x0b
#define X1 x1a, x1b
#define X2 x2a, x2b
#define X3 x3a, x3b
#define X4 x4a, x4b

/* Scratch, in the registers that compressed instructions reach. DATA is a lane in transit. */
#define data_a a2
#define data_b a3
#define DATA data_a, data_b
#define tmp0 a4
#define tmp1 a5

#define out a0
#define in a1
#define length a6 /* bytes still to process */
#define limit a6  /* inside a block loop: where the last whole block starts */
#define resume t1 /* where the permutation returns; not ra, which would upset return predictors */

/* Between two permutations `resume` is free. In a last block it is a byte's bit position. */
#define byte_shift resume

/* A mode uses the first MODE_REGISTERS of these. t0, t2, s10 and s11 belong to lanes.inc. */
#define mode0 t3
#define mode1 t4
#define mode2 t5
#define mode3 t6
#define mode4 a7

#define CLEARED_ON_RETURN DATA, tmp0, tmp1


.macro clear_mode_registers registers:vararg
    clear   \registers
.endm
