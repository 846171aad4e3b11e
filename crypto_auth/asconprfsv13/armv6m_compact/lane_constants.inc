/* Generated from src/ascon/lane_constants.inc. Do not edit. */
/* Sets .Lhigh and .Llow to the halves of a hexadecimal literal. It goes digit by digit, since an
 * assembler for a small CPU may compute in 32 bits, as those for Windows do. */
.macro halves_of literal
    .set .Lhigh, 0
    .set .Llow, 0
    .irpc digit, \literal
    .ifnc \digit, x
    .set .Lhigh, ((.Lhigh & 0x0fffffff) << 4) | ((.Llow >> 28) & 15)
    .set .Llow, ((.Llow & 0x0fffffff) << 4) | 0x\digit
    .endif
    .endr
.endm

/* Sets .Lword_a to the even bits of those halves, rotated right by `skew`, and .Lword_b to the odd. */
.macro interleave_halves skew
    .set .Lword_a, 0
    .set .Lword_b, 0
    .set .Lbit, 0
    .irp half, .Llow, .Lhigh
    .rept 16
    .set .Lpair, (\half >> (2 * (.Lbit & 15))) & 3
    .set .Lword_a, .Lword_a | ((.Lpair & 1) << ((.Lbit + 32 - \skew) & 31))
    .set .Lword_b, .Lword_b | ((.Lpair >> 1) << .Lbit)
    .set .Lbit, .Lbit + 1
    .endr
    .endr
.endm

/* Sets .Leven and .Lodd to those bits of the constant of a round, from 0 to 11. */
.macro interleave_round_constant index
    .set .Lhigh, 0
    .set .Llow, ((15 - \index) << 4) | \index
    interleave_halves 0
    .set .Leven, .Lword_a
    .set .Lodd, .Lword_b
.endm
