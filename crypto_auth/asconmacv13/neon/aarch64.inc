/* Generated from src/ascon/neon/aarch64.inc. Do not edit. */
/* AArch64. A Q register does not overlap two D registers here, so a pair takes two instructions. */

#define out x0
#define in x1
#define length x2
#define count x3
#define cursor x4
#define result w0

#define output x8
#define length_pointer x9
#define message x10
#define message_length x11
#define ad x12
#define ad_length x13
#define nonce x14
#define key x15

#define FRAME_BYTES 80

.macro for_saved_lanes op
    \op     d8, d9, [sp, #16]
    \op     d10, d11, [sp, #32]
    \op     d12, d13, [sp, #48]
    \op     d14, d15, [sp, #64]
.endm

.macro enter_frame
#ifdef __ARM_FEATURE_PAC_DEFAULT
    hint    #(25 + (__ARM_FEATURE_PAC_DEFAULT & 2))     /* paciasp or pacibsp */
#endif
    stp     x29, x30, [sp, #-FRAME_BYTES]!
    mov     x29, sp
    for_saved_lanes stp
.endm

.macro leave_frame
    for_saved_lanes ldp
    ldp     x29, x30, [sp], #FRAME_BYTES
#ifdef __ARM_FEATURE_PAC_DEFAULT
    hint    #(29 + (__ARM_FEATURE_PAC_DEFAULT & 2))     /* autiasp or autibsp */
#endif
    ret
.endm

.macro return
    ret
.endm

.macro take_aead_arguments input, input_length, data, data_length
    mov     output, x0
    mov     length_pointer, x1
    mov     message, \input
    mov     message_length, \input_length
    mov     ad, \data
    mov     ad_length, \data_length
    mov     nonce, x7
    ldr     key, [sp, #FRAME_BYTES]
.endm

.macro take_encrypt_arguments
    take_aead_arguments x2, x3, x4, x5
.endm

.macro take_decrypt_arguments
    take_aead_arguments x3, x4, x5, x6
.endm

/* The hashes keep their output length in `key`, and a customization string in `ad`. */
.macro take_hash_arguments
    mov     output, x0
    mov     message, x1
    mov     message_length, x2
.endm

.macro take_xof_arguments
    mov     output, x0
    mov     key, x1
    mov     message, x2
    mov     message_length, x3
.endm

.macro take_cxof_arguments
    take_xof_arguments
    mov     ad, x4
    mov     ad_length, x5
.endm

/* `hi` then says that it is too long. */
.macro compare_customization_length
    cmp     ad_length, #ASCON_MAX_CUSTOMIZATION_BYTES
.endm

/* The state goes to `nonce`, the step to `ad`, and the rounds to `key`. */
.macro take_blocks_arguments
    mov     nonce, x3
    sxtw    ad, w4
    and     key, x5, #0xffffffff
.endm

.macro take_permute_arguments
    and     key, x1, #0xffffffff
    and     length, x2, #0xffffffff
.endm

.macro store_length value
    str     \value, [length_pointer]
.endm

.macro lane_xor d, n, m
    eor     v\d\().8b, v\n\().8b, v\m\().8b
.endm
.macro lane_and d, n, m
    and     v\d\().8b, v\n\().8b, v\m\().8b
.endm
.macro lane_or d, n, m
    orr     v\d\().8b, v\n\().8b, v\m\().8b
.endm
.macro lane_add d, n, m
    add     d\d, d\n, d\m
.endm
.macro lane_not d, n
    mvn     v\d\().8b, v\n\().8b
.endm
.macro lane_fill d, byte
    movi    v\d\().8b, #\byte
.endm
.macro lane_shift_left d, n, amount
    shl     d\d, d\n, #\amount
.endm
.macro lane_shift_right d, n, amount
    ushr    d\d, d\n, #\amount
.endm
.macro lane_insert_left d, n, amount
    sli     d\d, d\n, #\amount
.endm
.macro lane_reverse d, n
    rev64   v\d\().8b, v\n\().8b
.endm

.macro pair_xor d, d0, d1, n, n0, n1, m, m0, m1
    lane_xor \d0, \n0, \m0
    lane_xor \d1, \n1, \m1
.endm
.macro pair_and_not d, d0, d1, n, n0, n1, m, m0, m1
    bic     v\d0\().8b, v\n0\().8b, v\m0\().8b
    bic     v\d1\().8b, v\n1\().8b, v\m1\().8b
.endm
.macro pair_reverse d, d0, d1
    lane_reverse \d0, \d0
    lane_reverse \d1, \d1
.endm

/* Clobbers `cursor`. */
.macro lane_set d, value
    movz    cursor, #(\value) & 0xffff
    .irp shift, 16, 32, 48
    .if ((\value) >> \shift) & 0xffff
    movk    cursor, #((\value) >> \shift) & 0xffff, lsl #\shift
    .endif
    .endr
    fmov    d\d, cursor
.endm

.macro lane_from_register d, register
    fmov    d\d, \register
.endm

/* Sets the Z flag if the lane is 0. Clobbers `cursor`. */
.macro lane_test n
    fmov    cursor, d\n
    cmp     cursor, #0
    mov     cursor, #0
.endm

/* With byte elements, these take any alignment. All but load_low_byte advance the pointer. */
.macro load_bytes d, pointer
    ld1     {v\d\().8b}, [\pointer], #8
.endm
.macro load_pair_bytes d, d0, d1, pointer
    ld1     {v\d0\().8b, v\d1\().8b}, [\pointer], #16
.endm
.macro store_bytes n, pointer
    st1     {v\n\().8b}, [\pointer], #8
.endm
.macro load_low_byte d, pointer
    ld1     {v\d\().b}[0], [\pointer]
.endm
.macro store_low_byte n, pointer
    st1     {v\n\().b}[0], [\pointer], #1
.endm
