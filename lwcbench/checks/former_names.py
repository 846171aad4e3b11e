"""Constants of earlier releases, which lwcbench/moves.py hands out. The driver uses none."""

from lwcbench.isa.rv32 import ILP32
from lwcbench.operations import Function

STACKED_BYTES = {each: size for each in Function if (size := ILP32.stacked_bytes(each))}
LENGTH_POINTER = ILP32.register_of(Function.ENCRYPT, "reported")
