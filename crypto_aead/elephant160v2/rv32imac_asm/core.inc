/* Generated from src/elephant/rv32/core.inc. Do not edit. */
/* What the files of the core share. */

#include "target.inc"
#include "core.h"
#include "frame.inc"
#include "transpose.inc"

/* The S-box EDB0214F7A859C36 in 13 gates. x0 and y0 are the lowest bits. Clobbers the inputs. */
.macro sbox y0, y1, y2, y3, x0, x1, x2, x3
    begin_part sbox
    or      \y3, \x1, \x2
    xor     \x0, \x0, \y3
    xor     \x2, \x2, \x0
    xor     \y0, \x2, \x3
    not     \y3, \x3
    or      \y3, \y3, \x0
    xor     \x1, \x1, \y3
    xor     \y1, \x1, \y0
    or      \x3, \x3, \y1
    xor     \y2, \x3, \x0
    xor     \x3, \y2, \y0
    and     \x3, \x3, \x1
    xor     \y3, \x3, \x2
    end_part
.endm

/* lCounter, while assembling. A round adds its bit i to bits i and 159 - i of the state. */
.set .Lcounter, 0x75
.macro step_counter
    .set .Lcounter, ((.Lcounter << 1) & 0x7f) | (((.Lcounter >> 6) ^ (.Lcounter >> 5)) & 1)
.endm

/* Loads or stores words that lie `stride` bytes apart. */
.macro move_words op, pointer, start, stride, words:vararg
    .set .Loffset, \start
    .irp word, \words
    \op     \word, .Loffset(\pointer)
    .set .Loffset, .Loffset + \stride
    .endr
.endm
