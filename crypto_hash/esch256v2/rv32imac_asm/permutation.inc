/* Generated from src/sparkle/rv32/permutation.inc. Do not edit. */
/* SPARKLE384 on six branches (x, y), unrolled. Clobbers word, other, tmp0 and tmp1.
 *
 * Each Alzette box writes its branch to the place that the linear layer wants it in, so the
 * permutation of branches takes no instruction.
 */

#define x0 s0
#define y0 s1
#define x1 s2
#define y1 s3
#define x2 s4
#define y2 s5
#define x3 s6
#define y3 s7
#define x4 s8
#define y4 s9
#define x5 s10
#define y5 s11
#define STATE x0, y0, x1, y1, x2, y2, x3, y3, x4, y4, x5, y5
#define SAVED_REGISTERS 13

/* The first six round constants, which are also those of the six boxes. */
#define c0 t0
#define c1 t2
#define c2 t3
#define c3 t4
#define c4 t5
#define c5 t6
#define C6 0xcfbfa1c8
#define C7 0xc2b3293d

#define PAD_BYTE 0x80

.macro load_constants
    li      c0, 0xb7e15162
    li      c1, 0xbf715880
    li      c2, 0x38b4da56
    li      c3, 0x324e7738
    li      c4, 0xbb1185eb
    li      c5, 0x4f7c7b57
.endm

/* x = (from_x + (from_y >>> first)), y = from_y ^ (x >>> second), x ^= constant */
.macro alzette_round x, y, from_x, from_y, first, second, constant
    .if \first
    rotate  tmp0, \from_y, \first, tmp1
    add     \x, \from_x, tmp0
    .else
    add     \x, \from_x, \from_y
    .endif
    rotate  tmp0, \x, \second, tmp1
    xor     \y, \from_y, tmp0
    xor     \x, \x, \constant
.endm

.macro alzette x, y, from_x, from_y, constant
    begin_part sbox
    alzette_round \x, \y, \from_x, \from_y, 31, 24, \constant
    alzette_round \x, \y, \x, \y, 17, 17, \constant
    alzette_round \x, \y, \x, \y, 0, 31, \constant
    alzette_round \x, \y, \x, \y, 24, 16, \constant
    end_part
.endm

/* sum = (sum ^ (sum << 16)) >>> 16, which turns the halves (high, low) into (low, high ^ low). */
.macro ell sum, spare
    slli    \spare, \sum, 16
    xor     \sum, \sum, \spare
    srli    \sum, \sum, 16
    xor     \sum, \sum, \spare
.endm

/* One word of each new left branch. `left` is the old left half, already in the right one's place;
 * `crossed` is its other word. */
.macro feistel new0, new1, new2, right0, left0, left1, left2, crossed0, crossed1, crossed2
    xor     tmp0, \crossed0, \crossed1
    xor     tmp0, tmp0, \crossed2
    ell     tmp0, tmp1
    xor     \new0, \new0, \left1
    xor     \new1, \new1, \left2
    xor     \right0, \right0, \left0
    xor     \new0, \new0, tmp0
    xor     \new1, \new1, tmp0
    xor     \new2, \right0, tmp0
.endm

.macro step index, constant
    begin_part constant
    xor     y0, y0, \constant
    .if \index
    xori    y1, y1, \index
    .endif
    end_part
    alzette word, other, x3, y3, c3
    alzette x3, y3, x0, y0, c0
    alzette x0, y0, x4, y4, c4
    alzette x4, y4, x1, y1, c1
    alzette x1, y1, x5, y5, c5
    alzette x5, y5, x2, y2, c2
    begin_part linear
    feistel x0, x1, x2, word, x3, x4, x5, y3, y4, y5
    feistel y0, y1, y2, other, y3, y4, y5, x3, x4, x5
    end_part
.endm

.macro step_with_value index, value
    begin_part constant
    li      tmp0, \value
    end_part
    step    \index, tmp0
.endm

/* The big permutation is the slim one and four more steps. Both return to `resume`. */
.macro permutation
    begin_part permutation
    .balign 4                           /* a jump to a misaligned instruction costs a cycle more */
sparkle_slim:
    step    0, c0
    step    1, c1
    step    2, c2
    step    3, c3
    step    4, c4
    step    5, c5
    step_with_value 6, C6
    jr      resume
    .balign 4
sparkle_rest:
    step_with_value 7, C7
    step    8, c0
    step    9, c1
    step    10, c2
    jr      resume
    end_part
.endm

.macro permute_slim
    jal     resume, sparkle_slim
.endm

.macro permute_big
    permute_slim
    jal     resume, sparkle_rest
.endm

.macro for_each_permutation use
    \use    7, permute_slim
    \use    11, permute_big
.endm

/* The registers hold the words as the specification has them. */
.macro convert_state
.endm

/* XORs `partial` into the top byte of a word, or `whole` if the last block has `rate` bytes. */
.macro mark_last_block marked, rate, partial, whole
    lui     tmp0, \partial << 12
    li      tmp1, \rate
    bne     length, tmp1, .Lmark\@
    lui     tmp0, \whole << 12
.Lmark\@:
    xor     \marked, \marked, tmp0
.endm
