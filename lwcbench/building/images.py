"""Builds the firmware image of one implementation for one platform."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path, PurePosixPath

from lwcbench.building.elf import Footprint, footprint, symbol_addresses
from lwcbench.building.failures import blame_libgcc, explain, extensions_wanted
from lwcbench.building.foreign import admit, require_program_in_tree
from lwcbench.building.ninja import Build
from lwcbench.building.programs import Program, program_of, sources_digest
from lwcbench.building.sources import SOURCE_SUFFIXES, forwarding_headers
from lwcbench.building.toolchain import STRICT_WARNINGS, BuildOptions, Toolchain
from lwcbench.errors import BenchError, BuildError, UnsuitedError
from lwcbench.implementations import Implementation, Manifest
from lwcbench.isa.architecture import Architecture
from lwcbench.operations import Operation
from lwcbench.platforms import Platform
from lwcbench.support.files import read_folder
from lwcbench.support.paths import data_root

BUILD_ID_DIGITS = 16
API_INCLUDES = ("-Ifirmware/include", "-isystem", "firmware/libc")
COMPAT = "firmware/compat"
LIBC_SOURCE = "firmware/libc/string.c"
LIBC_OBJECT = "libc.o"
NOT_CODE = (".stack", ".timing", ".note", ".eh_frame", ".ARM.exidx")
NO_SYSTEM = ("-nostdlib", "-static")
PRINT_USE = "-Wl,--print-memory-usage"
# The C library's functions that firmware/services.c stands in for.
HEAP_SERVICES = ("malloc", "calloc", "realloc", "free")
PRINT_SERVICES = ("printf", "fprintf", "puts", "fputs", "putchar", "fputc", "fwrite", "fflush")
RANDOMBYTES = "randombytes"  # in firmware/randomness.c
STOP_SERVICES = ("assertion_failed", "exit", "abort")
SERVICES = (*HEAP_SERVICES, *PRINT_SERVICES, "perror", *STOP_SERVICES, RANDOMBYTES)


@dataclass(frozen=True)
class Glue:
    """C that takes the place of firmware/<operation>.c, and the further functions that it calls."""

    source: bytes
    entry_points: tuple[str, ...]


# SUPERCOP links this, for assembly too, which cannot use the macro of our header.
DECLASSIFY = b"crypto_declassify"
EMPTY_DECLASSIFY = b"""
__attribute__((weak)) void crypto_declassify(const void* bytes, unsigned long long count) {
  (void)bytes, (void)count;
}
"""


@dataclass(frozen=True)
class Image:
    folder: Path
    build_id: str
    """A hash of everything that went into the image. The firmware answers with it."""
    sources_sha256: str
    flags: tuple[str, ...]
    inferred: frozenset[str] = frozenset()
    """The extensions that it turned out to need."""
    requires: frozenset[str] = frozenset()
    program: Program | None = field(default=None, compare=False, repr=False)
    architecture: Architecture | None = field(default=None, compare=False, repr=False)

    @property
    def calls(self) -> tuple[str, ...]:
        """The directories of other primitives that were built into it."""
        return self.program.called_directories() if self.program else ()

    @property
    def elf(self) -> Path:
        return self.folder / "image.elf"

    @property
    def binary(self) -> Path:
        return self.folder / "image.bin"

    @property
    def sealed(self) -> Path:
        """The implementation's object file, with its library routines."""
        return self.folder / "implementation.o"

    def code_size(self) -> int:
        return self.footprint().flash

    def footprint(self, function: str = "") -> Footprint:
        """Of what is reachable from the API, or from one of its two functions."""
        data_base = self.architecture.convention.data_base if self.architecture else 0
        return footprint(self.folder / _alone(function), NOT_CODE, data_base)

    @property
    def draws_randomness(self) -> bool:
        """Whether it calls randombytes, and its firmware takes a seed for that."""
        linked = {name for name, _ in symbol_addresses(self.elf)}
        return {f"service_{RANDOMBYTES}", "randomness_request"} <= linked

    def calls_any(self, services: Iterable[str]) -> bool:
        linked = {name for name, _ in symbol_addresses(self.elf)}
        return any(f"service_{name}" in linked for name in services)


