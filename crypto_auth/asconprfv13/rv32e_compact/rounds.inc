/* Generated from src/ascon/rv32e/rounds.inc. Do not edit. */
/* The rounds for RV32E: one subroutine for every primitive. It takes all twelve free registers.
 *
 *   a0-a2, s0, s1    word a of X0..X4: bits 0..31       a4  tmp0, and the return address
 *   a3, t0-t2, ra    word b of X0..X4: bits 32..63      a5  tmp1, and `constant`
 *
 * `run_rounds` calls it, with FIRST_CONSTANT(rounds) in `constant`. Lane 2 is held complemented. It
 * clobbers tmp0, tmp1 and two words of the caller's frame, and leaves no secret in those words.
 */

#define x0a a0
#define x0b a3
#define x1a a1
#define x1b t0
#define x2a a2
#define x2b t1
#define x3a s0
#define x3b t2
#define x4a s1
#define x4b ra
#define X0 x0a, x0b
#define X1 x1a, x1b
#define X2 x2a, x2b
#define X3 x3a, x3b
#define X4 x4a, x4b
#define tmp0 a4
#define tmp1 a5
#define constant tmp1

#define ROUNDS_RETURN 40
#define ROUNDS_CONSTANT 44

/* The S-box on one word of each lane. `shared` brings x2, so that its own register is free. y0
 * stays in `sum34`, y4 goes where the caller says, and y2 is left complemented. */
.macro substitute x0, x1, sum12, x3, x4, shared, sum34, y4
    begin_part sbox
    xor     \sum12, \x1, \shared
    xor     \sum34, \x3, \x4
    or      \x3, \x3, \sum12
    xor     \x3, \x3, \shared
    and     \shared, \shared, \sum12
    xor     \shared, \shared, \x0
    xor     \shared, \shared, \x4       /* shared = (sum12 & x2) ^ x0 ^ x4 */
    and     \x4, \x4, \sum34
    or      \x0, \x0, \sum34
    or      \x1, \x1, \shared
    xor     \sum34, \sum34, \x1         /* y0 = (shared | x1) ^ sum34 */
    xor     \x1, \x3, \shared           /* y1 = (sum12 | x3) ^ x2 ^ shared */
    xor     \x3, \x0, \sum12            /* y3 = (sum34 | x0) ^ sum12 */
    xor     \sum12, \sum12, \x4         /* ~y2 = (sum34 & x4) ^ sum12 */
    xor     \y4, \shared, \sum34        /* y4 = y0 ^ shared */
    end_part
.endm

/* dst = p >> m ^ r >> n, for m < n */
.macro right_pair dst, p, m, r, n
    srli    \dst, \r, \n - \m
    xor     \dst, \dst, \p
    srli    \dst, \dst, \m
.endm

/* dst = p << (32 - m) ^ r << (32 - n), for m < n. dst may be p. */
.macro left_pair dst, p, m, r, n
    slli    \dst, \p, \n - \m
    xor     \dst, \dst, \r
    slli    \dst, \dst, 32 - \n
.endm

/* The linear layer on a lane, if m and n are both below 32 or both above. The words may come in
 * either order. Each new word goes where the old one was, or to a register that is free by then. */
.macro diffuse one, other, m, n, new_one, new_other, change=tmp0, pair=tmp1
    .if \n < 32
    right_pair \change, \one, \m, \one, \n
    left_pair \pair, \other, \m, \other, \n
    xor     \change, \change, \pair
    right_pair \pair, \other, \m, \other, \n
    xor     \other, \other, \pair
    left_pair \pair, \one, \m, \one, \n
    .else
    right_pair \change, \other, (\m-32), \other, (\n-32)
    left_pair \pair, \one, (\m-32), \one, (\n-32)
    xor     \change, \change, \pair
    left_pair \pair, \other, (\m-32), \other, (\n-32)
    xor     \other, \other, \pair
    right_pair \pair, \one, (\m-32), \one, (\n-32)
    .endif
    xor     \new_other, \other, \pair
    xor     \new_one, \one, \change
.endm

/* The same for m < 32 < n. Every pair reads both words, so `one` cannot be renewed in place. */
.macro diffuse_across one, other, m, n, new_one, pair
    right_pair \new_one, \one, \m, \other, (\n-32)
    left_pair \pair, \other, \m, \one, (\n-32)
    xor     \new_one, \new_one, \pair
    xor     \new_one, \new_one, \one
    right_pair \pair, \other, \m, \one, (\n-32)
    left_pair \one, \one, \m, \other, (\n-32)
    xor     \pair, \pair, \one
    xor     \other, \other, \pair
.endm

/* With two spare registers the S-boxes cannot put every word back. They leave Y0 in tmp0 and x0a,
 * and word a of Y4 in tmp1, and the linear layer brings these home at no cost. */
.macro round
    begin_part "constant"               /* quoted, since the word also names a register */
    xor     constant, constant, x2a     /* this and the `not` undo the complement of lane 2 */
    end_part
    substitute x0a, x1a, x2a, x3a, x4a, constant, tmp0, tmp1
    begin_part "constant"
    not     x4a, x2b
    end_part
    substitute x0b, x1b, x2b, x3b, x4b, x4a, x0a, x4b
    begin_part linear
    diffuse tmp0, x0a, 19, 28, x0a, x0b, x4a, x0b
    diffuse_across tmp1, x4b, 7, 41, x4a, tmp0
    diffuse x1b, x1a, 39, 61, x1b, x1a
    diffuse x2b, x2a, 1, 6, x2b, x2a
    diffuse x3b, x3a, 10, 17, x3b, x3a
    end_part
.endm

.macro looped_rounds
    begin_part permutation
    rounds_entry permute_from
    sw      tmp0, ROUNDS_RETURN(sp)
.Lround:
    sw      constant, ROUNDS_CONSTANT(sp)
    round
    lw      constant, ROUNDS_CONSTANT(sp)
    li      tmp0, FIRST_CONSTANT(0)
    addi    constant, constant, 15
    bne     constant, tmp0, .Lround
    lw      tmp0, ROUNDS_RETURN(sp)
    jr      tmp0
    end_part
.endm

.macro permutation
    place_rounds looped_rounds
.endm

.macro run_rounds
#if ROUNDS_ARE_LINKED
    call    tmp0, permute_from          /* the linker shortens it if it can */
#else
    jal     tmp0, permute_from
#endif
.endm
