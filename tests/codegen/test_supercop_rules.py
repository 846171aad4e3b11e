"""What SUPERCOP demands of a directory, checked without SUPERCOP."""

import re
import shutil
import subprocess

import pytest
from elftools.elf.elffile import ELFFile

from codegen.plan import ROOT

DIRECTORIES = sorted(header.parent for header in ROOT.glob("crypto_*/*/*/api.h"))
HARNESS_NAMES = re.compile(r"try.*|measure.*|crypto_.*\.h|test-.*\.inc|MACROS|PROTOTYPES\.c")
PREFIX = "namespace_prefix"
# SUPERCOP's headers rename the entry points, and are not valid assembly.
RENAMING_HEADER = f"""
#define crypto_aead_encrypt {PREFIX}_encrypt
#define crypto_aead_decrypt {PREFIX}_decrypt
#define crypto_hash {PREFIX}
#define crypto_cxof {PREFIX}
extern int only_c_can_include_this;
"""
SUPERCOP_FLAGS = [
    *("-DSUPERCOP", f"-DCRYPTO_NAMESPACETOP={PREFIX}", f"-DCRYPTO_NAMESPACE(x)={PREFIX}_##x"),
    *("-O", "-fwrapv", "-fPIC", "-fPIE", "-Wall", "-Werror"),
]
RV32 = ["riscv64-unknown-elf-gcc", "-mabi=ilp32"]
COMPILERS = {
    None: ["gcc"],
    "riscv32": [*RV32, "-march=rv32imac_zbb_zbkb"],
    "aarch64": ["aarch64-linux-gnu-gcc"],
}
ABSOLUTE_RISCV_RELOCATIONS = {1, 26, 27, 28}  # R_RISCV_32, HI20, LO12_I, LO12_S

each_directory = pytest.mark.parametrize(
    "directory", DIRECTORIES, ids=lambda path: f"{path.parent.name}/{path.name}"
)


def architecture(directory):
    listed = directory / "architectures"
    return listed.read_text().split()[0] if listed.exists() else None


def sources(directory):
    return [path.name for path in directory.iterdir() if path.suffix in (".c", ".S")]


@each_directory
def test_layout(directory):
    files = list(directory.iterdir())
    assert all(path.is_file() and not path.is_symlink() for path in files)
    assert not [path.name for path in files if HARNESS_NAMES.fullmatch(path.name)]
    assert {"goal-constbranch", "goal-constindex"} <= {path.name for path in files}
    assert re.fullmatch("[a-z0-9]+", directory.parent.name)
    for name in ("checksumsmall", "checksumbig"):
        assert re.fullmatch("[0-9a-f]{64}\n", (directory.parent / name).read_text())
    # An include of this form names a subroutine, and SUPERCOP drops directories that lack theirs.
    assert not [path.name for path in files if re.search(r"crypto_\w+_\w+\.h", path.read_text())]


@each_directory
def test_api_h_holds_only_literal_defines(directory):
    banner, *lines = (directory / "api.h").read_text().splitlines()
    assert banner.startswith("/*")
    assert lines
    assert all(re.fullmatch(r"#define [A-Z_]+ \d+", line) for line in lines)


@each_directory
def test_a_copy_builds_alone_and_exports_only_namespaced_code(directory, tmp_path):
    copy = shutil.copytree(directory, tmp_path / "compile")
    (copy / f"{directory.parent.parent.name}.h").write_text(RENAMING_HEADER)
    (copy / "crypto_declassify.h").write_text("void crypto_declassify(void *, unsigned long long);")
    compiler = COMPILERS[architecture(directory)]
    subprocess.run([*compiler, *SUPERCOP_FLAGS, "-c", *sources(copy)], cwd=copy, check=True)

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


def test_a_directory_that_needs_an_extension_says_so_at_compile_time():
    directory = ROOT / "crypto_hash/asconhashv12/rv32_zbb_asm"
    command = [*RV32, "-march=rv32imac", "-E", *sources(directory)]
    result = subprocess.run(command, cwd=directory, capture_output=True, text=True, check=False)
    assert result.returncode != 0
    assert "needs the Zbb extension" in result.stderr
