/* Generated from src/ascon/neon/aead_entry.inc. Do not edit. */
/* The entry points and the exits that the AEADs share. */

/* Both directions fall into one body. Encryption reports its length at once, and leaves
 * length_pointer 1, which is no aligned address, to tell them apart. */
.macro aead_entry_points
function crypto_aead_decrypt
    enter_frame
    take_decrypt_arguments
    mov     count, #0
    store_length count
    subs    message_length, message_length, #CRYPTO_ABYTES
    bhs     .Lstart
    b       .Lrefuse
end_function crypto_aead_decrypt

function crypto_aead_encrypt
    enter_frame
    take_encrypt_arguments
    add     count, message_length, #CRYPTO_ABYTES
    store_length count
    mov     length_pointer, #1
.Lstart:
    prepare_constants
.endm

.macro branch_if_decrypting target
    cmp     length_pointer, #1
    bne     \target
.endm

/* The exits: .Lsucceed, and .Lrefuse which this falls into. */
.macro aead_exits
.Lrefuse:
    mov     result, #-1
    b       .Lreturn
.Lsucceed:
    mov     result, #0
.Lreturn:
    erase_scratch
    leave_frame
end_function crypto_aead_encrypt
.endm
