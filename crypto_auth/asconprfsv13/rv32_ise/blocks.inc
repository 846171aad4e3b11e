/* Generated from src/ascon/rv32/blocks.inc. Do not edit. */
/* Loops over whole blocks, and the words of a last, partial block. */

/* Runs `step` on each lane of the rate. */
.macro for_rate_lanes step, access
    \step   X0, 0, \access
#if ASCON_RATE == 16
    \step   X1, 8, \access
#endif
.endm

/* Turns `length` into `limit`, or goes to `none` if there is no whole block at `cursor`. */
.macro begin_blocks cursor, none
    sltiu   tmp0, length, ASCON_RATE
    bnez    tmp0, \none
    add     limit, \cursor, length
    addi    limit, limit, -ASCON_RATE
.endm

.macro advance_block cursor, follower
    addi    \cursor, \cursor, ASCON_RATE
    .ifnb \follower
    addi    \follower, \follower, ASCON_RATE
    .endif
.endm

/* Turns `limit` back into `length`. */
.macro end_blocks cursor
    sub     length, limit, \cursor
    addi    length, length, ASCON_RATE
.endm

/* All whole blocks, by words if the pointers allow it. Leaves the rest in `length`. */
.macro whole_blocks step, rounds, cursor, follower
    begin_blocks \cursor, .Lno_blocks\@
    branch_if_misaligned .Lby_bytes\@, \cursor, \follower
    block_loop \step, words, \rounds, .Lblocks_done\@, \cursor, \follower
.Lby_bytes\@:
    block_loop \step, bytes, \rounds, .Lblocks_done\@, \cursor, \follower
.Lblocks_done\@:
    end_blocks \cursor
.Lno_blocks\@:
.endm

/* Takes up to four of the last `length` bytes, `most` at the most, into one word of DATA: all
 * four with `on_word`, or else singly with `on_byte`, after which it runs `on_end` and leaves by
 * `done` with `length` negative. */
.macro last_word word, on_word, on_byte, on_end, most, done
    .if \most >= 4
    addi    length, length, -4
    bgez    length, .Lwhole_word\@
    addi    length, length, 3
    .else
    addi    length, length, -1
    .endif
    li      byte_shift, 0
    bltz    length, .Lend\@
.Lnext_byte\@:
    \on_byte \word
    addi    byte_shift, byte_shift, 8
    addi    length, length, -1
    bgez    length, .Lnext_byte\@
.Lend\@:
    \on_end \word
    .if \most >= 4
    j       \done
.Lwhole_word\@:
    \on_word \word
    .endif
.endm

.macro pad_word word
    li      tmp0, PAD_BYTE
    sll     tmp0, tmp0, byte_shift
    xor     \word, \word, tmp0
.endm

.macro no_padding word
.endm

/* The same for both words of DATA, in byte form. */
.macro last_bytes on_word, on_byte, on_end, most
    last_word data_first, \on_word, \on_byte, \on_end, \most, .Llast_bytes_done\@
    last_word data_second, \on_word, \on_byte, \on_end, (\most-4), .Llast_bytes_done\@
.Llast_bytes_done\@:
.endm

/* Runs `step` on a lane of the last block, or pads an empty one in place and leaves by `done`. */
.macro padded_lane step, a, b, done
    bnez    length, .Lhas_bytes\@
    xor_lane_constant \a, \b, PAD_LANE
    j       \done
.Lhas_bytes\@:
    \step   \a, \b
.endm

/* The last block of a padded input: fewer than ASCON_RATE bytes. */
.macro padded_block step
    padded_lane \step, X0, .Lpadded\@
#if ASCON_RATE == 16
    bltz    length, .Lpadded\@
    padded_lane \step, X1, .Lpadded\@
#endif
.Lpadded\@:
.endm

/* Output that takes no padding, from a state that is already permuted: whole blocks, then the
 * last 1 to 8 bytes, so that no permutation is wasted. `length` is not 0. */
.macro output_stream step, on_word, on_byte, rounds, cursor, follower
    addi    length, length, -1
    whole_blocks \step, \rounds, \cursor, \follower
    addi    length, length, 1
    lane_to_bytes DATA, X0
    last_bytes \on_word, \on_byte, no_padding, 8
.endm
