"""`python -m publish.library`: the firmware library's flash, stack and speed on each chip."""

import subprocess
import tempfile
import tomllib
from pathlib import Path
from typing import ClassVar

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from pydantic import Field

from lwcbench.errors import BenchError
from lwcbench.exports import sdk
from lwcbench.isa.catalogue import architecture_of
from lwcbench.isa.machine import read_program
from lwcbench.support.files import StrictModel, write_folder
from lwcbench.support.paths import data_root
from lwcbench.support.tools import tool_version
from publish.call_costs import cost_of
from publish.command import run_command
from publish.tables import StoredTable

HERE = Path(__file__).parent
FLAGS = ("-Os", "-ffreestanding", "-ffunction-sections", "-fdata-sections")
LINK_FLAGS = ("-nostdlib", "-Wl,--gc-sections,-e0")
COMPILED = (
    "lwc_ascon_[!b]*",
    "lwc_ascon_blocks_le*",
    "lwc_asconaead128[._]*",
    "lwc_asconhash256[._]*",
)
LINKED = {
    "with_chunks": (
        *("asconaead128_encrypt", "asconaead128_decrypt", "asconhash256"),
        *("ascon_chunks_init", "ascon_open_chunk", "ascon_chunks_end"),
    ),
    "one_call": ("asconaead128_encrypt", "asconaead128_decrypt", "asconhash256"),
    "product": (
        *("asconaead128_encrypt_detached", "asconaead128_decrypt_detached"),
        *("asconhash256_init", "ascon_hash_update", "ascon_hash_final"),
    ),
}
# The functions of library_calls.c in pairs, and how many bytes of their outputs must agree.
PAIRS = {("packet", "short_tag"): 40, ("seal", "stream"): 80, ("hash", "hash_stream"): 32}
CALLS = [name for pair in PAIRS for name in pair]


class Build(StrictModel):
    chip: str
    compiler: str
    switch: str
    link: str = "-Wl,--no-warn-rwx-segments"
    model: str = ""

    @property
    def tool(self) -> str:
        return tool_version(self.compiler.split()[0])


class Row(StrictModel):
    build: Build
    kernel: str
    figures: dict[str, int]
    """Bytes for the keys of LINKED and for `stack`, and instructions for those of CALLS."""
    cycles: dict[str, int] = Field(default_factory=dict)
    """For those of CALLS, where the chip has a model."""


class LibraryTable(StoredTable):
    file_name: ClassVar[str] = "library.json"
    command: ClassVar[str] = "python -m publish.library"

    rows: list[Row]


def builds() -> list[Build]:
    chips = tomllib.loads((HERE / "library.toml").read_text("utf-8"))["chips"]
    return [
        Build(chip=name, switch=switch, **chip)
        for name, chip in chips.items()
        for switch in chip.pop("switches")
    ]


def measure(build: Build) -> Row:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        write_folder(folder, sdk.library_files())

        def compiler(*arguments: str | Path) -> None:
            switch = [f"-D{build.switch}"] if build.switch else []
            command = [*build.compiler.split(), *FLAGS, *switch, *arguments]
            subprocess.run(command, cwd=folder, check=True)

        def link(name: str, roots: list[str], *sources: str | Path) -> Path:
            kept = [f"-Wl,--require-defined={root}" for root in roots]
            objects = sorted(folder.glob("*.o"))
            compiler(*LINK_FLAGS, *objects, *sources, *kept, build.link, "-o", name)
            return folder / name

        files = [path for pattern in COMPILED for path in (folder / "src").glob(pattern)]
        compiler("-c", *(path for path in files if path.suffix in {".c", ".S"}))
        sizes = {
            column: _flash_bytes(link(column, [f"lwc_{name}" for name in functions]))
            for column, functions in LINKED.items()
        }
        program = link("calls", [*CALLS, "kernel"], "-Iinclude", HERE / "library_calls.c")
        if not (architecture := architecture_of(*build.compiler.split())):
            raise BenchError(f"{build}: its architecture is not described")
        runs = {name: cost_of(program, name, architecture, build.model) for name in CALLS}
        kernel = _string(program, "kernel")

    for pair, length in PAIRS.items():
        first, second = (runs[name].output[:length] for name in pair)
        if first != second or not any(first):
            raise BenchError(f"{build}: {' and '.join(pair)} disagree")
    speeds = {name: run.instructions for name, run in runs.items()}
    stack = max(run.stack for run in runs.values())
    cycles = {name: run.cycles for name, run in runs.items() if run.cycles}
    return Row(build=build, kernel=kernel, figures=sizes | speeds | {"stack": stack}, cycles=cycles)


def _string(program: Path, name: str) -> str:
    segments, symbols = read_program(program)
    address, size = symbols[name]
    start = max(each for each in segments if each <= address)
    return segments[start][address - start :][: size - 1].decode()


def _flash_bytes(path: Path) -> int:
    with path.open("rb") as file:
        sections = ELFFile(file).iter_sections()
        return sum(each["sh_size"] for each in sections if each["sh_flags"] & SH_FLAGS.SHF_ALLOC)


def main() -> None:
    """Measure the builds of publish/library.toml into results/tables/."""
    tools = tuple(sorted({build.tool for build in builds()}))
    table = LibraryTable(tools=tools, directories={}, rows=list(map(measure, builds())))
    table.save(data_root() / "results")


if __name__ == "__main__":
    run_command(main)
