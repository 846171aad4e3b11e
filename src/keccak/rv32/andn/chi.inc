/* Chi with `andn`, on lanes that are all as the specification has them. */

#define COMPLEMENTED 0

.macro chi row, out0, out1, out2, out3, out4
    output  \out2, b2, andn, b4, b3
    output  \out3, b3, andn, b0, b4
    output  \out4, b4, andn, b1, b0
    output  \out0, b0, andn, b2, b1
    output  \out1, b1, andn, b3, b2
.endm
