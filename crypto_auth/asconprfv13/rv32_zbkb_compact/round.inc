/* Generated from src/ascon/rv32_looped/round/interleaved.inc. Do not edit. */
/* The looped round on interleaved lanes, with Zbkb. lanes.inc gives the layout. */

/* Also undoes the complement of lane 2. Unzipping the counter spares a table, which would cost a
 * transfer from flash on chips without a data cache. */
.macro add_constant
    unzip   tmp0, constant
    srai    tmp1, tmp0, 16 - SKEW
    ori     tmp0, tmp0, -16
    xor     x2a, x2a, tmp0
    xor     x2b, x2b, tmp1
.endm

/* x ^= (x ^ (x >>> (far - near))) >>> near */
.macro diffuse a, b, near, far
    xor_rotated tmp1, tmp2, \a, \b, \a, \b, (\far-\near)
    xor_rotated \a, \b, \a, \b, tmp1, tmp2, \near
.endm
