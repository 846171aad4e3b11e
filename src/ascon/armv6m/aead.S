/* Ascon authenticated encryption for ARMv6-M. frame.inc gives the frame. Between permutations:
 *
 *   r0  out      r1  in      r2  length      r3  step      r4-r7  scratch
 */

#include "frame.inc"
#include "halves.inc"

#define KEY_COPY STATE_BYTES
#define CURSORS (KEY_COPY + CRYPTO_KEYBYTES) /* where out and in end, the length left, the step */
#define LENGTH (CURSORS + 8)
#define LOCAL_BYTES (CURSORS + 16)
#define COMPUTED_TAG X3

#include "duplex_entry.inc"

#define out r0
#define in r1
#define length r2
#define step r3
/* The step of a message is DECRYPTING. Absorbing is decrypting with the rate itself as the output,
 * which is written last. */
#define ABSORBING 1

#if ASCON_RATE == 16
#define RATE r0-r3
#define INPUT r4-r7
#else
#define RATE r0, r1
#define INPUT r4, r5
#endif

.macro copy_into offset, pointer, count
    add     r0, sp, #\offset
    ldr     r1, [sp, #\pointer]
    movs    r2, #\count
    bl      ascon_copy
.endm

.macro add_key_at offset
    add     r0, sp, #\offset
    bl      add_key
.endm

/* Both ends of the mode finish in the same way. */
.macro permute_and_add_key
    permute ASCON_ROUNDS_A
    add_key_at (STATE_BYTES-CRYPTO_KEYBYTES)
.endm

/* X = p^a(IV || K || N) ^ (0* || K). A longer key starts within the IV. */
.macro initialize
    copy_into KEY_COPY, KEY, CRYPTO_KEYBYTES
    copy_into X3, NONCE, CRYPTO_NPUBBYTES
    halves_of ASCON_IV
    stored_words
    set_word r2, .Lword_a
    add     r7, sp, #KEY_COPY
#if CRYPTO_KEYBYTES == 20
    ldm     r7, {r3-r7}
#else
    set_word r3, .Lword_b
    ldm     r7, {r4-r7}
#endif
    mov     r0, sp
    stm     r0!, {r2-r7}
    permute_and_add_key
.endm

.macro duplex_words
    cmp     step, #ABSORBING            /* the carry lasts until the branch */
    mov     r12, out
    ldm     in!, {INPUT}
    pop     {RATE}
    eors    r0, r4
    eors    r1, r5
#if ASCON_RATE == 16
    eors    r2, r6
    eors    r3, r7
#endif
    bcc     .Lkeep_sum
    push    {INPUT}
    b       .Loutput
.Lkeep_sum:
    push    {RATE}
.Loutput:
    mov     r4, r12
    stm     r4!, {RATE}
.endm

/* Of `length` bytes, with the rate at r5. */
.macro duplex_bytes
    b       .Lcount_duplexed
.Lduplex_byte:
    ldrb    r6, [in, length]
    ldrb    r7, [r5, length]
    eors    r7, r6
    cmp     step, #0
    bne     .Lkeep_input
    movs    r6, r7
.Lkeep_input:
    strb    r6, [r5, length]
    strb    r7, [out, length]
.Lcount_duplexed:
    subs    length, #1
    bcs     .Lduplex_byte
.endm

    .section .text.ascon_aead, "ax", %progbits
    .balign 2

    duplex_entry_points
    initialize
    ldr     in, [sp, #AD]
    ldr     length, [sp, #AD_LENGTH]
    movs    step, #ABSORBING
    cmp     length, #0
    bne     .Lstart_input
    b       .Lmessage
.Lad_done:
    permute ASCON_ROUNDS_B
.Lmessage:
    separate_domain
    add     r3, sp, #OUTPUT
    ldm     r3!, {out, in, length}
    ldr     step, [sp, #DECRYPTING]
    adds    out, length
.Lstart_input:
    adds    in, length
    add     r4, sp, #CURSORS
    stm     r4!, {out, in, length, step}
    b       .Lblock

.Lwords:
    duplex_words
.Lblock_done:
    permute ASCON_ROUNDS_B
    add     r3, sp, #CURSORS
    ldm     r3, {out, in, length, step}
.Lblock:
    mov     r5, sp
    subs    in, in, length
    subs    out, out, length
    cmp     step, #ABSORBING
    bne     .Lplaced
    mov     out, sp
.Lplaced:
    subs    length, #ASCON_RATE
    str     length, [sp, #LENGTH]
    bcc     .Llast_block
    movs    r4, out
    orrs    r4, in
    lsls    r4, #30
    beq     .Lwords
    movs    length, #ASCON_RATE
    b       .Lcount_duplexed
.Llast_block:
    adds    length, #ASCON_RATE
    ldrb    r6, [r5, length]
    movs    r7, #PAD_BYTE
    eors    r6, r7
    strb    r6, [r5, length]
    duplex_bytes
    ldr     length, [sp, #LENGTH]
    cmp     length, #0
    bge     .Lblock_done
    cmp     step, #ABSORBING
    beq     .Lad_done

    add_key_at ASCON_RATE
    permute_and_add_key
    duplex_exit

/* Adds the key to the bytes at r0. */
    .thumb_func
add_key:
    add     r1, sp, #KEY_COPY
    movs    r2, #(CRYPTO_KEYBYTES - 4)
.Ladd_word:
    ldr     r3, [r0, r2]
    ldr     r4, [r1, r2]
    eors    r3, r4
    str     r3, [r0, r2]
    subs    r2, #4
    bcs     .Ladd_word
    bx      lr

    permutation
#include "bare_permutation.inc"
