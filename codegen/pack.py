"""The SUPERCOP directories: one for each primitive on each back end that serves it."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import PurePosixPath

import tomli_w

from codegen.backends import Backend
from codegen.encodings import ORIGIN as ENCODINGS
from codegen.encodings import assembler_defines
from codegen.groups import GROUPS
from codegen.modes import Defines
from codegen.primitives import Primitive
from codegen.sources import directory_sources, uses_shared_mode
from codegen.texts import LICENCE, Plan, copies, header, lines, within
from lwcbench.operations import Operation


def _primitive_files(primitive: Primitive) -> dict[str, str]:
    stem = Operation(primitive.mode.operation).facts.self_test_stem
    checksums = {f"{stem}small": primitive.checksum_small, f"{stem}big": primitive.checksum_big}
    if primitive.supercop_checksums:
        checksums |= zip(
            ("checksumsmall", "checksumbig"), primitive.supercop_checksums, strict=True
        )
    return {
        "description": lines([primitive.description]),
        "designers": lines(primitive.designers),
        **{name: lines([checksum]) for name, checksum in checksums.items()},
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


def implementation_files(primitive: Primitive, backend: Backend) -> dict[str, str]:
    files = copies(directory_sources(backend, primitive.mode))
    catalogue = f"the {primitive.family} family in codegen/families"
    shares: Defines = {f"NUM_SHARES_{name}": count for name, count in backend.shares.items()}
    licence = f"/* SPDX-License-Identifier: {LICENCE} */\n"
    files["api.h"] = header(primitive.mode.api() | shares, catalogue) + licence
    params = primitive.mode.params()
    if uses_shared_mode(backend, primitive.mode):
        params["ASCON_KERNEL_ALIGNMENT"] = backend.alignment
        if backend.unrolled_lane_words:
            params["ASCON_KERNEL_LANE_WORDS"] = backend.unrolled_lane_words
    if params:
        files["params.h"] = header(params, catalogue)
    if backend.uses_custom_instructions:
        files["encodings.h"] = header(assembler_defines(), ENCODINGS)
    if backend.constant_time:
        files["goal-constbranch"] = "No branch depends on a secret, the verdict on a tag aside.\n"
        files["goal-constindex"] = "No address depends on a secret.\n"
    if backend.architectures:
        files["architectures"] = lines(backend.architectures)
    files["lwcbench.toml"] = _manifest(primitive, backend)
    return files


def pack_files(primitives: Iterable[Primitive], backends: tuple[Backend, ...]) -> Plan:
    files: Plan = {}
    for primitive in primitives:
        folder = PurePosixPath(primitive.mode.operation, primitive.name)
        files |= within(folder, _primitive_files(primitive))
        for backend in (each for each in backends if each.serves(primitive)):
            files |= within(folder / backend.name, implementation_files(primitive, backend))
    return files
