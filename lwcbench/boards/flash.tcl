# Writes an image and starts it. A target's configuration may define board_prepare, which leaves
# the core halted and ready to flash, and board_restart.
# An error that starts with "refused:" is one that another try cannot mend.

proc lwcbench_hook {name default} {
    if {[llength [info procs $name]]} { $name } else { eval $default }
}

proc lwcbench_flash {image address idcodes} {
    # OpenOCD only logs a wrong IDCODE and carries on.
    catch {jtag arp_init}
    set target [target current]
    set found [format 0x%08x [jtag cget [$target cget -chain-position] -idcode]]
    if {$found eq "0x00000000" || $found eq "0xffffffff"} {
        error "no chip answers on JTAG. Check the power and the jumpers"
    }
    if {$found ni $idcodes} {
        error "refused: the chip's IDCODE is $found, not [join $idcodes { or }]. Nothing was written"
    }
    if {![$target was_examined]} { catch {$target arp_examine} }

    lwcbench_hook board_prepare halt
    flash write_image erase $image $address bin
    verify_image $image $address bin
    lwcbench_hook board_restart {reset run}
    echo "lwcbench: flashed"
}
