/* The vector instructions of amd64_avx512 in terms of older ones, for CPUs and emulators that lack
 * them. It works in rbx, rbp and r12-r15, which that code saves and does not use. Tables and
 * rotations come without their $. */

#define __AVX512VL__ 1

.macro vmovq operands:vararg
    movq    \operands
.endm

.macro vmovdqa from, to
    movdqa  \from, \to
.endm

.macro in_two_operands instruction, second, first, to
    movdqa  \first, \to
    \instruction \second, \to
.endm

.macro vpxor operands:vararg
    in_two_operands pxor, \operands
.endm

.macro vpor operands:vararg
    in_two_operands por, \operands
.endm

.macro vpsllq operands:vararg
    in_two_operands psllq, \operands
.endm

.macro vpsrlq operands:vararg
    in_two_operands psrlq, \operands
.endm

.macro vpshufb operands:vararg
    in_two_operands pshufb, \operands
.endm

.macro vprorq bits, from, to
    movq    \from, %rbx
    ror     $\bits, %rbx
    movq    %rbx, \to
.endm

.macro and_literal register, is_set
    mov     \register, %r12
    .if !\is_set
    not     %r12
    .endif
    and     %r12, %rbp
.endm

/* The destination's bit is the highest of the three that index the table. */
.macro vpternlogq table, low, middle, high
    movq    \high, %r13
    movq    \middle, %r14
    movq    \low, %r15
    xor     %ebx, %ebx
    .irp row, 0, 1, 2, 3, 4, 5, 6, 7
    .if (\table >> \row) & 1
    or      $-1, %rbp
    and_literal %r13, (\row & 4)
    and_literal %r14, (\row & 2)
    and_literal %r15, (\row & 1)
    or      %rbp, %rbx
    .endif
    .endr
    movq    %rbx, \high
.endm
