"""Measurements that are not result records. Each is a file in results/tables/."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar, Self

from pydantic import Field, ValidationError

from lwcbench.errors import BenchError, describe_invalid
from lwcbench.implementations import Implementation
from lwcbench.platforms import VerilatorConfig, find_platform
from lwcbench.runners.cores import load_design
from lwcbench.support.files import StrictModel, digest, read_folder, write_atomically

CODE_SUFFIXES = (".c", ".h", ".S", ".s", ".inc")
OPENING_COMMENT = re.compile(rb"\A/\*.*?\*/\n")


class StoredTable(StrictModel):
    file_name: ClassVar[str]
    command: ClassVar[str]
    """What measures it again."""

    tools: tuple[str, ...]
    directories: dict[str, str]
    """The `code_digest` of each of the pack's that was measured."""
    cores: dict[str, str] = Field(default_factory=dict)
    """Likewise the `core_digest`, by platform."""

    @classmethod
    def path(cls, results: Path) -> Path:
        return results / "tables" / cls.file_name

    @classmethod
    def load(cls, results: Path) -> Self:
        path = cls.path(results)
        if not path.exists():
            raise BenchError(f"{path} is missing; run `{cls.command}`")
        try:
            return cls.model_validate_json(path.read_bytes())
        except ValidationError as error:
            raise BenchError(f"{path} is damaged: {describe_invalid(error)}") from error

    def save(self, results: Path) -> None:
        text = self.model_dump_json(indent=2, exclude_defaults=True)
        write_atomically(self.path(results), text + "\n")


def code_digest(folder: Path) -> str:
    """Leaves out the manifest and the banners, which change no figure of these slow tables."""
    code = {
        name: text for name, text in read_folder(folder).items() if name.endswith(CODE_SUFFIXES)
    }
    return digest({name: OPENING_COMMENT.sub(b"", text) for name, text in code.items()})


def code_digests(directories: Iterable[Implementation]) -> dict[str, str]:
    return {str(each): code_digest(each.folder) for each in directories}


def core_digest(platform_name: str) -> str:
    platform = find_platform(platform_name)
    if not isinstance(platform.runner, VerilatorConfig):
        raise BenchError(f"{platform_name} has no RTL")
    design = load_design(platform.runner, platform.folder)
    return digest(design.files | {"options": " ".join(design.options).encode()})
