/* In both directions the tag goes to the library, which compares it. */

.macro aead_exit
    lw      out, TAG_BUFFER(sp)
    link    mix_last_lanes
    link    erase_state
    restore_and_return
end_function crypto_duplex
.endm
