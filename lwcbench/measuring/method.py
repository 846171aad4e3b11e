"""Identifies the code that decides a figure without being part of the image."""

from importlib import resources
from pathlib import Path

from lwcbench.platforms import PATH_KEYS, Platform
from lwcbench.runners import make_runner
from lwcbench.support.files import digest

# These only use finished records. Every other module counts, so a new or moved one does too.
AFTER_MEASURING = ("campaigns", "checks", "leakage", "exports", "reports", "commands", "cli.py")
DIGITS = 16


def measuring_modules() -> dict[str, bytes]:
    """The source of each, by its path in the package."""
    package = Path(str(resources.files("lwcbench")))
    paths = {path.relative_to(package): path for path in package.rglob("*.py")}
    return {
        name.as_posix(): path.read_bytes()
        for name, path in paths.items()
        if name.parts[0] not in AFTER_MEASURING
    }


def method_digest(platform: Platform) -> str:
    """Changes with the measuring code, the platform's files and the simulators' sources."""
    files = measuring_modules()
    # Not its subfolders: a user's own platform folder may hold the output folder.
    files |= {
        f"platform/{path.name}": path.read_bytes()
        for path in platform.folder.glob("[!.]*")
        if path.is_file()
    }
    files |= make_runner(platform).model_sources()
    # Some of these keys come from other files: that of a base platform, or of a real board.
    files["runner"] = platform.runner.model_dump_json(exclude=set(PATH_KEYS["runner"])).encode()
    return digest(files)[:DIGITS]
