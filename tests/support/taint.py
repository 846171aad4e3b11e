"""Follows secrets through x86-64 object code, on every path, without running it.

Every vector register is secret, and so is all that is loaded through a pointer other than rsp and
rip. A call of crypto_declassify makes the slot that rdi points at public.
"""

import re
import subprocess
from typing import NamedTuple

OVERWRITE = {"mov", "movabs", "vmovq", "vmovdqa"}
ARITHMETIC = {"add", "sub", "sbb", "and", "or", "xor", "shl", "shr", "neg", "inc", "dec"}
COMPARE = {"cmp", "cmpl", "test"}
VECTOR = {"vpxor", "vpor", "vpsllq", "vpsrlq", "vpshufb", "vprorq", "vpternlogq"}
BRANCH = {"je", "jne", "jb", "jae"}
FLAGS = "flags"


class Point(NamedTuple):
    address: int
    secret: frozenset = frozenset()
    """Registers, the flags, and slots by their distance from the stack pointer at entry."""
    sp: int = 0
    returns: tuple = ()
    pointed_at: int | None = None


def disassemble(program):
    """By address: the mnemonic, the operands and the next address. And the symbols' addresses."""
    text = subprocess.check_output(["objdump", "-d", "--no-show-raw-insn", program], text=True)
    lines = re.findall(r"(?m)^ *(\w+):\t(\w+) *([^#\n]*)", text)
    addresses = [int(address, 16) for address, *_ in lines]
    code = {
        address: (mnemonic, re.findall(r"(?:[^,(]|\(.*?\))+", operands.strip()), following)
        for (_, mnemonic, operands), address, following in zip(
            lines, addresses, [*addresses[1:], None], strict=True
        )
    }
    return code, {name: int(at, 16) for at, name in re.findall(r"(?m)^(\w+) <(.+)>:", text)}


def whole(register):
    """%eax and %al are parts of rax."""
    return re.sub(r"^%(r\d+)[dwb]?$|^%[re]?([a-d])[xl]$|^%[re]?(\w\w)l?$", r"\1\2\3", register)


def place(operand, sp):
    if slot := re.fullmatch(r"(.*)\(%rsp\)", operand):
        return sp + int(slot[1] or "0", 16)
    return whole(operand)


def is_secret(operand, point):
    through_pointer = "(" in operand and not operand.endswith(("(%rsp)", "(%rip)"))
    return through_pointer or "%xmm" in operand or place(operand, point.sp) in point.secret


def marked(point, secret, *places):
    rest = point.secret - set(places)
    return point._replace(secret=rest | set(places) if secret else rest)


def successors(point, mnemonic, operands, following):
    after = point._replace(address=following)
    secrets = [is_secret(each, point) for each in operands]
    last = place(operands[-1], point.sp) if operands else None
    if mnemonic == "ret":
        back = [point._replace(address=each) for each in point.returns[-1:]]
        return [each._replace(returns=point.returns[:-1], sp=point.sp + 8) for each in back]
    if mnemonic == "call" and "crypto_declassify" in operands[0]:
        return [marked(after, False, point.pointed_at)]
    if mnemonic in {"call", "jmp", *BRANCH}:
        taken = point._replace(address=int(operands[0].split()[0], 16))
        if mnemonic == "call":
            return [taken._replace(returns=(*point.returns, following), sp=point.sp - 8)]
        return [taken, after] if mnemonic in BRANCH else [taken]
    if mnemonic == "push":
        return [marked(after, secrets[0], point.sp - 8)._replace(sp=point.sp - 8)]
    if mnemonic == "pop":
        return [marked(after, point.sp in point.secret, last)._replace(sp=point.sp + 8)]
    if last == "sp":
        change = int(operands[0][1:], 16)
        return [after._replace(sp=point.sp + {"add": change, "sub": -change}[mnemonic])]
    if mnemonic == "lea":
        slot = place(operands[0], point.sp) if last == "di" else point.pointed_at
        return [marked(after, False, last)._replace(pointed_at=slot)]
    if mnemonic in OVERWRITE:
        return [marked(after, secrets[0] or (operands[1] == "%al" and secrets[1]), last)]
    if mnemonic in ARITHMETIC:
        cleared = mnemonic == "xor" and operands[0] == operands[1]
        carried = mnemonic == "sbb" and FLAGS in point.secret
        return [marked(after, (any(secrets) and not cleared) or carried, last, FLAGS)]
    if mnemonic in COMPARE:
        return [marked(after, any(secrets), FLAGS)]
    assert mnemonic in {*VECTOR, "endbr64"}, f"no rule for {mnemonic}"
    return [after]


def leaks(program, entry_point):
    """The instructions whose direction or address depends on a secret."""
    code, symbols = disassemble(program)
    waiting, seen, found = [Point(symbols[entry_point])], set(), set()
    while waiting:
        if (point := waiting.pop()) in seen:
            continue
        seen.add(point)
        mnemonic, operands, _ = instruction = code[point.address]
        addressing = re.findall(r"%\w+", " ".join(re.findall(r"\(.*?\)", " ".join(operands))))
        steering = {FLAGS} if mnemonic in BRANCH else set(map(whole, addressing))
        if steering & point.secret:
            found.add(f"{point.address:#x}: {mnemonic} {','.join(operands)}")
        waiting += successors(point, *instruction)
    return sorted(found)
