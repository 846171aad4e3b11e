"""What the firmware library is compiled from: its kernels, and a C and an assembly file a unit."""

from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from codegen.backends import Backend
from codegen.families.ascon import PRIMITIVES
from codegen.families.ascon.modes import Aead, AsconMode, Isap, Mac, sponge_params
from codegen.families.ascon.self_tests import SELF_TEST_ANSWERS
from codegen.library_use import PORTABLE, LibraryUse
from codegen.modes import Defines
from codegen.sources import KERNEL, kernel_source, mode_source, search_path
from codegen.texts import copies

# Its blocks hold the only copy of the rounds, so every primitive takes its lane layout.
LEADING_MODE = next(each.mode for each in PRIMITIVES if each.name == "asconaead128")
# A MAC needs no mode there: its one call is a stream of one piece.
MODES = {e.mode.source: e.mode for e in PRIMITIVES if not isinstance(e.mode, Mac)}
ALL_ROUNDS = {1, 6, 8, 12}
PRELUDE = "prelude.inc"


def included_name(source: str) -> str:
    """A file that is only included must not end as one that a build system would compile."""
    path = PurePosixPath(source)
    return {".c": f"{path.stem}_source.h", ".S": f"{path.stem}_source.inc"}.get(path.suffix, source)


@dataclass(frozen=True)
class Kernel:
    """A back end as the library has it."""

    backend: Backend
    use: LibraryUse

    @property
    def name(self) -> str:
        return self.backend.name

    @property
    def alignment(self) -> int:
        return self.backend.alignment

    @property
    def is_assembly(self) -> bool:
        return kernel_source(self.backend).endswith(".S")

    @property
    def chosen_if(self) -> str:
        conditions = ["LWC_ASCON_TAKES_ASSEMBLY"] if self.is_assembly else []
        conditions += self.use.conditions
        if self.use.implied_if:
            conditions.append(f"(defined({self.use.switch}) || ({self.use.implied_if}))")
        elif self.use.switch:
            conditions.append(f"defined({self.use.switch})")
        return " && ".join(conditions)

    @property
    def switches(self) -> list[str]:
        """The macros that ask for it on a CPU that can run it."""
        switches = [] if self.is_assembly else [PORTABLE]
        return [*switches, self.use.switch] if self.use.switch else switches

    @property
    def roots(self) -> dict[str, str]:
        """By stem: its modes, its kernel, and what comes before any of its assembly."""
        roots = {stem: mode_source(self.backend, mode) for stem, mode in MODES.items()}
        prelude = self._find(PRELUDE)
        return (
            roots | {KERNEL: kernel_source(self.backend)} | ({PRELUDE: prelude} if prelude else {})
        )

    def files(self) -> dict[str, str]:
        found = search_path(self.backend, LEADING_MODE, self._seams).walk(self.roots.values())
        return {included_name(name): text for name, text in copies(found).items()}

    @property
    def _seams(self) -> list[str]:
        """A file in one of these folders takes the place of the pack's."""
        return [*(f"{folder}/library" for folder in self.backend.folders), "library/seams"]

    def _find(self, name: str) -> str | None:
        return search_path(self.backend, LEADING_MODE, self._seams).find(name)


@dataclass(frozen=True, kw_only=True)
class Unit:
    name: str
    stem: str
    """Of the source that it compiles: a mode's, or the kernel's."""
    parameters: Defines
    blocks: str
    """The unit whose crypto_blocks it uses."""
    kernels: tuple[Kernel, ...]
    owns_rounds: bool = False
    is_primitive: bool = False

    def sources(self, suffix: str) -> dict[str, list[str]]:
        """What to include, for each kernel that has this unit in that language."""
        return {
            kernel.name: [
                f"kernels/{kernel.name}/{included_name(PurePosixPath(roots[stem]).name)}"
                for stem in (PRELUDE, self.stem)
                if stem in roots
            ]
            for kernel in self.kernels
            if (roots := kernel.roots).get(self.stem, "").endswith(suffix)
        }


@dataclass(frozen=True, kw_only=True)
class PrimitiveUnit(Unit):
    primitive: str
    mode: AsconMode
    is_primitive: bool = True

    @property
    def is_aead(self) -> bool:
        return self.mode.operation == "crypto_aead"

    @property
    def is_hash(self) -> bool:
        return self.stem == "hash"

    @property
    def expanded_key(self) -> bool:
        return isinstance(self.mode, Isap) and self.mode.expanded_key


def _blocks_name(mode: AsconMode) -> str:
    return f"ascon_blocks_{'be' if mode.big_endian else 'le'}{mode.rate}"


def _self_test(primitive: str) -> Defines:
    answer = bytes.fromhex(SELF_TEST_ANSWERS[primitive])
    return {"SELF_TEST_ANSWER": ", ".join(f"{byte:#04x}" for byte in answer)}


def primitive_units(kernels: tuple[Kernel, ...]) -> list[PrimitiveUnit]:
    """Those of the standard come first."""

    def unit(primitive: str, mode: AsconMode, suffix: str = "") -> PrimitiveUnit:
        return PrimitiveUnit(
            name=primitive + suffix,
            stem=mode.source,
            parameters=mode.api() | mode.params() | _self_test(primitive),
            blocks=_blocks_name(mode),
            kernels=kernels,
            primitive=primitive,
            mode=mode,
        )

    ordered = sorted(PRIMITIVES, key=lambda each: (each.mode.big_endian, each.name))
    return [
        *(unit(each.name, each.mode) for each in ordered),
        *(
            unit(each.name, replace(each.mode, expanded_key=True), "_expanded")
            for each in ordered
            if isinstance(each.mode, Isap)
        ),
    ]


def block_units(kernels: tuple[Kernel, ...]) -> list[Unit]:
    """One crypto_blocks serves all the primitives of a rate and a byte order."""
    modes = {_blocks_name(each.mode): each.mode for each in PRIMITIVES}
    duplexes = {_blocks_name(each.mode) for each in PRIMITIVES if isinstance(each.mode, Aead)}
    return [
        Unit(
            name=name,
            stem=KERNEL,
            parameters=sponge_params(mode, ALL_ROUNDS, duplex=name in duplexes),
            blocks=name,
            kernels=kernels,
            owns_rounds=name == _blocks_name(LEADING_MODE),
        )
        for name, mode in modes.items()
    ]
