/* Generated from src/ascon/rv32/registers.inc. Do not edit. */
/* The registers that every mode shares.
 *
 * The state is in callee-saved registers, so restoring the caller's values erases it. A lane is
 * two words, `a` and `b`; lanes.inc says which bits each holds. Lane 2 is always complemented.
 */

#if !defined(__riscv) || __riscv_xlen != 32 || defined(__riscv_32e)
#error "this implementation needs 32-bit RISC-V with 32 registers"
#endif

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

/* t0, t2, s10 and s11 belong to lanes.inc; a7 and t3-t6 to the mode. */
