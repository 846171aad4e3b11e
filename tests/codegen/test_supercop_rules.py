"""What SUPERCOP demands of a directory, checked without SUPERCOP."""

import re
import shutil
import subprocess

import pytest
from elftools.elf.elffile import ELFFile

from codegen.sources import ROOT
from lwcbench.implementations import discover

PACK = discover()
HARNESS_NAMES = re.compile(r"try.*|measure.*|crypto_.*\.h|test-.*\.inc|MACROS|PROTOTYPES\.c")
PREFIX = "namespace_prefix"
# SUPERCOP's headers rename the entry points, and are not valid assembly.
RENAMING_HEADER = f"""
#define crypto_aead_encrypt {PREFIX}_encrypt
#define crypto_aead_decrypt {PREFIX}_decrypt
#define crypto_hash {PREFIX}
#define crypto_cxof {PREFIX}
#define crypto_auth {PREFIX}
#define crypto_auth_verify {PREFIX}_verify
"""
SUPERCOP_FLAGS = [
    *("-DSUPERCOP", f"-DCRYPTO_NAMESPACETOP={PREFIX}", f"-DCRYPTO_NAMESPACE(x)={PREFIX}_##x"),
    *("-O", "-fwrapv", "-Wall", "-Werror", "-ffreestanding"),
]
RV32 = ["riscv64-unknown-elf-gcc", "-mabi=ilp32"]
ABSOLUTE_RISCV_RELOCATIONS = {1, 26, 27, 28}  # R_RISCV_32, HI20, LO12_I, LO12_S


def extensions(implementation):
    return sorted(name for name in implementation.manifest.requires if name.startswith("z"))


def compiler_for(implementation):
    if "rv32e" in implementation.manifest.requires:
        return [RV32[0], "-mabi=ilp32e", "-march=rv32ec"]
    listed = implementation.folder / "architectures"
    return {
        None: ["gcc"],
        "riscv32": [*RV32, "-march=" + "_".join(["rv32imac", *extensions(implementation)])],
        "avr": ["avr-gcc", "-mmcu=atmega1284p"],
        "amd64": ["x86_64-linux-gnu-gcc", "-mbmi", "-mbmi2", "-mavx512vl"],
        "aarch64": ["aarch64-linux-gnu-gcc"],
        "armeabi": ["arm-linux-gnueabihf-gcc"],
    }[listed.read_text().split()[0] if listed.exists() else None]


def origins(implementation):
    """The banners, which name the files of src/."""
    code = implementation.folder.glob("*.*")
    return frozenset(re.match(".*", path.read_text())[0] for path in code)


# One of each set of directories that differ only in their parameters.
SAMPLE = list({(each.operation, origins(each)): each for each in PACK}.values())


def sources(directory):
    return [path.name for path in directory.iterdir() if path.suffix in (".c", ".S")]


@pytest.mark.parametrize("implementation", PACK, ids=str)
def test_layout(implementation):
    directory = implementation.folder
    files = list(directory.iterdir())
    assert all(path.is_file() and not path.is_symlink() for path in files)
    assert not [path.name for path in files if HARNESS_NAMES.fullmatch(path.name)]
    goals = (
        {"goal-constbranch", "goal-constindex"} if implementation.manifest.constant_time else set()
    )
    assert {path.name for path in directory.glob("goal-*")} == goals
    assert re.fullmatch("[a-z0-9]+", directory.parent.name)
    takes_any_length = "CRYPTO_MAXMESSAGEBYTES" not in (directory / "api.h").read_text()
    for name in ("checksumsmall", "checksumbig") if takes_any_length else ():
        assert re.fullmatch("[0-9a-f]{64}\n", (directory.parent / name).read_text())
    # An include of this form names a subroutine, and SUPERCOP drops directories that lack theirs.
    assert not [path.name for path in files if re.search(r"crypto_\w+_\w+\.h", path.read_text())]


@pytest.mark.parametrize("implementation", PACK, ids=str)
def test_api_h_names_its_origin_and_holds_only_literal_defines(implementation):
    banner, *lines, licence = (implementation.folder / "api.h").read_text().splitlines()
    family = implementation.manifest.family
    assert banner == f"/* Generated from the {family} family in codegen/families. Do not edit. */"
    assert licence == "/* SPDX-License-Identifier: CC0-1.0 */"
    assert lines
    assert all(re.fullmatch(r"#define [A-Z_]+ \d+", line) for line in lines)


@pytest.mark.parametrize(
    "implementation",
    [pytest.param(each, marks=[] if each in SAMPLE else [pytest.mark.full]) for each in PACK],
    ids=str,
)
def test_a_copy_builds_alone_and_exports_only_namespaced_code(implementation, tmp_path):
    copy = shutil.copytree(implementation.folder, tmp_path / "compile")
    header = f"{implementation.operation}.h"
    (copy / header).write_text(RENAMING_HEADER + (ROOT / "firmware/include" / header).read_text())
    (copy / "crypto_declassify.h").write_text("void crypto_declassify(void *, unsigned long long);")
    pic = [] if "avr" in implementation.manifest.requires else ["-fPIC", "-fPIE"]
    command = [*compiler_for(implementation), *SUPERCOP_FLAGS, *pic, "-c", *sources(copy)]
    built = subprocess.run(command, cwd=copy, capture_output=True, text=True, check=False)
    assert (built.returncode, built.stderr) == (0, "")

    exported = []
    for path in copy.glob("*.o"):
        with path.open("rb") as file:
            elf = ELFFile(file)
            for symbol in elf.get_section_by_name(".symtab").iter_symbols():
                if symbol["st_info"]["bind"] != "STB_LOCAL" and symbol["st_shndx"] != "SHN_UNDEF":
                    exported.append(symbol.name)
            for section in elf.iter_sections():
                assert not (section.name.startswith((".data", ".bss")) and section["sh_size"])
                if elf["e_machine"] == "EM_RISCV" and section.name.startswith(".rela.text"):
                    kinds = {entry["r_info_type"] for entry in section.iter_relocations()}
                    assert not kinds & ABSOLUTE_RISCV_RELOCATIONS
    assert exported
    assert all(name.startswith(PREFIX) for name in exported)


@pytest.mark.parametrize("implementation", [each for each in SAMPLE if extensions(each)], ids=str)
def test_a_directory_that_needs_an_extension_says_so_at_compile_time(implementation):
    directory = implementation.folder
    assembly = [name for name in sources(directory) if name.endswith(".S")]
    command = [*RV32, "-march=rv32imac", "-E", *assembly]
    result = subprocess.run(command, cwd=directory, capture_output=True, text=True, check=False)
    assert result.returncode != 0
    assert "needs the Zb" in result.stderr


@pytest.mark.parametrize(("name", "needs"), [("bmi", "BMI1 and BMI2"), ("avx512", "AVX-512VL")])
def test_so_does_one_for_x86_64(name, needs):
    command = ["x86_64-linux-gnu-gcc", "-march=x86-64", "-E", "aead.S"]
    directory = ROOT / f"crypto_aead/asconaead128/amd64_{name}"
    result = subprocess.run(command, cwd=directory, capture_output=True, text=True, check=False)
    assert result.returncode != 0
    assert f"needs {needs}" in result.stderr
