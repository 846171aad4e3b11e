"""Runs C on this computer under the address and undefined-behaviour sanitizers."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path

from lwcbench.building.ninja import Build
from lwcbench.building.toolchain import STRICT_WARNINGS
from lwcbench.isa.host import detect_cpu
from lwcbench.support.files import read_folder
from lwcbench.support.paths import data_root
from lwcbench.support.tools import tool_version
from lwcbench.wire.link import Link
from lwcbench.wire.streams import ProcessStream
from lwcbench.wire.target import Target

SANITIZE = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
FLAGS = ("-O1", "-fno-pie", "-I.", "-Ihal", "-Ifirmware/include")
RUNTIME = [f"firmware/{name}.c" for name in ("main", "frame", "checksum", "services")]
RUNTIME += [f"hal/{name}.c" for name in ("process", "stack", "timer")]
BUILD_ID = "sanitized-image!"


@contextmanager
def sanitized(implementation, compiler):
    """A finding stops the target, and the error quotes the sanitizer."""
    image = _build(implementation, compiler)
    stream = ProcessStream([image, "clock", str(detect_cpu().number)])
    try:
        yield Target(Link(stream, image), BUILD_ID)
    finally:
        stream.stop()


@cache
def _firmware():
    root = data_root()
    files = read_folder(root / "firmware", "firmware/") | read_folder(root / "hal/linux", "hal/")
    files["hal/hal.h"] = (root / "hal/hal.h").read_bytes()
    files["build_id.h"] = f'#define BUILD_ID "{BUILD_ID}"\n'.encode()
    files["exact_buffers.c"] = Path(__file__).with_name("exact_buffers.c").read_bytes()
    build = Build(files, [tool_version("gcc")])
    build.step("runtime.o", ["gcc", *FLAGS, "-r", "-nostdlib", *RUNTIME, "-o", "runtime.o"])
    runtime = build.run("sanitized", keep=["runtime.o"]) / "runtime.o"
    return files | {"runtime.o": runtime.read_bytes()}


def _build(implementation, compiler):
    sources = read_folder(implementation.folder, "implementation/")
    build = Build(_firmware() | sources, [tool_version(compiler)])
    api = [*implementation.operation.entry_points, *implementation.manifest.extra_entry_points]
    command = [compiler, *FLAGS, *SANITIZE, *STRICT_WARNINGS, "-no-pie", "runtime.o"]
    api = [name for name in api if name != "crypto_permute"]  # which only the breakdown calls
    command += [flag for name in api for flag in (f"-DHAS_{name}", f"-Wl,--wrap={name}")]
    command += ["exact_buffers.c", f"firmware/{implementation.operation}.c"]
    command += [name for name in sources if name.endswith(".c")]
    build.step("image", [*command, "-o", "image"])
    return build.run("sanitized", keep=["image"]) / "image"
