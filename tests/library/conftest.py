import ctypes
import subprocess

import pytest

from lwcbench.exports import sdk

STRICT = "-O1 -std=c99 -pedantic -Wall -Wextra -Wshadow -Werror"


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The folder into which CMake has put the shared library."""
    folder = tmp_path_factory.mktemp("the library")
    sdk.export(folder)
    for arguments in (
        ["-B", "build", "-DBUILD_SHARED_LIBS=ON", f"-DCMAKE_C_FLAGS={STRICT}"],
        ["--build", "build"],
        ["--install", "build", "--prefix", "installed"],
    ):
        subprocess.run(["cmake", *arguments], cwd=folder, check=True)
    return folder / "installed"


@pytest.fixture(scope="session")
def call(installed):
    library = ctypes.CDLL(str(installed / "lib/liblwc_ascon.so.2"))
    return lambda name, *arguments: library[f"lwc_{name}"](
        *(ctypes.c_size_t(a) if isinstance(a, int) else a for a in arguments)
    )
