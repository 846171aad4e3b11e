"""`python -m publish.estimates`: stores llvm-mca's cycles for a round of Ascon on ARM cores."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from lwcbench.building.ninja import Build
from lwcbench.building.sources import Sources
from lwcbench.building.toolchain import BuildOptions, Toolchain
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation, discover
from lwcbench.platforms import find_platform
from lwcbench.selection import select
from lwcbench.support.files import StrictModel
from lwcbench.support.paths import data_root
from lwcbench.support.tools import find_tool, tool_version
from publish.command import run_command
from publish.tables import StoredTable, code_digests

# Its opt32 is the interleaved one.
PRIMITIVE = "asconhash256"
ITERATIONS = 1000
# From a label to the branch back to it, in GCC's assembly.
LOOP = re.compile(r"(?ms)^(\.L\d+):\n(.*?)^\tb\.?ne\t\1$")
COUNTING = re.compile(r"(?m)^\tsubs\t.*#1\n")


class Model(NamedTuple):
    label: str
    cpu: str
    platform: str
    scalar: str
    assembly: tuple[str, ...] = ()


AARCH64_ASSEMBLY = ("aarch64_asm", "aarch64_wide")
MODELS = (
    Model("Cortex-A57, ARMv7", "cortex-a57", "qemu-arm", "opt32"),
    Model("Cortex-A72, AArch64", "cortex-a72", "qemu-aarch64", "opt64", AARCH64_ASSEMBLY),
    Model("Cortex-A55, AArch64", "cortex-a55", "qemu-aarch64", "opt64", AARCH64_ASSEMBLY),
    Model("Cortex-A53, AArch64", "cortex-a53", "qemu-aarch64", "opt64", AARCH64_ASSEMBLY),
)


class Estimate(StrictModel):
    model: str
    neon_cycles: float
    scalar: str
    scalar_cycles: float
    assembly_cycles: dict[str, float] = Field(default_factory=dict)
    """By directory, a twelfth of the whole permutation."""


class EstimateTable(StoredTable):
    file_name = "llvm-mca.json"
    command = "python -m publish.estimates"

    primitive: str
    rows: tuple[Estimate, ...]


def estimate_table() -> EstimateTable:
    pack = {each.name: each for each in select(discover(), [PRIMITIVE])}
    tools, rows = [tool_version("llvm-mca")], []
    for model in MODELS:
        toolchain = Toolchain(find_platform(model.platform).toolchain)
        tools.append(toolchain.version)
        rows.append(
            Estimate(
                model=model.label,
                neon_cycles=_cycles(
                    _routine(pack["neon"], "rounds_6", toolchain), toolchain, model
                ),
                scalar=model.scalar,
                scalar_cycles=_cycles(_c_round(pack[model.scalar], toolchain), toolchain, model),
                assembly_cycles={
                    name: _cycles(_routine(pack[name], "ascon_p12", toolchain), toolchain, model)
                    / 12
                    for name in model.assembly
                },
            )
        )
    return EstimateTable(
        tools=tuple(dict.fromkeys(tools)),
        directories=code_digests(
            pack[name] for name in ("neon", *AARCH64_ASSEMBLY, *(m.scalar for m in MODELS))
        ),
        primitive=PRIMITIVE,
        rows=tuple(rows),
    )


def _routine(directory: Implementation, label: str, toolchain: Toolchain) -> str:
    """From the label to the next, without a return."""
    sources = Sources.read(directory.folder)
    build = Build(sources.files, [toolchain.version])
    flags = toolchain.flags(directory.manifest, BuildOptions())
    code = build.step("all.o", [toolchain.gcc, *flags, "-c", *sources.to_compile(), "-o", "all.o"])
    dump = f"{toolchain.objdump} --disassemble={label} --no-addresses --no-show-raw-insn {code}"
    text = _output(build, build.step("round.s", ["sh", "-c", f"{dump} >round.s"], [code]))
    return "".join(re.findall(r"(?m)^\t(?!ret|nop).*\n", text))


def _c_round(directory: Implementation, toolchain: Toolchain) -> str:
    """Without the count and the branch of its loop."""
    probe = {"round.c": Path(__file__).with_name("round.c").read_bytes()}
    build = Build({**Sources.read(directory.folder).files, **probe}, [toolchain.version])
    flags = toolchain.flags(directory.manifest, BuildOptions())
    text = _output(build, build.step("round.s", [toolchain.gcc, *flags, "-S", "round.c"]))
    if not (loop := LOOP.search(text)):
        raise BenchError(f"{toolchain.gcc} did not make a loop of the round of {directory}")
    return COUNTING.sub("", loop[2])


def _cycles(instructions: str, toolchain: Toolchain, model: Model) -> float:
    build = Build({"round.s": instructions.encode()}, [tool_version("llvm-mca")])
    command = [find_tool("llvm-mca"), f"-mtriple={toolchain.triple}", f"-mcpu={model.cpu}"]
    command += [f"-iterations={ITERATIONS}", "-json", "-o", "report.json", "round.s"]
    (region,) = json.loads(_output(build, build.step("report.json", command)))["CodeRegions"]
    return int(region["SummaryView"]["TotalCycles"]) / ITERATIONS


def _output(build: Build, name: str) -> str:
    return (build.run("estimates", keep=[name]) / name).read_text()


def main() -> None:
    """Store llvm-mca's cycles for a round of Ascon on ARM cores."""
    estimate_table().save(data_root() / "results")


if __name__ == "__main__":
    run_command(main)
