/* The way into and out of the small AEAD. It replaces SUPERCOP's. */

#define decrypting s5 /* all ones, or 0 */

#define OUTPUT STATE_BYTES
#define MESSAGE (OUTPUT + 4)
#define AD (OUTPUT + 12)
#define NONCE (OUTPUT + 20)
#define KEY (.Lframe_bytes - 4) /* the frame has a word to spare above the saved registers */
#define TAG .Lframe_bytes       /* where `decrypting` came; a function owns its arguments */

.macro aead_entry_points
/* (a0 out, a1 in, a2 length, a3 ad, a4 ad_length, a5 nonce, a6 key, a7 tag, stack decrypting) */
function crypto_duplex
    enter_frame
    lw      decrypting, TAG(sp)
    for_words sw, OUTPUT, a0, a1, a2, a3, a4, a5
    for_words sw, KEY, a6, a7
    mv      out, sp
.endm

.macro remember_tag_place
.endm

.macro aim_at_tag
    lw      out, TAG(sp)
.endm

.macro duplex_exit unused
    erase_secrets
    leave_frame
end_function crypto_duplex
.endm
