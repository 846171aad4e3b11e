/* TinyJAMBU's keyed permutation, unrolled, at 15 instructions for 32 steps. Clobbers word and
 * other.
 *
 * Taps 70 and 85 lie 15 apart, so the register is ANDed with itself 15 bits on, and only the
 * product is shifted to tap 70. That window of 15 bits on is tap 47 of the next 32 steps.
 * The key is kept complemented, which turns the AND into the NAND.
 */

#define w0 s0
#define w1 s1
#define w2 s2
#define w3 s3
#define KEY_WORDS s4, s5, s6, s7
#define STATE w0, w1, w2, w3, KEY_WORDS
/* The mode changes only bits below 47 and above 95, so these two stay right between calls. */
#define tap47 s8    /* bits 47 to 78 */
#define tap79 s9    /* bits 79 to 95 */
#define SAVED_REGISTERS 11

#define PAD_BYTE 0

.macro load_constants
.endm

/* `oldest` becomes the newest word. `window` is tap47, and is left holding bits 111 to 127;
 * `partial` is tap79, and is completed. So the two change roles. */
.macro steps_32 oldest, third, newest, key, window, partial
    begin_part constant
    xor     \oldest, \oldest, \key
    end_part
    begin_part linear
    xor     \oldest, \oldest, \window
    srli    word, \third, 91 - 64
    slli    other, \newest, 96 - 91
    xor     \oldest, \oldest, word
    xor     \oldest, \oldest, other
    slli    word, \newest, 32 - 15
    xor     \partial, \partial, word
    srli    \window, \newest, 15
    end_part
    begin_part sbox
    and     word, \third, \partial
    and     other, \newest, \window
    srli    word, word, 70 - 64
    slli    other, other, 96 - 70
    xor     \oldest, \oldest, word
    xor     \oldest, \oldest, other
    end_part
.endm

.macro steps count, k0, k1, k2, k3
    .rept (\count) / 128
    steps_32 w0, w2, w3, \k0, tap47, tap79
    steps_32 w1, w3, w0, \k1, tap79, tap47
    steps_32 w2, w0, w1, \k2, tap47, tap79
    steps_32 w3, w1, w2, \k3, tap79, tap47
    .endr
.endm

.macro permutation
    begin_part permutation
    .balign 4
p1024:
    steps   (1024-640), KEY_WORDS
p640:
    steps   640, KEY_WORDS
    jr      resume
    end_part
.endm

.macro permute entry
    jal     resume, \entry
.endm

.macro for_each_permutation use
    \use    640, "permute p640"
    \use    1024, "permute p1024"
.endm

.macro complement_key
    .irp flipped, KEY_WORDS
    not     \flipped, \flipped
    .endr
.endm

/* Between the specification's words and ours, in either direction. */
.macro convert_state
    complement_key
    srli    tap47, w1, 15
    slli    tmp0, w2, 32 - 15
    or      tap47, tap47, tmp0
    srli    tap79, w2, 15
.endm
