/* Generated from src/ascon/armv7m/kernel.inc. Do not edit. */
/* What the Thumb-2 modes are written on. The state fills the registers, so pointers and lengths
 * live in the frame, and sp stays put while a mode runs.
 *
 * A frame is LOCAL_BYTES, which are wiped on return, then the arguments that the mode pushed, and
 * then the saved registers. The mode's own locals start at MODE_LOCALS.
 */

#include "target.inc"
#include "api.h"
#include "params.h"
#include "symbols.inc"
#include "rounds_place.inc"
#include "lanes.inc"

/* Whether there is an ascon_rounds, whose count is in a register. */
#if ROUNDS_ARE_LINKED || defined(KERNEL_INTERFACE_H)
#define TAKES_ANY_ROUNDS 1
#else
#define TAKES_ANY_ROUNDS 0
#endif

#include "permutation.inc"
#include "interleave.inc"

#define BLOCK 0 /* up to 16 bytes, while they are worked on one by one */
#define IN 16   /* with LENGTH, what read_lane has left to read */
#define LENGTH 20
#define MODE_LOCALS 24
#define SAVED_BYTES 36
#define STACKED (LOCAL_BYTES + ARGUMENT_BYTES + SAVED_BYTES) /* the caller's arguments */

/* Within a lane: the first bit of its bytes, which pads, and the last, which separates domains. */
#if ASCON_BIG_ENDIAN
#define PAD_BYTE 0x80
#define FIRST_BIT 63
#define LAST_BIT 0
#else
#define PAD_BYTE 0x01
#define FIRST_BIT 0
#define LAST_BIT 63
#endif

.macro save_registers
    push    {r4-r11, lr}
.endm

/* Keeps r0. */
.macro wipe_and_return locals, arguments
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    mov     r12, r1
    mov     r4, sp
    .rept (\locals) / 12
    stmia   r4!, {r1-r3}
    .endr
    .if (\locals) % 12 == 8
    stmia   r4!, {r1, r2}
    .elseif (\locals) % 12 == 4
    stmia   r4!, {r1}
    .endif
    add     sp, #(\locals + \arguments)
    pop     {r4-r11, pc}
.endm

