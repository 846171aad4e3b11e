/* Generated from src/ascon/rv32/round/ise.inc. Do not edit. */
/* The constant and the S-box as one instruction, on s0..s9. It traps on a core without it. */

#define LANE2_FLIP 0

.macro add_constant_and_substitute constant
    begin_part sbox
    split_constant \constant
    .set .Limmediate, (.Lword_a | (.Lword_b << 4)) << (SBOX_CONSTANT_LSB - 20)
    .insn   i SBOX_OPCODE, SBOX_FUNCT3, zero, zero, .Limmediate
    end_part
.endm
