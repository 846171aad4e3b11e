"""x86-64, from the System V psABI. It runs only as a process, whose traps are signals."""

from lwcbench.isa.architecture import Architecture, Emulation, Host
from lwcbench.isa.conventions import Convention, numbered

R_X86_64_64, R_X86_64_32, R_X86_64_32S = 1, 10, 11
REGISTERS = ("rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi", *numbered("r", range(8, 16)))

SYSTEM_V = Convention(
    registers=REGISTERS,
    register_bytes=8,
    pointer_bytes=8,
    int_bytes=4,
    stack_pointer=REGISTERS.index("rsp"),
    return_address=None,
    result=REGISTERS.index("rax"),
    arguments=tuple(map(REGISTERS.index, ("rdi", "rsi", "rdx", "rcx", "r8", "r9"))),
    saved={REGISTERS.index(name): name for name in ("rbx", "rbp", *numbered("r", range(12, 16)))},
    fixed={},
    stack_alignment=8,
    red_zone_bytes=128,
    even_pairs=False,
).with_vectors(numbered("xmm", range(16)), 16)

AMD64 = Architecture(
    name="amd64",
    selected_by="defined __x86_64__",
    marker_words=("amd64",),
    signs_in_assembly=r"\.intel_syntax\b|%(r[a-d]x|r[sd]i|r[sb]p|e[a-d]x|e[sb]p|[xyz]?mm\d+)\b",
    convention=SYSTEM_V,
    absolute_relocations=(R_X86_64_64, R_X86_64_32, R_X86_64_32S),
    instruction_set=None,
    emulation=Emulation(
        cpu="X86",
        modes=("64",),
        model="X86_HASWELL",
        program_counter="rip",
        lacks=frozenset({"avx2", "avx512f", "avx512vl"}),
        shows_alignment=False,
    ),
    traps=None,
    host=Host(
        machines=("x86_64",),
        features={name: name for name in ("bmi1", "bmi2", "avx2", "avx512f", "avx512vl")},
    ),
)
