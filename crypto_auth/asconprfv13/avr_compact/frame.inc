/* Generated from src/ascon/avr/frame.inc. Do not edit. */
/* What the AVR modes are written on. The state is the 40 bytes of the specification, in memory.
 *
 *   Z  the state      X  in      Y  out      r25:r24  length      r23  step
 *   r22  a count      r21:r20  the state, while Z moves      r0, r18, r19  scratch      r1  zero
 *
 * A permutation keeps the first line, and clobbers all else.
 */

#if !defined(__AVR_HAVE_MOVW__) || !defined(__AVR_HAVE_SPH__) || defined(__AVR_TINY__)
#error "this code needs an AVR with 32 registers, movw and a stack pointer of 16 bits"
#endif

#include "api.h"
#include "params.h"
#include "symbols.inc"
#include "rounds_place.inc"
#include "lane_constants.inc"
#include "rounds.inc"

#define length r24
#define length_high r25
#define step r23
#define count r22
#define state r20

/* The bits of a step. */
#define OUTPUTS 0  /* out = rate ^ in */
#define REPLACES 1 /* rate = in, and not rate ^ in */
#define ABSORB 0
#define ENCRYPT (1 << OUTPUTS)
#define OVERWRITE (1 << REPLACES)
#define DECRYPT (ENCRYPT | OVERWRITE)

#define STATE_BYTES 40
#define SAVED_BYTES 18
#ifdef __AVR_3_BYTE_PC__
#define RETURN_BYTES 3
#else
#define RETURN_BYTES 2
#endif
#define SPL 0x3d
#define SPH 0x3e
#define RAMPZ 0x3b

/* The first bit of a byte pads, and the last bit of the state separates domains. */
#define PAD_BYTE (ASCON_BIG_ENDIAN * 0x7f + 0x01)
#define DOMAIN_BYTE (0x81 - PAD_BYTE)

/* Linked subroutines may be out of a relative call's reach. */
.macro far instruction, target
#if ROUNDS_ARE_LINKED && defined(__AVR_HAVE_JMP_CALL__)
    \instruction \target
#else
    r\instruction \target
#endif
.endm

.macro permute rounds
    ldi     r22, FIRST_CONSTANT(\rounds)
    far     call, ascon_rounds
.endm

/* r22 = the first constant, for a count of rounds in a register. */
.macro first_constant_for rounds
    mov     r22, \rounds
    swap    r22
    sub     r22, \rounds
    subi    r22, -FIRST_CONSTANT(0)
.endm

.macro save_registers
    .irp number, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
    push    \number
    .endr
.endm

/* A pair of registers = the lowest address in use on the stack, plus up to 62. */
.macro point_to_stack pair, offset=0
    in      \pair, SPL
    in      \pair + 1, SPH
    adiw    \pair, \offset + 1
.endm

.macro push_zeros bytes
    ldi     count, \bytes
.Lpush_zero\@:
    push    r1
    dec     count
    brne    .Lpush_zero\@
.endm

/* Applies a macro to .Lvalue, for each byte of a lane from its highest address down. */
.macro for_bytes_downwards step_macro, literal
    halves_of \literal
    .irp place, 7, 6, 5, 4, 3, 2, 1, 0
    .set .Lbyte, OFFSET(0, \place)
    .if .Lbyte < 4
    .set .Lvalue, (.Llow >> (8 * .Lbyte)) & 0xff
    .else
    .set .Lvalue, (.Lhigh >> (8 * (.Lbyte - 4))) & 0xff
    .endif
    \step_macro \place
    .endr
.endm

/* Loads a pair of registers from the frame. */
.macro fetch pair, offset
    ldd     \pair, Z + \offset
    ldd     \pair + 1, Z + \offset + 1
.endm

.macro xor_byte offset, value
    ldd     r0, Z + \offset
    ldi     r18, \value
    eor     r0, r18
    std     Z + \offset, r0
.endm

.macro separate_domain
    xor_byte (STATE_BYTES-1), DOMAIN_BYTE
.endm

/* Runs the step on `bytes` bytes from X and the state from `offset`. */
.macro mix_at offset, bytes
    .if \offset
    adiw    r30, \offset
    .endif
    ldi     count, \bytes
    far     call, ascon_mix
    sbiw    r30, \offset + \bytes
.endm

/* Runs the step on the input, block by block, and pads. It leaves the last permutation to its caller.
 * `mix` is as ascon_mix. */
.macro duplex mix, rounds
    rjmp    .Lnext_block\@
.Lwhole_block\@:
    \mix
    sbiw    r30, ASCON_RATE
    permute \rounds
.Lnext_block\@:
    ldi     count, ASCON_RATE
    sbiw    length, ASCON_RATE
    brcc    .Lwhole_block\@
    add     count, length
    movw    state, r30
    \mix
    xor_byte 0, PAD_BYTE
    movw    r30, state
.endm

.macro call_mix
    far     call, ascon_mix
.endm

/* Writes `length` bytes of the rate to Y, XORed with those at X if `masking` is 1. Each block after
 * the first takes a permutation. Z ends anywhere in the rate. */
.macro squeeze rounds, masking
    ldi     count, ASCON_RATE + 1
    rjmp    .Lcount_output
.Lsqueeze_byte:
    dec     count
    brne    .Lin_the_rate
    sbiw    r30, ASCON_RATE
    permute \rounds
    ldi     count, ASCON_RATE
.Lin_the_rate:
    ld      r0, Z+
    .if \masking
    ld      r18, X+
    eor     r0, r18
    .endif
    st      Y+, r0
.Lcount_output:
    sbiw    length, 1
    brcc    .Lsqueeze_byte
.endm

/* Returns r25:r24, from a frame of so many bytes above the saved registers. */
.macro wipe_and_return bytes
    ldi     count, \bytes
    far     jmp, ascon_wipe_and_return
.endm

.macro mix_subroutine
/* Runs the step on `count` bytes at X and at Z, and moves both past them. */
.Lmix_byte:
    ld      r0, X+
    ld      r18, Z
    eor     r18, r0
    sbrc    step, OUTPUTS
    st      Y+, r18
    sbrc    step, REPLACES
    mov     r18, r0
    st      Z+, r18
    rounds_entry ascon_mix
    subi    count, 1
    brcc    .Lmix_byte
    ret
.endm

.macro exit_subroutine
    rounds_entry ascon_wipe_and_return
.Lwipe_byte:
    pop     r0
    push    r1
    pop     r0
    dec     count
    brne    .Lwipe_byte
    movw    r18, r0
    movw    r20, r0
    clr     r23
    clt
    .irp number, 29, 28, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2
    pop     \number
    .endr
    ret
.endm

.macro common_subroutines
    mix_subroutine
    exit_subroutine
    rounds_subroutine
.endm

.macro permutation
    place_rounds common_subroutines
.endm
