/* Generated from src/ascon/rv32e/aead_entry.inc. Do not edit. */
/* The way into an AEAD under ilp32e. It fills the words of aead_frame.inc. */

/* Arguments that both functions take on the stack. */
#define NONCE (FRAME_BYTES + 12)
#define KEY (FRAME_BYTES + 16)

.macro aead_entry_points
/* (a0 m, a1 &mlen, a2 nsec, a3 c, a4:a5 clen, stack ad, adlen, npub and k) */
function crypto_aead_decrypt
    mv      a2, a3
    addi    a3, a4, -CRYPTO_ABYTES
    sw      zero, 0(a1)
    sw      zero, 4(a1)
    bltu    a3, a4, .Lhas_tag
    li      a0, -1
    ret
.Lhas_tag:
    for_words lw, 0, a5, a4
    add     t0, a2, a3
    li      t1, -1
    j       .Lstart
end_function crypto_aead_decrypt

/* (a0 c, a1 &clen, a2 m, a3:a4 mlen, a5 ad, stack adlen, nsec, npub and k) */
function crypto_aead_encrypt
    addi    a4, a3, CRYPTO_ABYTES
    sw      a4, 0(a1)
    sw      zero, 4(a1)
    lw      a4, 0(sp)
    add     t0, a0, a3
    li      t1, 0
.Lstart:
    addi    sp, sp, -FRAME_BYTES
    for_words sw, OUTPUT, a0, a2, a3, a5, a4, t0, t1, a1
    for_saved_registers sw, LOCAL_BYTES
.endm

.macro report_length
    lw      tmp0, LENGTH_POINTER(sp)
    sw      length, 0(tmp0)
.endm