/* Returns from a subroutine that has parked lr. Under BTI, a load into pc needs a landing pad. */
.macro return_through slot
#ifdef __ARM_FEATURE_BTI_DEFAULT
    ldr     lr, [sp, #\slot]
    bx      lr
#else
    ldr     pc, [sp, #\slot]
#endif
.endm

/* Applies a macro to the offset and the words of each lane of the rate. */
.macro for_rate step
    \step   0, X0
#if ASCON_RATE >= 16
    \step   8, X1
#endif
#if ASCON_RATE == 32
    \step   16, X2
    \step   24, X3
#endif
.endm

/* Between a number and its eight bytes, of which `a` has the first four. */
.macro swap_byte_order a, b
#if ASCON_BIG_ENDIAN
    rev     tmp, \a
    rev     \a, \b
    mov     \b, tmp
#endif
.endm

/* DATA = a lane without its skew, as `merge` takes it. The lane may be DATA itself. */
.macro unskew a, b
    ror     data_a, \a, #(32 - SKEW)
    .ifnc \b, data_b
    mov     data_b, \b
    .endif
.endm

/* DATA = the bytes of a lane. */
.macro lane_to_bytes a, b
    unskew  \a, \b
    bl      ascon_merge
    swap_byte_order DATA
.endm

.macro data_from_bytes
    swap_byte_order DATA
    bl      ascon_separate
.endm

/* Writes a lane's bytes to the frame. */
.macro store_bytes offset, a, b
    lane_to_bytes \a, \b
    strd    DATA, [sp, #\offset]
.endm

/* Copies r1 bytes, which must not be 0. Clobbers r0. */
.macro copy_bytes to, from
.Lcopy_byte\@:
    subs    r1, r1, #1
    ldrb    r0, [\from, r1]
    strb    r0, [\to, r1]
    bne     .Lcopy_byte\@
.endm

/* Copies the tag from BLOCK to r2. Clobbers r0 to r6. */
.macro write_tag
    ldm     sp, {r3-r6}
    lsls    r0, r2, #30
    it      eq
    stmiaeq r2!, {r3-r6}
    beq     .Ltag_written\@
    movs    r1, #CRYPTO_ABYTES
    copy_bytes r2, sp
.Ltag_written\@:
.endm

/* Aims read_lane at the pointer in the frame at `pointer`, for a fixed length. */
.macro start_reading pointer, length
    ldr     r0, [sp, #\pointer]
    movs    r1, #\length
    strd    r0, r1, [sp, #IN]
.endm

/* Applies a lane operation to a lane and the next of the input. */
.macro read_into operation, a, b
    bl      read_lane
    \operation \a, \b, DATA
.endm

/* Absorbs r1 bytes from r0, and the padding. */
.macro absorb rounds, last_rounds
    strd    r0, r1, [sp, #IN]
#if ASCON_RATE == 16 /* whose two counts are equal */
.Labsorb_block\@:
    read_into xor_lane, X0
    bcc     .Labsorbed\@
    read_into xor_lane, X1
.Labsorbed\@:
    permute \rounds
    ldr     r0, [sp, #LENGTH]
    cmp     r0, #0
    bge     .Labsorb_block\@
#else
    b       .Labsorb_block\@
.Labsorbed\@:
    permute \rounds
.Labsorb_block\@:
    read_into xor_lane, X0
    bcs     .Labsorbed\@
    permute \last_rounds
#endif
.endm

.macro absorb_lane_before_lr offset, a, b
    ldrd    DATA, [lr, #(\offset - ASCON_RATE)]
    swap_byte_order DATA
    separate DATA
    xor_lane \a, \b, DATA
.endm

/* A faster start for `absorb`: it takes the whole blocks, if they are aligned. */
.macro absorb_blocks rounds
    lsls    tmp, r0, #30
    beq     .Lcount_block\@
    b       .Lno_block\@
    .balign 4
.Lnext_block\@:
    add     lr, r0, #ASCON_RATE
    str     lr, [sp, #IN]
    str     r1, [sp, #LENGTH]
    for_rate absorb_lane_before_lr
    permute \rounds
    ldrd    r0, r1, [sp, #IN]
.Lcount_block\@:
    subs    r1, r1, #ASCON_RATE
    bcs     .Lnext_block\@
    adds    r1, r1, #ASCON_RATE
.Lno_block\@:
.endm

/* DATA = the next lane from IN. The last one is padded, and only it clears the carry.
 * ascon_separate must follow, or a branch to it. */
.macro reading_subroutine
.Lgather_whole:
    movs    r1, #0                      /* the padding then lands beyond the lane */
.Lgather:
    movs    r0, #0
    strd    r0, r0, [sp, #BLOCK]
    movs    r0, #PAD_BYTE
    adds    r1, r1, #8
    strb    r0, [sp, r1]
    beq     .Lgathered
    copy_bytes sp, tmp
.Lgathered:
    mov     tmp, sp
    ldr     r0, [sp, #LENGTH]
    mvns    r0, r0
    lsls    r0, r0, #1                  /* the carry is clear if LENGTH has gone below 0 */
    b       .Lread_words

    .thumb_func
#if ASCON_BIG_ENDIAN
read_lane:
#else
    rounds_entry read_lane
#endif
    ldrd    tmp, r1, [sp, #IN]
    add     r0, tmp, #8
    subs    r1, r1, #8
    str     r0, [sp, #IN]
    str     r1, [sp, #LENGTH]
    bcc     .Lgather
    tst     tmp, #3
    bne     .Lgather_whole
.Lread_words:
    ldrd    DATA, [tmp]
    swap_byte_order DATA
.endm

/* Linked subroutines are little-endian, so a big-endian mode has its own read_lane. */
#define SHARES_READ_LANE (ROUNDS_ARE_LINKED && !ASCON_BIG_ENDIAN)

.macro common_subroutines
    .balign 2
#if SHARES_READ_LANE
    reading_subroutine
#endif
    interleaving_subroutines
    rounds_subroutine
.endm

/* Unless they are linked, the subroutines start right here, with ascon_separate. */
.macro permutation
    place_rounds common_subroutines
#if !SHARES_READ_LANE
    reading_subroutine
    b       ascon_separate
#endif
.endm

#include "bare_permutation.inc"
