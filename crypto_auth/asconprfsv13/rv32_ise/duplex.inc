/* Generated from src/ascon/rv32/duplex.inc. Do not edit. */
/* Encrypting and decrypting a lane of the rate. `decrypting` is all ones, or 0. */

.macro encrypt_lane a, b, offset, access
    absorb_lane \a, \b, \offset, \access
    store_lane \a, \b, \offset, \access
.endm

.macro decrypt_lane a, b, offset, access
#if LANES_ARE_BYTES
    load_lane \offset, \access
    xor_lane \a, \b, DATA
    store_lane \a, \b, \offset, \access
    copy_lane \a, \b, DATA
#else
    /* The ciphertext replaces the lane, so it is loaded straight into it. */
    lane_to_bytes DATA, \a, \b
    load_word \a, (\offset+OFFSET_A), \access
    load_word \b, (\offset+OFFSET_B), \access
    xor_lane DATA, \a, \b
    store_byte_form DATA, \offset, \access
    lane_from_bytes \a, \b
#endif
.endm

/* The slower paths serve both directions: the output is input ^ keystream, and the new state
 * is the output when encrypting and output ^ keystream when decrypting. */
.macro duplex word, input
    xor     \input, \input, \word
    and     \word, \word, decrypting
    xor     \word, \word, \input
.endm

.macro duplex_lane a, b, offset, access
    load_lane \offset, \access
    duplex  \a, data_a
    duplex  \b, data_b
    store_lane DATA, \offset, \access
.endm
