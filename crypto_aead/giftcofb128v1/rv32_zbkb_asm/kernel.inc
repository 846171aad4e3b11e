/* Generated from src/common/rv32/wide/kernel.inc. Do not edit. */
/* What the modes on a state in registers are written on. The mode defines LOCAL_BYTES first.
 *
 * The state is in s0, s1, ..., so restoring the caller's values erases it. permutation.inc names
 * the words, and defines STATE, SAVED_REGISTERS, PAD_BYTE and `load_constants`.
 */

#define out a0
#define in a1
#define word a2  /* a word in transit */
#define other a3 /* a second one */
#define tmp0 a4
#define tmp1 a5
#define length a6 /* bytes still to process */
#define limit a6  /* inside a block loop: the last block starts here or later */
#define decrypting a7 /* all ones, or 0 */
#define resume t1 /* where the permutation returns; not ra, which would upset return predictors */
#define byte_shift resume /* in a last block: a byte's bit position */

#define CLEARED_ON_RETURN word, other, tmp0, tmp1

#include "target.inc"
#include "word_rotate.inc"
#include "permutation.inc"
#include "frame.inc"
#include "words.inc"
#include "blocks.inc"
#include "bare_permutation.inc"
