/* Generated from src/ascon/amd64/cpu.inc. Do not edit. */
/* x86-64 with the System V convention: the frame, branches, loops and single bytes.
 *
 *   rsi IN    rdi OUT    rdx COUNT    rcx INDEX    rax BYTES
 *
 * From rsp up: the locals, the six arguments that came in registers, the six saved registers, the
 * return address, and the other arguments. */

#if !defined(__x86_64__) || !defined(__LP64__) || !defined(__ELF__)
#error "this code needs x86-64 with 64-bit pointers, and ELF objects"
#endif

#define IN %rsi
#define OUT %rdi
#define COUNT %rdx
#define INDEX %rcx
#define BYTES %rax

#define FRAME_BYTES LOCAL(LOCAL_SLOTS + 6) /* which leaves rsp a multiple of 16 */
#define ARGUMENT(i) (LOCAL(LOCAL_SLOTS + i) + 56 * ((i + 2) >> 3))

.macro enter_frame
#if defined(__CET__) && (__CET__ & 1)
    endbr64
#endif
    .irp saved, %rbx, %rbp, %r12, %r13, %r14, %r15, %r9, %r8, %rcx, %rdx, %rsi, %rdi
    push    \saved
    .endr
    sub     $(LOCAL(LOCAL_SLOTS)), %rsp
.endm

.macro leave_with result
    add     $(FRAME_BYTES), %rsp
    .irp saved, %r15, %r14, %r13, %r12, %rbp, %rbx
    pop     \saved
    .endr
    mov     $(\result), %eax
    ret
.endm

.macro recall register, slot
    mov     \slot(%rsp), \register
.endm

.macro recall_unsigned register, slot
    mov     \slot(%rsp), %eax
    mov     %rax, \register
.endm

.macro remember slot, register
    mov     \register, \slot(%rsp)
.endm

.macro slot_address register, slot
    lea     \slot(%rsp), \register
.endm

.macro store_word pointer, register
    mov     \register, (\pointer)
.endm

.macro assign register, value
    mov     $(\value), \register
.endm

.macro increase register, value
    add     $(\value), \register
.endm

.macro increase_by_slot register, slot
    add     \slot(%rsp), \register
.endm

/* To -1 or 0. */
.macro is_nonzero register
    neg     \register
    sbb     \register, \register
.endm

.macro declassify slot
    lea     \slot(%rsp), %rdi
    mov     $8, %esi
    call    crypto_declassify@PLT
.endm

.macro call_routine name
    call    \name
.endm

.macro jump label
    jmp     \label
.endm

.macro jump_if_zero register, label
    test    \register, \register
    jz      \label
.endm

.macro jump_if_below register, value, label
    cmp     $(\value), \register
    jb      \label
.endm

.macro jump_unless_int slot, value, label
    cmpl    $(\value), \slot(%rsp)
    jne     \label
.endm

.macro count_down label
    dec     INDEX
    jnz     \label
.endm

/* IN and OUT move past the blocks at once, and INDEX runs up to 0: one addition a block. */
.macro begin_blocks bytes, again, done
    mov     COUNT, INDEX
    and     $(\bytes - 1), COUNT
    sub     COUNT, INDEX
    jz      \done
    add     INDEX, IN
    add     INDEX, OUT
    neg     INDEX
\again:
.endm

.macro end_blocks bytes, again, done
    add     $(\bytes), INDEX
    jnz     \again
\done:
.endm

/* BYTES = the COUNT bytes at `pointer`, and then the byte `after`. */
.macro load_bytes pointer, after
    mov     $(\after), %eax
    mov     COUNT, INDEX
    jump_if_zero INDEX, .Lloaded\@
.Lbyte\@:
    shl     $8, BYTES
    mov     -1(\pointer, INDEX), %al
    count_down .Lbyte\@
.Lloaded\@:
.endm

/* The COUNT bytes at OUT = BYTES, and then zeros. */
.macro store_bytes
    xor     %ecx, %ecx
    jump_if_zero COUNT, .Lstored\@
.Lbyte\@:
    mov     %al, (OUT, INDEX)
    shr     $8, BYTES
    inc     INDEX
    cmp     COUNT, INDEX
    jne     .Lbyte\@
.Lstored\@:
.endm
