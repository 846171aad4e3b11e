/* Generated from src/ascon/rv32/absorb.inc. Do not edit. */
/* Absorbing input into the rate. */

.macro absorb_lane a, b, offset, access
    load_lane \offset, \access
    xor_lane \a, \b, DATA
.endm

.macro gather_word word
    load_word \word, 0, bytes
    addi    in, in, 4
.endm

.macro gather_byte word
    lbu     tmp0, 0(in)
    addi    in, in, 1
    sll     tmp0, tmp0, byte_shift
    add     \word, \word, tmp0
.endm

/* DATA = up to eight of the last `length` bytes at `in`, padded if there are fewer. */
.macro gather_subroutine
gather_lane:
    clear   DATA
    last_bytes gather_word, gather_byte, pad_word, (ASCON_RATE-1)
data_from_bytes:
    lane_from_bytes DATA
    ret
.endm

.macro absorb_last_lane a, b
    link    gather_lane
    xor_lane \a, \b, DATA
.endm

/* Absorbs and pads `length` bytes at `in`. The caller permutes after the last block. */
.macro absorb rounds
    whole_blocks absorb_lane, \rounds, in
    padded_block absorb_last_lane
.endm
