/* Generated from src/ascon/rv32_looped/shorthand.inc. Do not edit. */
/* Short ways to write calls, loads and stores, and the counter of the looped rounds. */

/* The round constant, complemented. It rises by 15 a round, and so counts the rounds too. */
#define FIRST_CONSTANT(rounds) (~(0x3c + 15 * (rounds)))

/* The same for a count in a register, which it clobbers. */
.macro first_constant_of result, rounds, scratch
    slli    \scratch, \rounds, 4
    sub     \rounds, \rounds, \scratch
    addi    \result, \rounds, FIRST_CONSTANT(0)
.endm

/* `jal`, which the assembler does not shorten by itself. */
.macro link target, register=ra
#ifdef __riscv_compressed
    .ifc \register,ra
    c.jal   \target
    .exitm
    .endif
#endif
    jal     \register, \target
.endm

/* Loads or stores registers at consecutive words. */
.macro for_words_at op, offset, base, registers:vararg
    .set .Lslot, \offset
    .irp register, \registers
    \op     \register, .Lslot(\base)
    .set .Lslot, .Lslot + 4
    .endr
.endm

/* The same in the frame. */
.macro for_words op, offset, registers:vararg
    for_words_at \op, \offset, sp, \registers
.endm
