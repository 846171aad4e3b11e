/* GIFT's shuffles of bytes and bits, with shifts and masks. They clobber tmp1. */

.macro swap_bytes_of_halves dst, src
    rotate_fields \dst, \src, 8, 16, low8_of16
.endm

.macro swap_bytes dst, src
    begin_part byte_order
    swap_bytes_of_halves \dst, \src
    rotate  \dst, \dst, 16, tmp1
    end_part
.endm

/* Stores a round's pair as V and U. The choice between `zero` and `one` is bit `carried` of a bit's
 * number. An exchange makes that the right bit of its place, and picks up the one that was there.
 * Bit 4 of the place is the last, and holds the choice between V and U. */
.macro store_in_order order, zero, one, carried=4
    .set .Lturn, \carried + 2 * \order
    .if (.Lturn / 5) & 1
    deposit \order, \one, \zero
    .else
    deposit \order, \zero, \one
    .endif
.endm

.macro deposit order, zero, one
    .if .Lturn % 5 == 0
    exchange \zero, \one, 1, low1_of2, tmp1
    store_in_order \order, \zero, \one, 0
    .elseif .Lturn % 5 == 1
    exchange \zero, \one, 2, low2_of4, tmp1
    store_in_order \order, \zero, \one, 1
    .elseif .Lturn % 5 == 2
    exchange \zero, \one, 4, low4_of8, tmp1
    store_in_order \order, \zero, \one, 2
    .elseif .Lturn % 5 == 3
    exchange \zero, \one, 8, low8_of16, tmp1
    store_in_order \order, \zero, \one, 3
    .else
    exchange \zero, \one, 16, low_half, tmp1
    store_round_key \order, \zero, \one
    .endif
.endm
