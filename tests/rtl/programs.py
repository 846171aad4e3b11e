"""Seeded random programs round asconp, and the same programs with the instruction in software.

A program is a crypto_hash whose digest is its registers and its scratch memory.
"""

import random

from codegen.encodings import INSTRUCTIONS, ROUND_COUNTS

ASCONP = next(each for each in INSTRUCTIONS if each.name == "asconp")
STATE = [f"x{n}" for n in (*range(12, 18), *range(28, 32))]
# s0 points at the scratch memory. s1 is the trap handler's, and ra the software permutation's.
REGISTERS = [*STATE, "x5", "x6", "x18", "x19"]
SCRATCH_BYTES = 64
DIGEST_BYTES = SCRATCH_BYTES + 4 * len(REGISTERS)
TIMER, WAIT_STATES = 0x10000004, 0x10000008

# The specification's permutation, on the state registers as the software stand-in stores them.
SOFTWARE_PERMUTATION = """
#include "state.h"
void permute_in_software(uint32_t* words, int constant, int rounds, int swapped) {
  state s;
  for (int i = 0; i < 5; i++) {
    const uint64_t lane = (uint64_t)words[2 * i + 1] << 32 | words[2 * i];
    s.x[i] = swapped ? __builtin_bswap64(lane) : lane;
  }
  for (; rounds > 0; rounds--, constant -= 15) {
    s.x[2] ^= (uint8_t)constant;
    substitute(&s);
    diffuse(&s);
  }
  for (int i = 0; i < 5; i++) {
    const uint64_t lane = swapped ? __builtin_bswap64(s.x[i]) : s.x[i];
    words[2 * i] = (uint32_t)lane;
    words[2 * i + 1] = (uint32_t)(lane >> 32);
  }
}
"""


def _each(op, registers, base="sp", offset=0):
    return "".join(f"  {op} {r}, {offset + 4 * i}({base})\n" for i, r in enumerate(registers))


def asconp(constant, code, swapped):
    values = {"constant": constant, "rounds": code, "swapped": swapped}
    word = ASCONP.opcode | ASCONP.funct3 << 12
    word |= sum(values[name] << lowest for name, (lowest, _) in ASCONP.fields.items())
    return f"  .word {word:#x}\n"


def software_asconp(constant, code, swapped):
    return (
        f"  addi sp, sp, -64\n{_each('sw', REGISTERS)}  mv a0, sp\n  li a1, {constant}\n"
        f"  li a2, {ROUND_COUNTS[code]}\n  li a3, {swapped}\n  call permute_in_software\n"
        f"{_each('lw', REGISTERS)}  addi sp, sp, 64\n"
    )


def handler(permute):
    """Saves the state as any handler would, ruins it, restores it, and counts in mscratch.

    It steps over a trapping instruction, and after an interrupt sets the timer from tp.
    """
    saved = [*STATE, "ra", "a0", "a1", "t0", "t1", "t2"]
    return f"""
  .balign 256
trap_vectors:
  .option push
  .option norvc
  .rept 8
  j handler
  .endr
  .option pop
handler:
  addi sp, sp, -64
{_each("sw", saved)}{permute(0x5A, 2, 0)}
  csrr t0, mcause
  bltz t0, 1f
  csrr t0, mepc
  addi t0, t0, 4
  csrw mepc, t0
  j 2f
1:
  csrr t0, mscratch
  addi t0, t0, 1
  csrw mscratch, t0
  li t0, {TIMER}
  sw zero, 0(t0)
  sw tp, 0(t0)
2:
{_each("lw", saved)}  addi sp, sp, 64
  mret
"""


START_INTERRUPTS = f"""
  lla t0, trap_vectors
  csrrw s1, mtvec, t0
  csrw mscratch, zero
  li t0, 0x80
  csrw mie, t0
  csrsi mstatus, 8
  li t0, {TIMER}
"""
STOP_INTERRUPTS = f"""
  csrci mstatus, 8
  li t0, {TIMER}
  sw zero, 0(t0)
  csrw mtvec, s1
"""


