/* Generated from src/ascon/lanes64/library/duplex_entry.inc. Do not edit. */
/* The way into and out of the AEAD. It replaces SUPERCOP's. */

#define OUTPUT ARGUMENT(0)
#define INPUT ARGUMENT(1)
#define LENGTH ARGUMENT(2)
#define AD ARGUMENT(3)
#define AD_LENGTH ARGUMENT(4)
#define NONCE ARGUMENT(5)
#define KEY ARGUMENT(6)
#define TAG ARGUMENT(7)
#define DECRYPTING ARGUMENT(8)

.macro duplex_entry_points
function crypto_duplex
    enter_frame
.endm

.macro duplex_exit
    recall  OUT, TAG
    store_lane X3, OUT, 0
    store_lane X4, OUT, 8
    finish  0
end_function crypto_duplex
.endm
