/* Generated from src/ascon/rv32_masked/middle/levelled.inc. Do not edit. */
/* From the associated data to the last block of the message, with the state joined in X0..X4.
 * The rounds are those of the unmasked kernel. Only the key comes in shares. */

#define data_a valid
#define data_b spare
#define DATA data_a, data_b
#include "permutation.inc"

.macro join_lane x_a, x_b, m_a, m_b
    join    \x_a, \x_a, \m_a
    join    \x_b, \x_b, \m_b
.endm

/* Shares the state in X0..X4, with the 40 random bytes at this offset from sp. */
.macro mask_state masks
    mask_lane X0, M0, \masks
    mask_lane X1, M1, (\masks+8)
    mask_lane X2, M2, (\masks+16)
    mask_lane X3, M3, (\masks+24)
    mask_lane X4, M4, (\masks+32)
.endm

.macro enter_middle
    mark    released
    join_lane X0, M0
    join_lane X1, M1
    join_lane X2, M2
    join_lane X3, M3
    join_lane X4, M4
.endm

/* Nothing of the joined state may be left in the scratch. */
.macro leave_middle
    mask_state (STATE_MASKS+STATE_BYTES)
    clear   tmp0, tmp1, data, valid, spare
    mark    guarded
.endm

.macro middle_subroutines
    begin_part permutation
    .balign 4
permute_joined:
    .irp index, 4, 5, 6, 7, 8, 9, 10, 11
    round   \index
    .endr
    ret
    end_part
.endm

.macro permute_between_blocks
    jal     permute_joined
.endm

.macro encrypt_word x, m, offset, access
    absorb_word \x, \m, \offset, \access
    give    \x, \offset, \access
.endm

.macro decrypt_word x, m, offset, access
    take    \offset, \access
    xor     data, data, \x
    keep_valid data, \access
    xor     \x, \x, data
    give    data, \offset, \access
.endm

.macro branch_if_text_is_shared target
.endm

.macro shared_text_paths
.endm
