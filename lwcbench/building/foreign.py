"""What must hold before code from another tree is built or exported."""

from collections.abc import Iterable
from pathlib import Path

from lwcbench.building.programs import Program
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation
from lwcbench.support.confinement import FLAG, is_turned_off, require_confinement
from lwcbench.support.paths import real_path


def admit(implementation: Implementation) -> None:
    if implementation.is_foreign:
        require_confinement(str(implementation))


def require_program_in_tree(implementation: Implementation, program: Program) -> None:
    paths = (unit.folder / name for unit in program.units for name in unit.files)
    require_in_tree(implementation, paths)


def require_in_tree(implementation: Implementation, paths: Iterable[Path]) -> None:
    """The driver copies what links and `#include "../"` lead to, and the driver is not confined.

    A tree may be a part of SUPERCOP, or link to one, so the crypto_* folders beside it count too.
    """
    if not implementation.is_foreign or is_turned_off():
        return
    folder = real_path(implementation.folder)
    operations = [each for each in folder.parents if each.name.startswith("crypto_")][:1]
    tops = {each.parent for each in (implementation.operation_folder, *operations)}
    roots = {folder, implementation.given_tree or implementation.tree}
    roots |= {each for top in tops for each in top.glob("crypto_*")}
    for path in paths:
        if roots.isdisjoint((target := real_path(path)).parents):
            raise BenchError(
                f"{implementation} takes {target}, which lies outside its tree. "
                f"Give --tree a folder that holds both or, if you trust the code, add {FLAG}"
            )
