"""Hashes of what decides a figure. A record is measured again when one of them changes."""

import inspect
from pathlib import Path

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from lwcbench.building.images import Image
from lwcbench.building.programs import sources_digest
from lwcbench.implementations import Implementation
from lwcbench.platforms import PATH_KEYS, Platform
from lwcbench.runners import make_runner
from lwcbench.support.comments import code_digest
from lwcbench.support.files import digest

PACKAGE = Path(__file__).parents[1]
# What checks the answers, chooses the timed calls and turns their counts into figures. The code
# that builds an image is not here, since the image itself is hashed.
MEASURING_CODE = (
    "bench.py",
    "breakdown/*.py",
    "kat/*.py",
    "measuring/*.py",
    "operations/*.py",
    "wire/target.py",
)
DIGITS = 16


def method_digest(platform: Platform) -> str:
    """Of the measuring code, the runner with its settings and scripts, and the simulated core."""
    runner = make_runner(platform)
    modules = [path for pattern in MEASURING_CODE for path in PACKAGE.glob(pattern)]
    modules.append(Path(inspect.getfile(type(runner))))
    files = {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in modules}
    # Not its subfolders: a user's own platform folder may hold the output folder.
    files |= {
        f"platform/{path.name}": path.read_bytes()
        for path in platform.folder.glob("[!.]*")
        if path.is_file() and path.name != "platform.toml"
    }
    files |= runner.model_sources()
    files["runner"] = platform.runner.model_dump_json(exclude=set(PATH_KEYS["runner"])).encode()
    files["cache"] = platform.model_dump_json(include={"cache"}).encode()
    return code_digest(files)[:DIGITS]


def image_digest(image: Image) -> str:
    """Of the bytes that the target loads, less the build ids, which change with any comment."""
    parts = {"code size": str(image.footprint()).encode()}
    with image.elf.open("rb") as file:
        for section in ELFFile(file).iter_sections():
            if section["sh_flags"] & SH_FLAGS.SHF_ALLOC and section["sh_type"] != "SHT_NOTE":
                contents = b"" if section["sh_type"] == "SHT_NOBITS" else section.data()
                place = f"{section.name} {section['sh_addr']} {section['sh_size']}"
                parts[place] = contents.replace(image.build_id.encode(), b"")
    return digest(parts)[:DIGITS]


def directory_digest(implementation: Implementation) -> str:
    """Of all the code that it can be built from."""
    return sources_digest(implementation, code_digest)[:DIGITS]
