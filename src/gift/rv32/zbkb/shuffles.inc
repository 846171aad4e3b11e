/* GIFT's shuffles of bytes and bits, with Zbkb. */

#ifndef __riscv_zbkb
#error "this implementation needs the Zbkb extension: add _zbkb to -march"
#endif

.macro swap_bytes_of_halves dst, src
    rev8    \dst, \src
    rori    \dst, \dst, 16
.endm

.macro swap_bytes dst, src
    begin_part byte_order
    rev8    \dst, \src
    end_part
.endm

.macro apply register, operations:vararg
    .irp operation, \operations
    \operation \register, \register
    .endr
.endm

.macro swap_halves dst, src
    rori    \dst, \src, 16
.endm

/* `zip` and `unzip` rotate the bits of a place's number. `brev8` complements bits 0 to 2 of it,
 * `rev8` bits 3 and 4, and `swap_halves` bit 4. */
.macro reorder order, key
    .if \order == 1
    apply   \key, rev8, zip, zip
    .elseif \order == 2
    apply   \key, swap_halves, unzip, brev8
    .elseif \order == 3
    apply   \key, brev8, zip, swap_halves
    .elseif \order == 4
    apply   \key, unzip, unzip, rev8
    .endif
.endm

/* Stores a round's pair as V and U. Clobbers tmp1. */
.macro store_in_order order, low, high
    pack    tmp1, \low, \high
    srli    \low, \low, 16
    srli    \high, \high, 16
    pack    \high, \low, \high
    reorder \order, tmp1
    reorder \order, \high
    store_round_key \order, tmp1, \high
.endm
