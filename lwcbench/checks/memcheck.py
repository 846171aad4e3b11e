"""Runs code for this computer under Valgrind, as each compiler builds it at each level."""

import re
import subprocess
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from lwcbench.building.foreign import admit, require_program_in_tree
from lwcbench.building.images import COMPAT
from lwcbench.building.ninja import Build
from lwcbench.building.programs import Program, program_of
from lwcbench.building.sources import forwarding_headers
from lwcbench.checks.verdicts import Status, Verdict
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation
from lwcbench.support.confinement import sandbox_for_run
from lwcbench.support.files import read_folder, scratch_folder
from lwcbench.support.paths import data_root
from lwcbench.support.processes import tied_to_caller
from lwcbench.support.tools import find_tool, tool_version

COMPILERS = ("gcc", "clang")
LEVELS = ("-O0", "-O1", "-O2", "-O3", "-Os")
# Valgrind 3.19 cannot read clang's DWARF 5. Under SUPERCOP, code declassifies its verdict.
FLAGS = ("-gdwarf-4", "-w", "-DSUPERCOP", "-Iinclude", "-idirafter", COMPAT)
DECLASSIFY = b"void crypto_declassify(void*, unsigned long long);\n"
UNKNOWN_TO_VALGRIND = frozenset({"avx512f", "avx512vl"})
SECONDS = 300


def check_with_valgrind(
    implementation: Implementation,
    *,
    lenient: bool,
    code: Program | None = None,
    flags: Sequence[str] = (),
) -> Verdict:
    """`code` is that of its image, so that the same subroutines are checked."""
    if unknown := implementation.manifest.requires & UNKNOWN_TO_VALGRIND:
        return Verdict(Status.NOT_RUN, (f"Valgrind cannot run {' or '.join(sorted(unknown))}",))
    try:
        valgrind = find_tool("valgrind")
        programs = _build(implementation, code or program_of(implementation), flags)
    except BenchError as error:
        return Verdict(Status.NOT_RUN, (str(error),))
    with scratch_folder() as scratch:
        for name, program in programs.items():
            if finding := _run(valgrind, program, scratch):
                return Verdict.of([f"with {name}: {finding}"], lenient=lenient)
    return Verdict.of([])


def _build(implementation: Implementation, code: Program, flags: Sequence[str]) -> dict[str, Path]:
    admit(implementation)
    require_program_in_tree(implementation, code)
    operation, root = implementation.operation, data_root()
    files = code.staged()
    files |= read_folder(root / "firmware/include", "include/")
    files |= read_folder(root / COMPAT, f"{COMPAT}/")
    files |= {f"{COMPAT}/{name}": text for name, text in forwarding_headers().items()}
    files["include/crypto_declassify.h"] = DECLASSIFY
    files["memcheck.c"] = Path(__file__).with_suffix(".c").read_bytes()
    build = Build(files, [tool_version(name) for name in (*COMPILERS, "valgrind")], confined=True)

    defines = [f"-DIS_{operation}", f'-DOPERATION_HEADER="{operation}.h"']
    defines += [f"-DHAS_{name}" for name in implementation.manifest.extra_entry_points]
    defines.append(f"-I{code.main.place}")
    caller = build.step("caller.o", ["gcc", *defines, *FLAGS, "-c", "memcheck.c", "-o", "caller.o"])
    programs = {}
    has_c = any(name.endswith(".c") for name in code.staged())
    for compiler, level in product(COMPILERS, LEVELS if has_c else LEVELS[:1]):
        name = compiler + level
        objects = [caller, *code.compile(build, [compiler, level, *FLAGS, *flags], f"{name}-")]
        link = [compiler, *objects, "-o", name]
        programs[f"{compiler} {level}"] = build.step(name, link, objects)
    folder = build.run("memcheck", keep=list(programs.values()))
    return {name: folder / program for name, program in programs.items()}


def _run(valgrind: str, program: Path, scratch: Path) -> str | None:
    command = [valgrind, "--quiet", "--vgdb=no", "--read-inline-info=no", str(program)]
    sandbox = sandbox_for_run(command, scratch)
    try:
        result = subprocess.run(
            tied_to_caller(command),
            cwd=scratch,
            env=sandbox.environment,
            preexec_fn=sandbox.enter,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return f"it did not finish in {SECONDS} s"
    last_line = (result.stdout.splitlines() or [""])[-1]
    if result.returncode == 0 and last_line == "clean":
        return None
    report = re.sub(r"(?m)^==\d+== *(at 0x\w+:)?", "", result.stderr).strip().splitlines()
    return " in".join(report[:2]) + f"\n{last_line}"