def _instruction(rng, permute):
    rd, rs1, rs2 = (rng.choice(REGISTERS) for _ in range(3))
    address = f"{rng.randrange(SCRATCH_BYTES - 3)}(s0)"  # misaligned ones take two bus cycles
    aligned = f"{4 * rng.randrange(SCRATCH_BYTES // 4)}(s0)"
    permutation = permute(rng.randrange(256), rng.choice([0, 0, *range(8)]), rng.randrange(2))
    skipped = rng.choice([permutation, f"  addi {rd}, {rs1}, 1\n"])
    choices = [
        *[permutation] * 6,
        f"  {rng.choice(['add', 'xor', 'sub'])} {rd}, {rs1}, {rs2}\n",
        f"  xori {rd}, {rs1}, {rng.randrange(-2048, 2048)}\n",
        f"  lui {rd}, {rng.randrange(1 << 20)}\n",
        f"  {rng.choice(['mul', 'mulh', 'divu'])} {rd}, {rs1}, {rs2}\n",
        f"  {rng.choice(['lw', 'lh', 'lbu'])} {rd}, {rng.choice([address, aligned])}\n",
        f"  lw {rd}, {aligned}\n",
        # Keeps a trace of every state, which a later write to the register would lose.
        f"  lw x5, {aligned}\n  xor x5, x5, {rs1}\n  sw x5, {aligned}\n",
        f"  {rng.choice(['sw', 'sh', 'sb'])} {rs1}, {rng.choice([address, aligned])}\n",
        f"  {rng.choice(['blt', 'bgeu'])} {rs1}, {rs2}, 1f\n{skipped}1:\n",
        f"  lw {rd}, {aligned}\n  bne s0, s0, 1f\n{permutation}1:\n",
        f"  j 1f\n{skipped}1:\n",
        f"  lla {rd}, 1f\n  jr {rd}\n{skipped}1:\n  li {rd}, 7\n",
        f"  csrw mtval, {rs1}\n  csrr {rd}, mhartid\n",
        rng.choice(["  ecall\n", "  .word 0x0000200b\n", "  fence.i\n"]),
    ]
    return rng.choice(choices)


def random_program(seed, length, permute):
    """The input's first word is the wait states, and its second the cycles between interrupts."""
    rng = random.Random(seed)
    saved = ["ra", "s0", "s1", "s2", "s3", "tp"]
    start = "".join(f"  li {register}, {rng.getrandbits(32)}\n" for register in REGISTERS)
    body = "".join(_instruction(rng, permute) for _ in range(length))
    return f"""
  .text
  .globl crypto_hash
crypto_hash:
  addi sp, sp, -32
{_each("sw", saved)}  mv s0, a0
{_each("sw", ["zero"] * (SCRATCH_BYTES // 4), "s0")}  lw tp, 4(a1)
  lw t1, 0(a1)
  li t0, {WAIT_STATES}
  sw t1, 0(t0)
{START_INTERRUPTS}  sw tp, 0(t0)
{start}{body}{_each("sw", REGISTERS, "s0", SCRATCH_BYTES)}{STOP_INTERRUPTS}
  li t0, {WAIT_STATES}
  sw zero, 0(t0)
{_each("lw", saved)}  addi sp, sp, 32
  csrr a0, mscratch
  ret
{handler(permute)}"""


def interrupted_encryption(permute):
    """Wraps real_crypto_aead_encrypt: one interrupt comes as many cycles in as `nsec` says.

    It returns how many interrupts came.
    """
    return f"""
  .text
  .globl crypto_aead_encrypt, crypto_aead_decrypt
crypto_aead_decrypt:
  j real_crypto_aead_decrypt
crypto_aead_encrypt:
  addi sp, sp, -32
{_each("lw", ["t0", "t1", "t2"], offset=32)}{_each("sw", ["t0", "t1", "t2", "ra", "s1", "tp"])}
  lw t1, 0(t0)
  li tp, 0
{START_INTERRUPTS}  sw t1, 0(t0)
  call real_crypto_aead_encrypt
{STOP_INTERRUPTS}{_each("lw", ["ra", "s1", "tp"], offset=12)}  addi sp, sp, 32
  csrr a0, mscratch
  ret
{handler(permute)}"""
