"""Calls on an emulated chip that take bytes, and what they leave on the stack."""

import random

CONTEXT_BYTES = 80


class Program:
    def __init__(self, emulator, prefix=""):
        self.emulator, self.prefix, self.stacks = emulator, prefix, []
        self.read, self.write, self.put = emulator.read, emulator.write, emulator.allocate

    def __call__(self, name, *arguments):
        """Bytes go into a buffer of their own. No call sees the registers of the one before."""
        values = [self.put(each) if isinstance(each, bytes) else each for each in arguments]
        self.emulator.clear_stack()
        self.emulator.clear_registers()
        status = self.emulator.call(self.prefix + name, *values)
        self.stacks.append((name, self.emulator.used_stack()))
        return status

    def context(self):
        return self.put(bytes(CONTEXT_BYTES))


def residue(new_program, scenario):
    """By function, how far below the caller the stack depends on the scenario's secrets."""
    runs, depths = [new_program() for _ in range(3)], {}
    for seed, program in enumerate(runs):
        scenario(program, random.Random(seed).randbytes)
    for calls in zip(*(program.stacks for program in runs), strict=True):
        stacks = [stack[::-1] for _, stack in calls]
        for depth in range(max(map(len, stacks))):
            if len({stack[depth : depth + 1] or b"\0" for stack in stacks}) > 1:
                depths.setdefault(calls[0][0], []).append(depth + 1)
    return depths
