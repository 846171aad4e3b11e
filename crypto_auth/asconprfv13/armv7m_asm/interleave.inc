/* Generated from src/ascon/armv7m/interleave.inc. Do not edit. */
/* Between a number, with its low word first, and a lane. All of it clobbers r12, and keeps the carry.
 *
 *   ascon_separate  turns DATA from a number into a lane
 *   ascon_merge     does the reverse, once the caller has taken the skew out of r0
 */

/* armv7m_compact in the pack is for the Cortex-M3 too, whatever the compiler is told. */
#if defined(__ARM_FEATURE_DSP) && (ROUNDS_ARE_UNROLLED || ROUNDS_ARE_LINKED)
#define PACKS_HALFWORDS
#endif

/* Five swaps interleave a lane. Each trades the choice of word for one bit of the position in it:
 * the upper fields of word a change places with the lower fields of word b. `skew` is how far word
 * a is rotated right. The new word a goes to `to`. */
.macro swap_fields to, a, b, spare, width, mask, skew
    xor_rotated_word \spare, \b, \a, (\width-\skew)
    and     \spare, \spare, #\mask
    eors    \b, \b, \spare
    xor_rotated_word \to, \a, \spare, (\skew-\width)
.endm

.macro swap_halfwords to, a, b
#ifdef PACKS_HALFWORDS
    pkhbt   \to, \a, \b, lsl #16
    pkhtb   \b, \b, \a, asr #16
#else
    lsr     tmp, \a, #16
    bfi     \a, \b, #16, #16
    bfi     \b, tmp, #0, #16
#endif
.endm

.macro separate a, b
#ifdef PACKS_HALFWORDS
    swap_halfwords tmp, \a, \b
    swap_fields \a, tmp, \b, \a, 8, 0x00ff00ff, 0
#else
    swap_halfwords \a, \a, \b
    swap_fields \a, \a, \b, tmp, 8, 0x00ff00ff, 0
#endif
    eor     tmp, \b, \a, ror #SKEW              /* the swap of 4 bits brings the skew about */
    and     tmp, tmp, #0x0f0f0f0f
    eors    \b, \b, tmp
    eor     \a, tmp, \a, ror #SKEW
    swap_fields \a, \a, \b, tmp, 2, 0x33333333, SKEW
    swap_fields \a, \a, \b, tmp, 1, 0x55555555, SKEW
.endm

.macro merge a, b
    swap_fields \a, \a, \b, tmp, 1, 0x55555555, 0
    swap_fields \a, \a, \b, tmp, 2, 0x33333333, 0
    swap_fields \a, \a, \b, tmp, 4, 0x0f0f0f0f, 0
#ifdef PACKS_HALFWORDS
    swap_fields tmp, \a, \b, tmp, 8, 0x00ff00ff, 0
    swap_halfwords \a, tmp, \b
#else
    swap_fields \a, \a, \b, tmp, 8, 0x00ff00ff, 0
    swap_halfwords \a, \a, \b
#endif
.endm

.macro interleaving_subroutines
    .thumb_func
    rounds_entry ascon_separate
    separate DATA
    bx      lr

    .thumb_func
    rounds_entry ascon_merge
    merge   DATA
    bx      lr
.endm
