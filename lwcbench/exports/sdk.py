"""`export sdk`: a copy of the firmware library."""

from pathlib import Path

from lwcbench.exports.destinations import Files, install, require_own_folder
from lwcbench.support.files import read_folder
from lwcbench.support.paths import data_root

KIND = "sdk"
FOLDERS = ("examples/", "include/", "src/", "zephyr/")


def export(destination: Path) -> str:
    require_own_folder(destination, KIND)
    changed = install(destination, KIND, library_files())
    return f"{changed} files changed in {destination}. Its README.md says how to build with it."


def library_files() -> Files:
    """Any other folder is a user's build."""
    files = read_folder(data_root() / "sdk")
    return {
        path: text for path, text in files.items() if "/" not in path or path.startswith(FOLDERS)
    }
