"""amd64_avx512, which neither Valgrind nor Unicorn runs, and which this CPU may lack."""

import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from lwcbench.checks.verdicts import Property, Status
from lwcbench.implementations import discover
from lwcbench.platforms import find_platform
from lwcbench.selection import select
from tests.support.checking import verdicts_of
from tests.support.sampling import case
from tests.support.taint import leaks

pytestmark = pytest.mark.skipif(
    "amd64" not in find_platform("host").features, reason="it needs x86-64's own tools"
)
DIRECTORIES = select(discover(), ["*/amd64_avx512"])
QUICK = ("ascon80pqv12",)  # amd64_bmi runs the other modes
AEAD = next(each for each in DIRECTORIES if each.primitive == "ascon128v12")


def copied(directory, tree):
    copy = replace(directory, tree=tree)
    shutil.copytree(directory.folder, copy.folder)
    return copy


def linked(directory, folder):
    program = folder / "program.so"
    flags = ["-mavx512vl", "-DSUPERCOP", "-shared", "-nostdlib", "-o", program]
    subprocess.run(["gcc", *flags, *directory.folder.glob("*.S")], check=True)
    return program


@pytest.mark.parametrize("directory", DIRECTORIES, ids=str)
def test_no_secret_reaches_a_branch_or_an_address(directory, tmp_path):
    program = linked(directory, tmp_path)
    names = (*directory.operation.entry_points, *directory.manifest.extra_entry_points)
    # A mode in C is the same as in amd64_bmi, where Valgrind checks it.
    for name in ["crypto_blocks"] if any(directory.folder.glob("*.c")) else names:
        assert leaks(program, name) == []


@pytest.mark.parametrize(
    ("file", "right", "wrong", "culprit"),
    [
        ("aead_entry.inc", "declassify VERDICT", "", "jne"),
        ("sponge.inc", "    store_bytes\n", "mov (OUT, BYTES), %r8\n", "mov (%rdi,%rax,1)"),
        ("cpu.inc", "shl     $8, BYTES", "jump_if_zero BYTES, .Lloaded\\@", "je"),
    ],
)
def test_a_leak_is_found(tmp_path, file, right, wrong, culprit):
    path = copied(AEAD, tmp_path).folder / file
    path.write_text(path.read_text().replace(right, wrong))
    found = leaks(linked(replace(AEAD, tree=tmp_path), tmp_path), "crypto_aead_decrypt")
    assert found
    assert all(f": {culprit}" in each for each in found)


@pytest.mark.parametrize(
    "directory", [case(each, quick=each.primitive in QUICK) for each in DIRECTORIES], ids=str
)
def test_it_keeps_the_promises_in_older_instructions(directory, tmp_path):
    folder = copied(directory, tmp_path).folder
    older = Path(__file__).with_name("avx512_in_sse.inc").read_text()
    (folder / "cpu.inc").write_text(older + (folder / "cpu.inc").read_text())
    rounds = (folder / "round.inc").read_text()
    (folder / "round.inc").write_text(re.sub(r"(vpternlogq|vprorq) +\$", r"\1 ", rounds))
    manifest = (folder / "lwcbench.toml").read_text()
    (folder / "lwcbench.toml").write_text(re.sub(r'"avx512\w+",', "", manifest))

    wanted = (Property.REF, Property.INPLACE, Property.WIPE, Property.BOUNDS, Property.TIME)
    (lowered,) = discover([tmp_path])
    verdicts = verdicts_of(lowered, *wanted, platform="host", strict=True)
    assert {Property.REF, Property.BOUNDS, Property.STACK, Property.TIME} <= set(verdicts)
    assert {
        name: each.findings
        for name, each in verdicts.items()
        if each.status not in (Status.PASSED, Status.PARTLY)
    } == {}
