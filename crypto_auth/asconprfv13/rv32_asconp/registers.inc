/* Generated from src/ascon/rv32/registers/asconp.inc. Do not edit. */
/* The registers of the modes on a core with asconp, which fixes those of the state.
 *
 * A lane is in byte form throughout: its first four bytes are in the even-numbered register.
 */

#if ASCON_BIG_ENDIAN
#define LANE(first, second) second, first
#else
#define LANE(first, second) first, second
#endif
#define X0 LANE(a2, a3)
#define X1 LANE(a4, a5)
#define X2 LANE(a6, a7)
#define X3 LANE(t3, t4)
#define X4 LANE(t5, t6)

#define data_a t0
#define data_b t1
#define DATA data_a, data_b
#define tmp0 s0
#define tmp1 s1

#define out a0
#define in a1
#define length t2     /* bytes still to process */
#define limit t2      /* inside a block loop: where the last whole block starts */
#define byte_shift s2 /* in a last block: a byte's bit position in its word */

/* A mode uses the first MODE_REGISTERS of these. */
#define mode0 s3
#define mode1 s4
#define mode2 s5
#define mode3 s6
#define mode4 s7

#define SAVED_REGISTERS (4 + MODE_REGISTERS)
#define CLEARED_ON_RETURN X0, X1, X2, X3, X4, DATA

/* Restoring the caller's values erases them. */
.macro clear_mode_registers registers:vararg
.endm
