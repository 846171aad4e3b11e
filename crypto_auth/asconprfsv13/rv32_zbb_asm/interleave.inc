/* Generated from src/ascon/rv32/interleave/swaps.inc. Do not edit. */
/* Interleaving by five masked swaps between two words.
 *
 * Each swap trades the choice of word for one bit of the position in it. Big-endian bytes cost
 * nothing more: the words change roles in the byte swap. All macros clobber tmp0.
 */

#define SAVED_REGISTERS 13
#define mask_8 t0
#define mask_4 t2
#define mask_2 s10
#define mask_1 s11

.macro load_constants
    li      mask_8, 0x00ff00ff
    li      mask_4, 0x0f0f0f0f
    li      mask_2, 0x33333333
    li      mask_1, 0x55555555
.endm

/* Exchanges the upper fields of `source` with the lower fields of `b`; `source` ends up in `a`. */
.macro swap_fields a, b, source, width, mask
    xor_shifted_right tmp0, \b, \source, \width
    and     tmp0, tmp0, \mask
    xor     \b, \b, tmp0
    xor_shifted_left \a, \source, tmp0, \width
.endm

/* The same for 16-bit fields, where the shifts do the masking. */
.macro swap_halfwords a, b
    xor_shifted_right tmp0, \b, \a, 16
    slli    tmp0, tmp0, 16
    xor     \a, \a, tmp0
    xor_shifted_right \b, \b, tmp0, 16
.endm

.macro swap_bytes a, b
#if ASCON_BIG_ENDIAN
    swap_fields \b, \a, \b, 8, mask_8
#else
    swap_fields \a, \b, \a, 8, mask_8
#endif
.endm

/* From byte form to the even bits in `a` and the odd bits in `b`. */
.macro separate_bits a, b
    swap_halfwords \a, \b
    swap_bytes  \a, \b
    swap_fields \a, \b, \a, 4, mask_4
    swap_fields \a, \b, \a, 2, mask_2
    swap_fields \a, \b, \a, 1, mask_1
.endm

/* From the even bits in `even` and the odd bits in `b` to byte form in `a` and `b`. */
.macro merge_bits a, b, even
    swap_fields \a, \b, \even, 1, mask_1
    swap_fields \a, \b, \a, 2, mask_2
    swap_fields \a, \b, \a, 4, mask_4
    swap_bytes  \a, \b
    swap_halfwords \a, \b
.endm
