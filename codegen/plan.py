"""Plans every generated file in memory, for writing and for checking alike."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import PurePosixPath

import tomli_w

from codegen.backends import Backend
from codegen.catalogue import BACKENDS, PRIMITIVES
from codegen.encodings import assembler_defines, verilog_package
from codegen.groups import GROUPS
from codegen.modes import Defines
from codegen.primitives import Primitive
from codegen.sources import directory_sources, read

ENCODINGS = "codegen/encodings.py"

Plan = dict[PurePosixPath, str]


def _lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _banner(origin: str) -> str:
    return f"/* Generated from {origin}. Do not edit. */\n"


def _header(defines: Defines, origin: str) -> str:
    # No include guard: SUPERCOP pastes api.h into a header of its own, where one would hide it.
    body = _lines(f"#define {name} {value}" for name, value in defines.items())
    return _banner(origin) + body


def _primitive_files(primitive: Primitive) -> dict[str, str]:
    return {
        "description": _lines([primitive.description]),
        "designers": _lines(primitive.designers),
        "checksumsmall": _lines([primitive.checksum_small]),
        "checksumbig": _lines([primitive.checksum_big]),
    }


def _manifest(primitive: Primitive, backend: Backend) -> str:
    """What the bench needs to know, less what is empty."""
    mode = primitive.mode
    permutations = () if backend.shares else mode.permutations  # crypto_permute takes no shares
    permute = ("crypto_permute",) if permutations else ()
    main, *others = directory_sources(backend, mode)
    settings = {
        "family": primitive.family,
        "title": primitive.title,
        "groups": [group for group, members in GROUPS.items() if primitive.name in members],
        "for_speed": backend.for_speed or None,
        "rate": primitive.rate,
        "constant_time": backend.constant_time,
        "multiplies_secrets": backend.multiplies_secrets or None,
        "requires": backend.requires,
        "suits": backend.suits,
        "opt": backend.opt,
        "main_source": main if any(name.endswith((".c", ".S")) for name in others) else None,
        "extra_entry_points": mode.extra_entry_points + permute,
        "headline": primitive.headline and backend.headline,
        "permutations": [asdict(permutation) for permutation in permutations],
    }
    return tomli_w.dumps({key: value for key, value in settings.items() if value or value is False})


def _implementation_files(primitive: Primitive, backend: Backend) -> dict[str, str]:
    files = {
        name: _banner(f"src/{source}") + read(source)
        for name, source in directory_sources(backend, primitive.mode).items()
    }
    catalogue = f"codegen/families/{primitive.family}.py"
    shares: Defines = {f"NUM_SHARES_{name}": count for name, count in backend.shares.items()}
    files["api.h"] = _header(primitive.mode.api() | shares, catalogue)
    if params := primitive.mode.params():
        files["params.h"] = _header(params, catalogue)
    if backend.uses_custom_instructions:
        files["encodings.h"] = _header(assembler_defines(), ENCODINGS)
    if backend.constant_time:
        files["goal-constbranch"] = "No branch depends on a secret, the verdict on a tag aside.\n"
        files["goal-constindex"] = "No address depends on a secret.\n"
    if backend.architectures:
        files["architectures"] = _lines(backend.architectures)
    files["lwcbench.toml"] = _manifest(primitive, backend)
    return files


def _serves(backend: Backend, primitive: Primitive) -> bool:
    names = backend.primitives or (primitive.name,)
    return backend.family == primitive.family and primitive.name in names


def plan(
    primitives: Iterable[Primitive] = PRIMITIVES, backends: tuple[Backend, ...] = BACKENDS
) -> Plan:
    """Return the text of every generated file, by its path from the root."""
    files = {PurePosixPath("rtl/ascon_encodings.sv"): _banner(ENCODINGS) + verilog_package()}
    for primitive in primitives:
        folder = PurePosixPath(primitive.mode.operation, primitive.name)
        files |= {folder / name: text for name, text in _primitive_files(primitive).items()}
        for backend in (each for each in backends if _serves(each, primitive)):
            contents = _implementation_files(primitive, backend)
            files |= {folder / backend.name / name: text for name, text in contents.items()}
    return files
