"""Proofs of the Thumb and AVR permutations, on Ghidra's description of each instruction."""
