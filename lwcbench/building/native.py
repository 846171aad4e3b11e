"""Builds the C++ of sim/ that runs on this computer, on Unicorn or on simavr."""

import subprocess
from collections.abc import Sequence
from functools import cache
from importlib import metadata
from pathlib import Path

from lwcbench.building.ninja import Build
from lwcbench.errors import BenchError
from lwcbench.support.tools import find_tool, tool_version

SHARED_LIBRARY = ("-shared", "-fPIC")


def build_with_unicorn(files: dict[str, bytes], output: str, *flags: str) -> Path:
    path = unicorn_library()
    library = [str(path), "-Xlinker", "-rpath", "-Xlinker", str(path.parent)]
    flags += ("-isystem", str(path.parent.with_name("include")))
    return _build(files, output, flags, library, f"unicorn {unicorn_package().version}")


def build_with_simavr(files: dict[str, bytes], output: str, *flags: str) -> Path:
    return _build(files, output, flags, ["-lsimavr"], f"simavr {simavr_version()}")


def unicorn_package() -> metadata.Distribution:
    try:
        return metadata.distribution("unicorn")
    except metadata.PackageNotFoundError:
        raise BenchError("the Python package unicorn is not installed; run `make setup`") from None


def unicorn_library() -> Path:
    return Path(str(unicorn_package().locate_file("unicorn/lib/libunicorn.so.2")))


@cache
def simavr_version() -> str:
    source = "#include <simavr/sim_core_config.h>\nCONFIG_SIMAVR_VERSION\n"
    command = [find_tool("g++"), "-E", "-P", "-xc", "-"]
    answer = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
    if answer.returncode:
        raise BenchError("simavr's library and headers are not installed; run `make setup`")
    return answer.stdout.strip().strip('"')


def _build(
    files: dict[str, bytes], output: str, flags: Sequence[str], library: list[str], version: str
) -> Path:
    build = Build(files, [tool_version("g++"), version])
    compiler = ["g++", "-std=gnu++17", "-O2", "-Wall", "-Wextra", *flags]
    objects = [
        build.step(f"{source}.o", [*compiler, "-c", source, "-o", f"{source}.o"])
        for source in files
        if source.endswith(".cpp")
    ]
    build.step(output, [*compiler, *objects, *library, "-o", output], objects)
    return build.run("native", keep=[output]) / output
