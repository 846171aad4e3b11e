/* Generated from src/ascon/neon/armv7.inc. Do not edit. */
/* ARMv7-A, as ARM or as Thumb: whichever the compiler's flags select. */

    .syntax unified
    .arch   armv7-a
    .fpu    neon
#ifdef __thumb__
    .thumb
#else
    .arm
#endif

#define out r0
#define in r1
#define length r2
#define count r3
#define cursor ip
#define result r0

#define output r4
#define length_pointer r5
#define message r6
#define message_length r7
#define ad r8
#define ad_length r9
#define nonce r10
#define key r11

#define STACK_ARGUMENTS (40 + 64)

.macro enter_frame
    push    {r3-r11, lr}
    vpush   {d8-d15}
.endm

.macro leave_frame
    vpop    {d8-d15}
    pop     {r3-r11, pc}
.endm

.macro return
    bx      lr
.endm

/* A 64-bit length takes an even pair of registers or stack slots, and its high word is 0. */
.macro stack_argument register, offset
    ldr     \register, [sp, #STACK_ARGUMENTS + \offset]
.endm

.macro take_aead_arguments input, nonce_offset
    mov     output, r0
    mov     length_pointer, r1
    mov     message, \input
    stack_argument message_length, 0
    stack_argument ad, 8
    stack_argument ad_length, 16
    stack_argument nonce, \nonce_offset
    stack_argument key, (\nonce_offset+4)
.endm

.macro take_encrypt_arguments
    take_aead_arguments r2, 28
.endm

.macro take_decrypt_arguments
    take_aead_arguments r3, 24
.endm

/* The hashes keep their output length in `key`, and a customization string in `ad`. */
.macro take_hash_arguments
    mov     output, r0
    mov     message, r1
    mov     message_length, r2
.endm

.macro take_xof_arguments
    mov     output, r0
    mov     key, r2
    stack_argument message, 0
    stack_argument message_length, 8
.endm

.macro take_cxof_arguments
    take_xof_arguments
    stack_argument ad, 16
    stack_argument ad_length, 24
.endm

/* `hi` then says that it is too long. Clobbers `cursor`. */
.macro compare_customization_length
    stack_argument cursor, 28
    cmp     cursor, #0
    it      eq
    cmpeq   ad_length, #ASCON_MAX_CUSTOMIZATION_BYTES
.endm

/* The state goes to `nonce`, the step to `ad`, and the rounds to `key`. */
.macro take_blocks_arguments
    mov     nonce, r3
    stack_argument ad, 0
    stack_argument key, 4
.endm

.macro take_permute_arguments
    mov     key, r1
.endm

/* *length_pointer = value. Clobbers `cursor`. */
.macro store_length value
    str     \value, [length_pointer]
    mov     cursor, #0
    str     cursor, [length_pointer, #4]
.endm

.macro lane_xor d, n, m
    veor    d\d, d\n, d\m
.endm
.macro lane_and d, n, m
    vand    d\d, d\n, d\m
.endm
.macro lane_or d, n, m
    vorr    d\d, d\n, d\m
.endm
.macro lane_add d, n, m
    vadd.i64 d\d, d\n, d\m
.endm
.macro lane_not d, n
    vmvn    d\d, d\n
.endm
.macro lane_fill d, byte
    vmov.i8 d\d, #\byte
.endm
.macro lane_shift_left d, n, amount
    vshl.i64 d\d, d\n, #\amount
.endm
.macro lane_shift_right d, n, amount
    vshr.u64 d\d, d\n, #\amount
.endm
.macro lane_insert_left d, n, amount
    vsli.64 d\d, d\n, #\amount
.endm
.macro lane_reverse d, n
    vrev64.8 d\d, d\n
.endm

.macro pair_xor d, d0, d1, n, n0, n1, m, m0, m1
    veor    q\d, q\n, q\m
.endm
.macro pair_and_not d, d0, d1, n, n0, n1, m, m0, m1
    vbic    q\d, q\n, q\m
.endm
.macro pair_reverse d, d0, d1
    vrev64.8 q\d, q\d
.endm

/* Clobbers `count` and `cursor`. */
.macro lane_set d, value
    movw    count, #(\value) & 0xffff
    movt    count, #((\value) >> 16) & 0xffff
    movw    cursor, #((\value) >> 32) & 0xffff
    movt    cursor, #((\value) >> 48) & 0xffff
    vmov    d\d, count, cursor
.endm

.macro lane_from_register d, register
    mov     cursor, #0
    vmov    d\d, \register, cursor
.endm

/* Sets the Z flag if the lane is 0. Clobbers `count` and `cursor`. */
.macro lane_test n
    vmov    count, cursor, d\n
    orrs    count, count, cursor
    mov     count, #0
    mov     cursor, count
.endm

/* With byte elements, these take any alignment. All but load_low_byte advance the pointer. */
.macro load_bytes d, pointer
    vld1.8  {d\d}, [\pointer]!
.endm
.macro load_pair_bytes d, d0, d1, pointer
    vld1.8  {d\d0, d\d1}, [\pointer]!
.endm
.macro store_bytes n, pointer
    vst1.8  {d\n}, [\pointer]!
.endm
.macro load_low_byte d, pointer
    vld1.8  {d\d[0]}, [\pointer]
.endm
.macro store_low_byte n, pointer
    vst1.8  {d\n[0]}, [\pointer]!
.endm
