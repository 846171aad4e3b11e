"""Reads a platform.toml, with what it takes from a preset, a base platform or a real board."""

from pathlib import Path
from typing import Any

from lwcbench.errors import BenchError, suggest
from lwcbench.isa.host import detect_cpu
from lwcbench.platforms.boards import VirtualPlatform
from lwcbench.platforms.debugger import CodeIn, DebuggerConfig
from lwcbench.platforms.debugger_firmware import with_firmware
from lwcbench.platforms.kinds import Kind
from lwcbench.platforms.schema import Platform
from lwcbench.platforms.simulators import ProcessConfig
from lwcbench.support.files import read_toml_fields, validate
from lwcbench.support.paths import data_root, real_path

# The keys of each table that name files, relative to the folder of the platform.toml.
PATH_KEYS = {
    "firmware": ("sources", "linker_script"),
    "runner": ("folder", "wrapper", "edits", "units", "adapter", "target"),
}


def load_platform(folder: Path, code_in: CodeIn | None = None) -> Platform:
    """`code_in` overrides the description of a board whose only link is its debugger."""
    path, fields = folder / "platform.toml", _read_fields(folder)
    if "stands_in_for" in fields:
        return _load_virtual(folder, validate(path, VirtualPlatform, fields), code_in)
    return _complete(folder.name, folder, fields, code_in)


def _complete(name: str, folder: Path, fields: dict[str, Any], code_in: CodeIn | None) -> Platform:
    runner = fields.get("runner")
    if isinstance(runner, dict) and runner.get("type") == "debugger":
        fields.setdefault("kind", Kind.SILICON_CYCLES)
        if code_in:
            runner["code_in"] = code_in
    path = folder / "platform.toml"
    platform = validate(path, Platform, fields | {"name": name, "folder": folder})
    if isinstance(platform.runner, DebuggerConfig):
        return with_firmware(platform, platform.runner)
    native = isinstance(platform.runner, ProcessConfig) and not platform.runner.emulator
    return _with_this_cpu(platform) if native else platform


def _read_fields(folder: Path, extended_by: tuple[Path, ...] = ()) -> dict[str, Any]:
    """With `extends`, that platform's keys come first, table by table."""
    path = folder / "platform.toml"
    if not path.is_file():
        raise BenchError(f"{folder} is not a platform: it has no platform.toml")
    if folder in extended_by:
        raise BenchError(f"{path} extends itself")
    fields = read_toml_fields(path)
    if "cpu" in fields:
        fields = _merged(_preset(path, "cpu", str(fields.pop("cpu"))), fields)
    if isinstance(toolchain := fields.get("toolchain"), dict) and "preset" in toolchain:
        fields["toolchain"] = _preset(path, "toolchain", str(toolchain.pop("preset"))) | toolchain
    if "extends" not in fields:
        return fields
    base_folder = _base_folder(path, str(fields.pop("extends")))
    base = _read_fields(base_folder, (*extended_by, folder))
    base.pop("test_rank", None)
    if "cache" in base and _models_cache(fields) and not _models_cache(base):
        raise BenchError(
            f"{path}: {base_folder.name} has a cache of its own, so it takes no cache.miss_cycles"
        )
    for name, table in base.items():
        if not isinstance(table, dict):
            continue
        for key in table.keys() & PATH_KEYS.get(name, ()):
            named = table[key]
            if key in ("adapter", "target") and not (base_folder / str(named)).is_file():
                continue  # It is one of OpenOCD's own files.
            table[key] = (
                [str(base_folder / str(each)) for each in named]
                if isinstance(named, list)
                else str(base_folder / str(named))
            )
    return _merged(base, fields)


def _merged(base: dict[str, Any], fields: dict[str, Any]) -> dict[str, Any]:
    tables = {
        name: table | fields[name]
        for name, table in base.items()
        if isinstance(table, dict) and isinstance(fields.get(name), dict)
    }
    return base | fields | tables


def _base_folder(path: Path, base: str) -> Path:
    """A folder, relative to the file; or else the name of one of our platforms."""
    ours = {each.parent.name: each.parent for each in our_descriptions()}
    folder = real_path(path.parent / base)
    if "/" in base or (folder / "platform.toml").is_file():
        return folder
    if base not in ours:
        raise BenchError(
            f"{path} extends '{base}', which is neither a platform's folder nor one of "
            f"{', '.join(ours)}.{suggest(base, ours)}"
        )
    return real_path(ours[base])


def _models_cache(fields: dict[str, Any]) -> bool:
    return isinstance(table := fields.get("cache"), dict) and "miss_cycles" in table


def _preset(path: Path, kind: str, name: str) -> dict[str, Any]:
    presets = read_toml_fields(data_root() / f"platforms/{kind}s.toml")
    if name not in presets:
        raise BenchError(
            f"{path}: there is no {kind} preset '{name}'; there are {', '.join(presets)}"
        )
    return dict(presets[name])


def _with_this_cpu(platform: Platform) -> Platform:
    cpu, toolchain = detect_cpu(), platform.toolchain
    return platform.model_copy(
        update={
            "features": platform.features | cpu.features,
            "toolchain": toolchain.model_copy(update={"flags": (*cpu.flags, *toolchain.flags)}),
        }
    )


def _load_virtual(folder: Path, virtual: VirtualPlatform, code_in: CodeIn | None) -> Platform:
    real = real_path(folder / virtual.stands_in_for)
    board = _complete(folder.name, real, _read_fields(real), code_in)
    if not board.is_board:
        raise BenchError(f"{folder} stands in for {real}, which is not a board")
    return board.model_copy(
        update={
            "description": virtual.description,
            "kind": Kind.STAND_IN,
            "runner": board.runner.model_copy(update={"virtual_chip": virtual.chip}),
        }
    )


def our_descriptions() -> list[Path]:
    return sorted((data_root() / "platforms").glob("*/platform.toml"))
