/* toy_mix: a0 the word, a1 and a2 its shifts. */
    .text
    .globl  toy_mix
    .type   toy_mix, %function
toy_mix:
    slli    a1, a0, 7
    srli    a2, a0, 9
    xor     a0, a0, a1
    xor     a0, a0, a2
    ret
    .size   toy_mix, . - toy_mix
