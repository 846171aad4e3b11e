"""The cross compiler of a platform, and the flags that an implementation gets."""

from dataclasses import dataclass
from pathlib import Path

from lwcbench.errors import BenchError
from lwcbench.implementations import Manifest, Opt
from lwcbench.platforms import ToolchainConfig
from lwcbench.tools import ask_tool, find_tool, tool_version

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


class Toolchain:
    def __init__(self, config: ToolchainConfig) -> None:
        self._config = config
        self.compiler = find_tool(*(prefix + "gcc" for prefix in config.prefixes))
        self.objcopy = find_tool(self.compiler.removesuffix("gcc") + "objcopy")
        self.objdump = find_tool(self.compiler.removesuffix("gcc") + "objdump")
        self.version = tool_version(self.compiler)
        self.binutils_version = tool_version(self.objcopy).split()[-1]
        self.libgcc = self._find_libgcc()

    def machine_flags(self, requires: frozenset[str] = frozenset()) -> list[str]:
        extensions = [name for name in self._config.extensions if name in requires]
        return [f"-march={'_'.join([self._config.march, *extensions])}", *self._config.flags]

    def flags(self, manifest: Manifest, options: BuildOptions) -> list[str]:
        """All that affects the code of an implementation."""
        return [
            *self.machine_flags(manifest.requires),
            OPT_FLAGS[manifest.opt or options.opt],
            *(["-flto"] if options.lto else []),
            *FREESTANDING,
        ]

    def _find_libgcc(self) -> str:
        # Asked for the base ISA: given an extension, GCC 12 falls back to a 64-bit library.
        path = ask_tool(self.compiler, *self.machine_flags(), "-print-libgcc-file-name")
        if not Path(path).is_file():
            raise BenchError(f"{self.compiler} has no libgcc for {self._config.march}")
        return path
