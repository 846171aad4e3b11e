# What the driver asks of OpenOCD when the debugger is a board's only link.
# An error that starts with "refused:" is one that another try cannot mend.

proc lwcbench_mute {event} {
    foreach target [target names] {
        if {![info exists ::lwcbench_handlers($target,$event)]} {
            set ::lwcbench_handlers($target,$event) [$target cget -event $event]
        }
        $target configure -event $event {}
    }
}

proc lwcbench_unmute {} {
    foreach key [array names ::lwcbench_handlers] {
        lassign [split $key ,] target event
        $target configure -event $event $::lwcbench_handlers($key)
    }
    unset -nocomplain ::lwcbench_handlers
}

# A target file's handlers write to the chip, so they wait until the chip has been identified.
proc lwcbench_attach {} {
    lwcbench_mute examine-end
    lwcbench_mute halted
    if {[command mode] eq "config"} {
        init
    } elseif {[using_jtag]} {
        catch {jtag arp_init}
    }
    poll off
    if {[llength [info procs board_prepare]]} { board_prepare }
}

proc lwcbench_idcode {} {
    if {![using_jtag]} { error "refused: without JTAG there is no IDCODE, so `identity` needs an address" }
    jtag cget [[target current] cget -chain-position] -idcode
}

# Some RISC-V cores give access to memory only while they are halted.
proc lwcbench_peek {address} {
    set target [target current]
    if {![$target was_examined]} { $target arp_examine }
    if {![catch {read_memory $address 32 1} word]} { return $word }
    halt
    if {[catch {read_memory $address 32 1} word]} { set word unreadable }
    resume
    return $word
}

proc lwcbench_reset {} {
    lwcbench_unmute
    if {[catch {reset halt}]} { error "the core does not halt after a reset" }
    poll off
    # Espressif's handler stops the watchdogs anew at each halt, but not at this one. Once is enough.
    [target current] invoke-event halted
    lwcbench_mute halted
    # With semihosting, measured code could write this computer's files and run its commands.
    if {[catch {arm semihosting disable}]} { error "refused: OpenOCD cannot turn semihosting off" }
}

# Option bytes, fuses and OTP are in other banks than the first.
proc lwcbench_write_flash {image address} {
    flash probe 0
    set bank [lindex [flash list] 0]
    set offset [expr {$address - [dict get $bank base]}]
    if {$offset < 0 || $offset + [file size $image] > [dict get $bank size]} {
        error "refused: the image is not inside the chip's first bank of flash. Nothing was written"
    }
    flash write_image erase $image $address bin
    verify_image $image $address bin
}

# The output buffer of hal/debugger/link.c, or nothing if the core is still running. Until it
# stops, only its state is read.
proc lwcbench_collect {output most_bytes milliseconds} {
    set target [target current]
    set start [ms]
    while 1 {
        $target arp_poll
        if {[$target curstate] eq "halted"} break
        set waited [expr {[ms] - $start}]
        if {$waited >= $milliseconds} return
        sleep [expr {1 + $waited / 8}]
    }
    # The two words of the header, and what else fits one USB packet.
    set words [read_memory $output 32 14]
    set length [expr {[lindex $words 1] & 0x7FFFFFFF}]
    set rest [expr {2 + ($length + 3) / 4 - 14}]
    if {$rest > 0 && $length <= $most_bytes} {
        append words " " [read_memory [expr {$output + 4 * 14}] 32 $rest]
    }
    return $words
}

# Starts whatever program the board holds.
proc lwcbench_release {} {
    lwcbench_unmute
    reset run
    catch {arm semihosting disable}
    poll on
}

# For a chip that was never stopped, or never reached.
proc lwcbench_let_go {} {
    lwcbench_unmute
    if {[command mode] ne "config"} { poll on }
}
