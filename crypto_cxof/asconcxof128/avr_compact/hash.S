/* Generated from src/ascon/avr/hash.S. Do not edit. */
/* Ascon hashing for AVR. The frame is the state, and then the output's length.
 *
 *   Z  the state      X  in      Y  out      r25:r24  length      r22  a count
 */

#include "frame.inc"

#define OUT_LENGTH STATE_BYTES
#define FRAME_BYTES (STATE_BYTES + 2)

.macro table_byte place
    .byte   .Lvalue
.endm

/* X = p^a(IV || 0*), which is a constant. The return address of a call over the table says where
 * that is, in words, on a chip of any size. */
.macro push_first_state
    rcall   .Lafter_table
    .irp lane, ASCON_START_4, ASCON_START_3, ASCON_START_2, ASCON_START_1, ASCON_START_0
    for_bytes_downwards table_byte, \lane
    .endr
.Lafter_table:
#ifdef __AVR_3_BYTE_PC__
    pop     r18
#elif defined(__AVR_HAVE_ELPMX__)
    clr     r18
#endif
    pop     r31
    pop     r30
    lsl     r30
    rol     r31
#ifdef __AVR_HAVE_ELPMX__
    rol     r18
    out     RAMPZ, r18
#define READ_FLASH elpm
#else
#define READ_FLASH lpm
#endif
    ldi     count, STATE_BYTES
.Lpush_byte:
    READ_FLASH r0, Z+
    push    r0
    dec     count
    brne    .Lpush_byte
#ifdef __AVR_HAVE_RAMPD__ /* there, RAMPZ extends the addresses of data too */
    out     RAMPZ, r1
#endif
.endm

/* With the output's length in r19:r18. */
.macro start_sponge
    push    r19
    push    r18
    push_first_state
    point_to_stack 30
.endm

.macro absorb_bytes
    rcall   absorb_count
.endm

    .section .text.ascon_hash, "ax", %progbits

#if ASCON_CUSTOMIZED

#define STACKED_LENGTH (FRAME_BYTES + SAVED_BYTES + RETURN_BYTES)
#define STACKED_STRING 8 /* from STACKED_LENGTH */
#define STACKED_STRING_LENGTH 10

/* (r24 out, r16-r23 outlen, r14 in, stack inlen, cs and cslen) */
function crypto_cxof
    point_to_stack 30, (RETURN_BYTES+STACKED_STRING_LENGTH)
    fetch   26, 0
    subi    r26, lo8(ASCON_MAX_CUSTOMIZATION_BYTES + 1)
    sbci    r27, hi8(ASCON_MAX_CUSTOMIZATION_BYTES + 1)
    .irp byte, 2, 3, 4, 5, 6, 7
    ldd     r0, Z + \byte
    sbc     r0, r1
    .endr
    brcs    .Lcustomize
    ldi     r24, -1
    ldi     r25, -1
    ret
.Lcustomize:
    save_registers
    movw    r28, r24
    movw    r18, r16
    start_sponge
    push    r15
    push    r14

    /* The string's length in bits is a block of its own. */
    movw    r26, r30
    adiw    r26, STACKED_LENGTH
    ld      r0, X+
    push    r0
    ld      r0, X
    push    r0
    adiw    r26, STACKED_STRING - 1
    ld      r18, X+
    ld      r19, X+
    ld      length, X+
    ld      length_high, X
    movw    r26, r18
    movw    r18, length
    .rept 3
    lsl     r18
    rol     r19
    .endr
    fetch   20, 0
    eor     r18, r20
    eor     r19, r21
    std     Z + 0, r18
    std     Z + 1, r19
    permute ASCON_ROUNDS_A
    duplex  absorb_bytes, ASCON_ROUNDS_B
    permute ASCON_ROUNDS_A
    pop     length_high
    pop     length
    pop     r26
    pop     r27
#define crypto_function crypto_cxof

#else

#if ASCON_EXTENDABLE
/* (r24 out, r16-r23 outlen, r14 in, stack inlen) */
function crypto_xof
    save_registers
    movw    r22, r14
    movw    r18, r16
    point_to_stack 30, (SAVED_BYTES+RETURN_BYTES)
    fetch   14, 0
    rjmp    .Lhash
end_function crypto_xof
#endif

/* (r24 out, r22 in, r14-r21 inlen) */
function crypto_hash
    save_registers
    ldi     r18, CRYPTO_BYTES
    ldi     r19, 0
.Lhash:
    movw    r28, r24
    movw    r26, r22
    movw    length, r14
    start_sponge
#define crypto_function crypto_hash

#endif

    duplex  absorb_bytes, ASCON_ROUNDS_B
    permute ASCON_ROUNDS_A
    fetch   24, OUT_LENGTH
    squeeze ASCON_ROUNDS_B, 0
    adiw    length, 1                   /* from -1 */
    wipe_and_return FRAME_BYTES
end_function crypto_function

/* As ascon_mix, for absorbing alone. */
.Labsorb_byte:
    ld      r0, X+
    ld      r18, Z
    eor     r0, r18
    st      Z+, r0
absorb_count:
    subi    count, 1
    brcc    .Labsorb_byte
    ret

#if !ROUNDS_ARE_LINKED
    exit_subroutine
    rounds_subroutine
#endif
#include "bare_permutation.inc"
