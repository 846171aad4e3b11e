/* SHA-256's compression function, with the working variables and the whole schedule in registers.
 *
 * The variables move by renaming, which comes full circle in eight rounds. Between calls they
 * equal the hash value, which is also at HASH(sp).
 */

/* tmp0 = (x >>> first) ^ (x >>> second) ^ (x >>> third), nested so that one spare is enough. */
.macro big_sigma x, first, second, third, spare
    rotate  tmp0, \x, (\third-\second), \spare
    xor     tmp0, tmp0, \x
    rotate  tmp0, tmp0, (\second-\first), \spare
    xor     tmp0, tmp0, \x
    rotate  tmp0, tmp0, \first, \spare
.endm

/* word += (x >>> first) ^ (x >>> second) ^ (x >> shift) */
.macro add_small_sigma word, x, first, second, shift
    rotate  tmp0, \x, (\second-\first), tmp2
    xor     tmp0, tmp0, \x
    rotate  tmp0, tmp0, \first, tmp2
    srli    tmp2, \x, \shift
    xor     tmp0, tmp0, tmp2
    add     \word, \word, tmp0
.endm

/* Takes b ^ c in `b_xor_c`, and leaves the next round's in `spare`. */
.macro round index, w, a, b, c, d, e, f, g, h, b_xor_c, spare
    lw      tmp0, (4 * \index)(constants)
    add     \h, \h, tmp0
    add     \h, \h, \w
    big_sigma \e, 6, 11, 25, \spare
    add     \h, \h, tmp0
    xor     tmp0, \f, \g
    and     tmp0, tmp0, \e
    xor     tmp0, tmp0, \g               /* Ch */
    add     \h, \h, tmp0
    add     \d, \d, \h
    big_sigma \a, 2, 13, 22, \spare
    add     \h, \h, tmp0
    xor     \spare, \a, \b
    and     \b_xor_c, \b_xor_c, \spare
    xor     \b_xor_c, \b_xor_c, \b       /* Maj */
    add     \h, \h, \b_xor_c
.endm

.macro rounds index, a, b, c, d, e, f, g, h, b_xor_c, spare, w, later:vararg
    round   \index, \w, \a, \b, \c, \d, \e, \f, \g, \h, \b_xor_c, \spare
    .ifnb \later
    rounds  (\index+1), \h, \a, \b, \c, \d, \e, \f, \g, \spare, \b_xor_c, \later
    .endif
.endm

/* Replaces the oldest word of the schedule by the next, `count` times. */
.macro extend count, x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15
    add_small_sigma \x0, \x1, 7, 18, 3
    add     \x0, \x0, \x9
    add_small_sigma \x0, \x14, 17, 19, 10
    .if \count > 1
    extend  (\count-1), \x1, \x2, \x3, \x4, \x5, \x6, \x7, \x8, \x9, \x10, \x11, \x12, \x13, \x14, \x15, \x0
    .endif
.endm

.macro feed_forward word, offset
    add_from_frame \word, \offset
    to_frame \word, \offset
.endm

/* `compress_bytes` takes the block at `in`, and `compress` in w0-w15. Both return by ra. */
.macro compression
.Lmisaligned_block:
    for_words load_big_bytes, 0, SCHEDULE
    j       compress
    .balign 4
compress_bytes:
    andi    tmp0, in, 3
    bnez    tmp0, .Lmisaligned_block
    prepare_byte_swap swap_mask
    for_words load_big_aligned, 0, SCHEDULE
compress:
    sw      ra, RESUME(sp)
    lla     constants, round_constants
    xor     tmp1, B, C
    j       .Lrounds
    .balign 4
.Lextend:
    addi    constants, constants, 64
    extend  16, SCHEDULE
.Lrounds:
    rounds  0, VARIABLES, tmp1, tmp2, SCHEDULE
    lla     tmp0, round_constants + 3 * 64
    bne     constants, tmp0, .Lextend
    for_words feed_forward, HASH, VARIABLES
    lw      ra, RESUME(sp)
    ret

    .section .rodata.sha256, "a", %progbits
    .balign 4
round_constants:
    .word   0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5
    .word   0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5
    .word   0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3
    .word   0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174
    .word   0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc
    .word   0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da
    .word   0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7
    .word   0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967
    .word   0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13
    .word   0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85
    .word   0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3
    .word   0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070
    .word   0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5
    .word   0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3
    .word   0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208
    .word   0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2
.endm
