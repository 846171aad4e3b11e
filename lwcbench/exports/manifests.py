"""The export manifest: which files of a folder an export wrote, and from which source."""

import json
from pathlib import Path, PurePosixPath

from pydantic import Field, ValidationError, field_validator

from lwcbench.errors import BenchError
from lwcbench.support.files import StrictModel, write_atomically

MANIFEST = ".lwcbench-export.json"
PACK = ""
"""The pack as a source. It is the same source wherever it is checked out."""
# Version 1 recorded no sources. Only these kinds had any but the pack.
KINDS_WITH_TREES = ("supercop", "nist")


class ExportManifest(StrictModel):
    kind: str
    sha256: dict[str, str] = Field(default_factory=dict)
    sources: dict[str, str] = Field(default_factory=dict)
    """PACK, or the path from the manifest's folder to a primitive's folder."""
    replacing: dict[str, str] = Field(default_factory=dict)
    """While an export runs, the hashes that its files had before."""

    @field_validator("sha256")
    @classmethod
    def _stays_inside(cls, hashes: dict[str, str]) -> dict[str, str]:
        if any(name.startswith("/") or ".." in PurePosixPath(name).parts for name in hashes):
            raise ValueError("a path leaves the folder")
        return hashes

    def source_of(self, name: str) -> str | None:
        """None if that was not recorded. Such a file may even be one that no export wrote."""
        return self.sources.get(name, None if self.kind in KINDS_WITH_TREES else PACK)

    def has_written(self, name: str, sha256: str) -> bool:
        return sha256 in (self.sha256.get(name), self.replacing.get(name))

    def write(self, path: Path) -> None:
        write_atomically(path, json.dumps(self.model_dump(exclude_defaults=True), indent=1) + "\n")


def read_manifest(path: Path, kind: str) -> ExportManifest | None:
    if not path.exists():
        return None
    try:
        # Pydantic's own parser refuses the escapes of a file name that is not UTF-8.
        manifest = ExportManifest.model_validate(json.loads(path.read_bytes()))
    except (ValidationError, ValueError) as error:
        raise BenchError(f"{path} is damaged; nothing was changed") from error
    if manifest.kind != kind:
        raise BenchError(f"{path.parent} holds the {manifest.kind} export; nothing was changed")
    return manifest