class ImageBuilder:
    def __init__(self, platform: Platform, options: BuildOptions) -> None:
        self.toolchain = Toolchain(platform.toolchain, options.compiler)
        if options.lto and self.toolchain.clang:
            raise BenchError("--lto needs GCC: the GNU linker cannot read clang's bitcode")
        self._platform = platform
        self._options = options
        self._warnings = STRICT_WARNINGS if options.strict else ()
        self._hosted = platform.firmware.linker_script is None
        self._files = _firmware_files(platform)
        self._runtime = self._build_runtime()
        self._glue: Glue | None = None

    def with_cflags(self, cflags: tuple[str, ...]) -> "ImageBuilder":
        """A builder that gives implementations these flags as well."""
        other = copy(self)
        other._options = replace(self._options, cflags=self._options.cflags + cflags)
        return other

    def with_glue(self, glue: Glue) -> "ImageBuilder":
        other = copy(self)
        other._glue = glue
        return other

    def build(self, implementation: Implementation) -> Image:
        admit(implementation)
        manifest = implementation.manifest
        try:
            return self._build(implementation, manifest)
        except BuildError as error:
            # Without a manifest, only the assembler can tell which extensions the code needs.
            wanted = extensions_wanted(error)
            if not wanted or manifest != Manifest():
                raise
            if lacking := wanted - self._platform.features:
                needs = " and ".join(sorted(lacking))
                raise UnsuitedError(f"{self._platform.name} lacks {needs}") from error
        return replace(self._build(implementation, Manifest(requires=wanted)), inferred=wanted)

    def _build(self, implementation: Implementation, manifest: Manifest) -> Image:
        program = program_of(implementation, partial(self._builds, manifest))
        require_program_in_tree(implementation, program)
        flags = self.toolchain.flags(manifest, self._options)
        build = self._new_build(self._runtime | program.staged())

        entry_points = implementation.operation.entry_points
        objects = self._compile_program(build, program, flags)
        if implementation.origin and any(DECLASSIFY in text for text in program.staged().values()):
            build.files["declassify.c"] = EMPTY_DECLASSIFY
            objects.append(self._compile_firmware(build, "declassify.c", "declassify.o", []))
        extras = (*manifest.extra_entry_points, *(self._glue.entry_points if self._glue else ()))
        sealed = self._seal(build, objects, manifest, (*entry_points, *extras))
        defines = [f"-DHAS_{name}" for name in extras]
        if architecture := self.toolchain.architecture:
            defines += architecture.mark_defines
        if any(RANDOMBYTES.encode() in text for text in program.staged().values()):
            defines.append("-DSERVES_RANDOMNESS")
        glue_source = f"firmware/{implementation.operation}.c"
        if self._glue:
            build.files[glue_source] = self._glue.source
        glue = self._compile_firmware(build, glue_source, "glue.o", defines)
        image = self._link_image(build, [glue, sealed])
        # Linked alone, what survives garbage collection is the code size. This link comes second,
        # so that an overflow is reported for the whole image.
        alone = [self._link_alone(build, sealed, entry_points, after=[image])]
        for name in entry_points if len(entry_points) > 1 else ():
            alone.append(self._link_alone(build, sealed, [name], _alone(name), after=[image]))
        to_binary = [self.toolchain.objcopy, "-O", "binary", image, "image.bin"]
        build.step("image.bin", to_binary, [image])

        build_id = build.digest()[:BUILD_ID_DIGITS]
        build.files["build_id.h"] = f'#define BUILD_ID "{build_id}"\n'.encode()
        try:
            folder = build.run("images", keep=["image.elf", "image.bin", *alone, sealed])
        except BuildError as error:
            raise self._explain(error, program, manifest) from error
        flags += program.main.macros
        sources = sources_digest(implementation)
        return Image(
            folder,
            build_id,
            sources,
            tuple(flags),
            requires=manifest.requires,
            program=program,
            architecture=architecture,
        )

    def _explain(self, error: BuildError, program: Program, manifest: Manifest) -> BenchError:
        main, copies = program.main, {unit.place: unit.folder for unit in program.units}
        return blame_libgcc(error, self.toolchain) or explain(
            error, main.folder, main.sources, self.toolchain.architecture, manifest.requires, copies
        )

    def _builds(self, manifest: Manifest, subroutine: Program, function: str) -> bool:
        build = self._new_build(self._runtime | subroutine.staged())
        flags = self.toolchain.flags(manifest, self._options)
        objects = self._compile_program(build, subroutine, flags)
        sealed = self._seal(build, objects, manifest, [function])
        try:
            build.run("subroutines", keep=[self._link_alone(build, sealed, [function])])
        except BuildError as error:
            if reason := blame_libgcc(error, self.toolchain):
                raise reason from error
            return False
        return True

    def _new_build(self, files: Mapping[str, bytes]) -> Build:
        versions = [
            self.toolchain.version,
            self.toolchain.gcc_version,
            self.toolchain.binutils_version,
        ]
        return Build(self._files | dict(files), versions, confined=True)

    def _build_runtime(self) -> dict[str, bytes]:
        """The objects that are the same in every image of the platform."""
        build = self._new_build({})
        compiled_apart = {LIBC_SOURCE, *(f"firmware/{operation}.c" for operation in Operation)}
        objects = [
            self._compile_firmware(build, source, f"runtime{number}.o")
            for number, source in enumerate(sorted(self._files))
            if source.endswith(SOURCE_SUFFIXES) and source not in compiled_apart
        ]
        # With built-ins, the compiler would turn the loop of memset into a call to memset.
        objects.append(self._compile_firmware(build, LIBC_SOURCE, LIBC_OBJECT, ["-fno-builtin"]))
        folder = build.run("runtimes", keep=objects)
        return {name: (folder / name).read_bytes() for name in objects}

    def _compile_firmware(
        self, build: Build, source: str, output: str, extra: Sequence[str] = ()
    ) -> str:
        # The user's options stop at the implementation, so the timing code is always the same.
        flags = [*self.toolchain.gcc_flags(Manifest(), BuildOptions()), *extra, "-I.", "-Ihal"]
        flags += [f"-D{name}={value}" for name, value in self._platform.firmware.macros.items()]
        flags += ["-DHAL_HAS_CACHE=1"] if self._platform.cache else []
        command = [self.toolchain.gcc, *flags, *self._warnings, *API_INCLUDES]
        return build.step(output, [*command, "-c", source, "-o", output])

    def _compile_program(self, build: Build, program: Program, flags: Sequence[str]) -> list[str]:
        command = [self.toolchain.clang or self.toolchain.gcc, *flags, "-isystem", COMPAT]
        return program.compile(build, [*command, *self._warnings, *API_INCLUDES])

    def _seal(
        self, build: Build, objects: list[str], manifest: Manifest, entry_points: Sequence[str]
    ) -> str:
        """One object with its own library routines, which shows the firmware only the API."""
        # Only under LTO does this step generate code, and need the user's flags.
        options = self._options if self._options.lto else BuildOptions()
        flags = self.toolchain.gcc_flags(manifest, options)
        command = [self.toolchain.gcc, *flags, "-nostdlib", "-r", "-Wl,--gc-sections"]
        if self._options.lto:
            command.append("-flinker-output=nolto-rel")
        command += [*_require(entry_points), *objects, LIBC_OBJECT, *self.toolchain.libraries]
        joined = build.step("joined.o", [*command, "-o", "joined.o"], objects)
        exports = [f"--keep-global-symbol={name}" for name in entry_points]
        renames = [f"--redefine-sym={name}=service_{name}" for name in SERVICES]
        hide = [self.toolchain.objcopy, *exports, *renames, joined, "implementation.o"]
        return build.step("implementation.o", hide, [joined])

    def _link_image(self, build: Build, objects: Sequence[str]) -> str:
        if not self._hosted:
            return self._link(
                build, "image.elf", [*self._runtime, *objects], [*NO_SYSTEM, PRINT_USE]
            )
        # The system's C library serves the firmware. The implementation is sealed with its own.
        runtime = [name for name in self._runtime if name != LIBC_OBJECT]
        return self._link(build, "image.elf", [*runtime, *objects], [])

    def _link_alone(
        self,
        build: Build,
        sealed: str,
        functions: Sequence[str],
        output: str = "alone.elf",
        after: Sequence[str] = (),
    ) -> str:
        roots = [*NO_SYSTEM, f"-Wl,--entry={functions[0]}", *_require(functions)]
        roots += [f"-Wl,--defsym=service_{name}={functions[0]}" for name in SERVICES]
        return self._link(build, output, [sealed], roots, after)

    def _link(
        self,
        build: Build,
        output: str,
        objects: Sequence[str],
        extra: Sequence[str],
        after: Sequence[str] = (),
    ) -> str:
        script = [] if self._hosted else ["-Lhal", "-Tplatform/link.ld"]
        command = [*self.toolchain.link_command(), *script, "-Wl,--gc-sections", *extra]
        command += [*objects, *self.toolchain.libraries, "-o", output]
        return build.step(output, command, [*objects, *after])


def _firmware_files(platform: Platform) -> dict[str, bytes]:
    root, config = data_root(), platform.firmware
    hal, script = root / "hal", config.linker_script
    shared = [*hal.glob("*.h"), *hal.glob("*.ld"), *(hal / name for name in config.shared)]
    return {
        **read_folder(root / "firmware", "firmware/"),
        **{f"{COMPAT}/{name}": text for name, text in forwarding_headers().items()},
        **read_folder(hal / config.architecture, "hal/"),
        **{f"hal/{path.name}": path.read_bytes() for path in shared},
        **({"platform/link.ld": (platform.folder / script).read_bytes()} if script else {}),
        **{
            f"platform/{PurePosixPath(source).name}": (platform.folder / source).read_bytes()
            for source in config.sources
        },
    }


def _alone(function: str) -> str:
    return f"{function or 'alone'}.elf"


def _require(symbols: Sequence[str]) -> list[str]:
    return [f"-Wl,--require-defined={symbol}" for symbol in symbols]
