"""The cross compiler of a platform, and the flags that an implementation gets."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from lwcbench.errors import BenchError
from lwcbench.implementations import Manifest, Opt
from lwcbench.isa.catalogue import architecture_of
from lwcbench.platforms import ToolchainConfig
from lwcbench.support.tools import ask_tool, find_tool, tool_version

DEFAULT_COMPILER = "gcc"
OPT_FLAGS = {Opt.SPEED: "-O2", Opt.SIZE: "-Os", Opt.DEBUG: "-O0"}
# There is no C library, but a memcpy of a few bytes should be inlined as it is with one.
FREESTANDING = ("-ffreestanding", "-fbuiltin", "-ffunction-sections", "-fdata-sections")
STRICT_WARNINGS = (
    "-std=c99",
    "-Wall",
    "-Wextra",
    "-Wshadow",
    "-Wpedantic",
    "-Werror",
    "-Wa,--fatal-warnings",
)


@dataclass(frozen=True)
class BuildOptions:
    opt: Opt = Opt.SPEED
    lto: bool = False
    strict: bool = False
    """Any warning, in the implementation or the firmware, fails the build."""
    compiler: str = DEFAULT_COMPILER
    """gcc, the name or path of a clang, or the prefix of a GNU toolchain."""
    cflags: tuple[str, ...] = ()


class Toolchain:
    """GNU tools build the firmware and link. A clang compiles only the implementation."""

    def __init__(self, config: ToolchainConfig, compiler: str = DEFAULT_COMPILER) -> None:
        self._config = config
        self.clang = _find_chosen(compiler) if _is_clang(compiler) else None
        if self.clang or compiler == DEFAULT_COMPILER:
            self.gcc = find_tool(*(prefix + "gcc" for prefix in config.prefixes))
        else:
            self.gcc = _find_chosen(compiler.removesuffix("gcc") + "gcc")
        self.objcopy = find_tool(self.gcc.removesuffix("gcc") + "objcopy")
        self.objdump = find_tool(self.gcc.removesuffix("gcc") + "objdump")
        self.gcc_version = tool_version(self.gcc)
        self.version = tool_version(self.clang or self.gcc)
        self.binutils_version = tool_version(self.objcopy).split()[-1]
        self.architecture = architecture_of(self.gcc, *self.machine_flags())
        self.triple = ask_tool(self.gcc, "-dumpmachine")
        # A GNU toolchain named riscv64 also builds for rv32.
        if any(flag.startswith("-march=rv32") for flag in self.machine_flags()):
            self.triple = self.triple.replace("riscv64", "riscv32")
        # Asked for the base ISA: given an extension, GCC 12 falls back to a 64-bit library.
        base = [f"-march={config.march.partition('_')[0]}"] if "_z" in config.march else []
        self.libgcc = ask_tool(self.gcc, *self.machine_flags(), *base, "-print-libgcc-file-name")
        # Without multilib it is for another ABI, which matters only to code that calls it.
        self.libraries = [self.libgcc] if Path(self.libgcc).is_file() else []

    def machine_flags(self, requires: frozenset[str] = frozenset()) -> list[str]:
        extensions = [name for name in self._config.extensions if name in requires]
        march = "_".join([self._config.march, *extensions])
        flags = [*self._config.flags, *self.feature_flags(requires)]
        return [f"-march={march}", *flags] if march else flags

    def feature_flags(self, requires: frozenset[str]) -> list[str]:
        return [flag for name, flag in self._config.feature_flags.items() if name in requires]

    def link_command(self) -> list[str]:
        return [self.gcc, *self.machine_flags(), *self._config.link_flags]

    def gcc_flags(self, manifest: Manifest, options: BuildOptions) -> list[str]:
        return [
            *self.machine_flags(manifest.requires),
            OPT_FLAGS[manifest.opt or options.opt],
            *(["-flto"] if options.lto else []),
            *FREESTANDING,
            *options.cflags,
        ]

    def flags(self, manifest: Manifest, options: BuildOptions) -> list[str]:
        """All that affects the code of an implementation."""
        flags = self.gcc_flags(manifest, options)
        if not self.clang:
            return flags
        flags.remove("-ffreestanding")  # with which clang ignores -fbuiltin
        shared = [flag for flag in flags if not flag.startswith("-misa-spec=")]
        return [f"--target={self.triple}", "-nostdlibinc", *shared]


def _is_clang(compiler: str) -> bool:
    return Path(compiler).name.startswith("clang") and not compiler.endswith(("-", "/"))


def _find_chosen(program: str) -> str:
    """A path is made absolute, because builds run in the cache."""
    if "/" in program:
        program = str(Path(program).expanduser().absolute())
    if not shutil.which(program):
        raise BenchError(
            f"--compiler: {program} is not installed. The choices are gcc, clang, "
            "or the prefix of a GNU toolchain, such as /opt/riscv/bin/riscv32-unknown-elf-"
        )
    return program
