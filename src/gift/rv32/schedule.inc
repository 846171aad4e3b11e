/* GIFT-128's round keys, V and then U, each in the order of its round. They go to ROUND_KEYS(sp).
 *
 * A round's key is held as a pair: the low halves of U and V in one register and the high halves
 * in another, U above V. Two rotations of halves then give the key of four rounds later.
 * The pairs take turns in s0-s9.
 */

#define ROUND_KEY_BYTES 8

#define low2_of16 t6
#define low_half s10
#define cursor in
#define last_cursor s11

.macro four_rounds_on next_low, next_high, low, high
    rotate_fields \next_low, \low, 12, 16, low12_of16
    rotate_fields \next_high, \high, 2, 16, low2_of16
.endm

/* U is V of two rounds later. `later` comes as the register of four rounds later. */
.macro two_rounds_on later, now
    slli    \later, \later, 16
    srli    tmp0, \now, 16
    or      \later, \later, tmp0
.endm

.macro store_round_key order, v, u
    sw      \v, (ROUND_KEY_BYTES * (\order - 1))(cursor)
    sw      \u, (ROUND_KEY_BYTES * (\order - 1) + 4)(cursor)
.endm

.macro schedule_round order, low, high, next_low, next_high
    four_rounds_on \next_low, \next_high, \low, \high
    store_in_order \order, \low, \high
.endm

/* Reads the key at `in`, and loads the rounds' masks. Returns to `resume`. */
.macro key_schedule
schedule_keys:
    li      low2_of16, 0x00030003
    li      low_half, 0xffff
    read_words s3, s1, s2, s0
    swap_all s3, s1, s2, s0
    exchange s0, s1, 16, low_half, tmp0
    exchange s2, s3, 16, low_half, tmp0
    four_rounds_on s4, s5, s0, s1
    four_rounds_on s6, s7, s2, s3
    two_rounds_on s4, s0
    two_rounds_on s5, s1
    two_rounds_on s6, s2
    two_rounds_on s7, s3
    not     tmp0, low_half              /* U is complemented in even rounds */
    .irp even, s0, s1, s4, s5
    xor     \even, \even, tmp0
    .endr

    addi    cursor, sp, ROUND_KEYS
    addi    last_cursor, cursor, ROUNDS * ROUND_KEY_BYTES
    .balign 4
.Lfive_keys:
    schedule_round 1, s0, s1, s8, s9
    schedule_round 2, s2, s3, s0, s1
    schedule_round 3, s4, s5, s2, s3
    schedule_round 4, s6, s7, s4, s5
    schedule_round 5, s8, s9, s6, s7
    addi    cursor, cursor, 5 * ROUND_KEY_BYTES
    bne     cursor, last_cursor, .Lfive_keys
    load_round_masks
    jr      resume
.endm
