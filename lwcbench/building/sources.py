"""Reads a directory as its usual harness would, and supplies what that harness supplies."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from lwcbench.errors import BuildError, UnsuitedError
from lwcbench.support.files import walk

MAX_DIRECTORY_BYTES = 64 << 20
SOURCE_SUFFIXES = (".c", ".S", ".s")
OTHER_LANGUAGES = {".cc": "C++", ".cpp": "C++", ".rs": "Rust"}
# NIST's wrappers and vector generators belong to its harness.
HARNESS_FILES = ("lwc_crypto_*.c", "lwc_crypto_*.cpp", "genkat_*.c", "PQCgenKAT*.c")

# SUPERCOP has a header for each of these names. firmware/compat/ has one for each family.
HEADER_FAMILIES = {
    **{
        f"crypto_{u}int{bits}.h": "crypto_integers.h" for u in ("", "u") for bits in (8, 16, 32, 64)
    },
    **{f"crypto_verify_{length}.h": "crypto_verify.h" for length in (8, 16, 32)},
}
SUPERCOP_MACROS = {
    "SUPERCOP": "",
    "CRYPTO_NAMESPACE": "(x)={prefix}_##x",
    "CRYPTO_SHARED_NAMESPACE": "(x)={prefix}_##x",
    "CRYPTO_NAMESPACETOP": "={prefix}",
    "_CRYPTO_NAMESPACE": "(x)=_{prefix}_##x",
    "_CRYPTO_SHARED_NAMESPACE": "(x)=_{prefix}_##x",
    "_CRYPTO_NAMESPACETOP": "=_{prefix}",
    "CRYPTO_ALIGN": "(n)=__attribute__((aligned(n)))",
}


def forwarding_headers() -> dict[str, bytes]:
    return {name: f'#include "{family}"\n'.encode() for name, family in HEADER_FAMILIES.items()}


@dataclass(frozen=True)
class Sources:
    files: Mapping[str, bytes]

    @classmethod
    def read(cls, folder: Path) -> "Sources":
        paths = [here / name for here, _, names in walk(folder) for name in names]
        for path in paths:
            if path.suffix in (*SOURCE_SUFFIXES, ".h") and not path.exists():
                raise BuildError(f"{path} is a link to {path.readlink()}, which does not exist")
        paths = sorted(path for path in paths if path.is_file())
        if sum(path.stat().st_size for path in paths) > MAX_DIRECTORY_BYTES:
            limit = f"{MAX_DIRECTORY_BYTES >> 20} MiB"
            raise BuildError(f"{folder} is over the limit of {limit} for a directory")
        return cls({path.relative_to(folder).as_posix(): path.read_bytes() for path in paths})

    def without_harness(self) -> dict[str, bytes]:
        return {
            name: contents
            for name, contents in self.files.items()
            if not any(fnmatchcase(name, each) for each in HARNESS_FILES)
        }

    def to_compile(self, of_harness: Sequence[str] = ()) -> list[str]:
        own = [name for name in (*self.without_harness(), *of_harness) if "/" not in name]
        for name in own:
            if language := OTHER_LANGUAGES.get(Path(name).suffix):
                raise UnsuitedError(f"{name} is {language}, and the bench builds C and assembly")
        if "Cargo.toml" in own:
            raise UnsuitedError("it is a Rust crate, and the bench builds C and assembly")
        if names := [name for name in own if name.endswith(SOURCE_SUFFIXES)]:
            return names
        raise BuildError("there is no .c, .S or .s file to build")

    def supercop_flags(
        self, operation: str, prefix: str = "", place: str = "implementation"
    ) -> list[str]:
        """Those of SUPERCOP's macros that the code names. Its copy lies in `place`."""
        text = b"\n".join(self.files.values()).decode("latin-1")
        words = set(re.findall(r"\w+", text))
        flags = [
            f"-D{name}{definition.format(prefix=prefix or operation)}"
            for name, definition in SUPERCOP_MACROS.items()
            if name in words
        ]
        constants = [
            f"-D{name}=CRYPTO{name.removeprefix(operation)}"
            for name in sorted(words)
            if re.fullmatch(rf"{operation}_[A-Z]*BYTES", name)
            and not re.search(rf"#\s*define\s+{name}\b", text)
        ]
        return [*flags, *constants, "-imacros", f"{place}/api.h"] if constants else flags

    def intended_cpus(self) -> list[str]:
        """As SUPERCOP's and NIST's marker files name them. Portable code often has markers too."""
        listed = self.files.get("architectures", b"").decode(errors="replace").split()
        marked = [n.removeprefix("lwc_arch_") for n in self.files if n.startswith("lwc_arch_")]
        return list(dict.fromkeys(listed + marked))
