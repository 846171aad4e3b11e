"""The properties that are checked, and what can be found of each."""

from dataclasses import dataclass
from enum import Enum, StrEnum


class Property(Enum):
    """In the order of the table, each with its legend."""

    KAT = "the known answers and SUPERCOP's checksums"
    REF = "the same output as ref, at lengths around the blocks and past 256 and 65,536 bytes"
    OFFSET = "the same output with each pointer at each alignment"
    NULL = "NULL for a buffer of length 0"
    INPLACE = "the output in the input's buffer"
    FORGE = "changed bits, changes that could cancel, and truncated input are refused"
    SHORT = "input shorter than a tag is refused"
    WIPE = "a refusal gives -1, length 0 and no plaintext"
    BOUNDS = "no access outside the buffers, the stack and the image"
    ALIGN = "no misaligned access"
    REGS = "callee-saved registers, sp, and on RISC-V gp and tp are kept"
    STACK = "nothing secret stays on the stack, or in the registers of the pack's assembly"
    TIME = "cycles and addresses do not depend on secrets"
    VALGRIND = "no branch or address depends on secrets, under GCC and clang at each level"
    ISA = "only declared extensions"
    STATIC = "no heap, printing, writable globals or absolute addresses"

    def __str__(self) -> str:
        return self.name.lower()


class Status(StrEnum):
    PASSED = "ok"
    PARTLY = "part"
    """No fault was found, in fewer cases or with less to see than usual."""
    NOTE = "note"
    FAILED = "FAIL"
    NOT_RUN = "-"


@dataclass(frozen=True)
class Verdict:
    status: Status
    findings: tuple[str, ...] = ()

    @classmethod
    def of(cls, findings: list[str], *, whole: bool = True, lenient: bool = False) -> "Verdict":
        if findings:
            return cls(Status.NOTE if lenient else Status.FAILED, tuple(findings))
        return cls(Status.PASSED if whole else Status.PARTLY)

    @property
    def clean(self) -> bool:
        return self.status in (Status.PASSED, Status.PARTLY)


Verdicts = dict[Property, Verdict]
