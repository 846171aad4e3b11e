"""`make synthesis`: stores and prints the figures of each core, stock and changed."""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache

from lwcbench.bench import Bench
from lwcbench.building.toolchain import BuildOptions
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation, discover
from lwcbench.kat.checksums import SMALL, expected_checksum, self_test
from lwcbench.measuring.timing import SLOPE_FROM, SLOPE_TO, measure_speed
from lwcbench.measuring.workloads import workload_of
from lwcbench.platforms import VerilatorConfig, find_platform
from lwcbench.runners.cores import Design, load_design
from lwcbench.selection import select
from lwcbench.support.paths import data_root
from lwcbench.support.tools import tool_version
from publish.cores import CoreFigures, CoreTable
from publish.tables import code_digests, core_digest
from synthesis.flow import BOOT_ADDRESS, GATE_WEIGHTS, Synthesis, synthesise, versions
from synthesis.toggles import toggles_per_byte

HASH = "asconhashv12"
ROUNDS = "ASCONP_ROUNDS_PER_CYCLE"
TIMEOUT_SECONDS = 600  # A netlist runs slowly.


@dataclass(frozen=True)
class Core:
    label: str
    platform: str
    backend: str
    defines: dict[str, int] = field(default_factory=dict)


# By the primitive that is measured on them. The first of each is the baseline.
FAMILIES = {
    "ascon128av12": [
        Core("Ibex, no bit manipulation", "ibex", "rv32imac_asm", {"IBEX_WITHOUT_BITMANIP": 1}),
        Core("with xorrot and sbox", "ibex-ise", "rv32_ise"),
    ],
    "ascon128v12": [
        Core("CV32E40P", "cv32e40p", "rv32imac_asm"),
        *(
            Core(f"with asconp, {n} a cycle", "cv32e40p-asconp", "rv32_asconp", {ROUNDS: n})
            for n in (1, 2, 4, 6)
        ),
    ],
}


@dataclass(frozen=True)
class Row:
    core: Synthesis
    rounds_depth: int | None
    encrypt: float
    hash: float
    toggles: float


@cache
def _directory(primitive: str, backend: str) -> Implementation:
    (found,) = select(discover(), [f"{primitive}/{backend}"])
    return found


def _cycles_per_byte(bench: Bench, implementation: Implementation) -> float:
    with bench.connect(bench.builder.build(implementation)) as target:
        self_test(target, expected_checksum(implementation, SMALL))
        workload = workload_of(implementation.operation, target)
        shape = workload.shapes[0]
        figures = measure_speed(target, workload, shape, "cycles", [SLOPE_FROM, SLOPE_TO])
        return next(figure.value for figure in figures if figure.size == shape.label("long"))


def _rounds_depth(design: Design, rounds: int) -> int:
    units = {name: text for name, text in design.files.items() if name.startswith("units/")}
    alone = Design(units, list(units), [])
    return synthesise(alone, "asconp_rounds", {"RoundsPerCycle": rounds}).depth


def _examine(primitive: str, core: Core) -> Row:
    platform = find_platform(core.platform)
    assert isinstance(platform.runner, VerilatorConfig)
    runner = platform.runner.model_copy(update={"defines": platform.runner.defines | core.defines})
    design = load_design(runner, platform.folder)
    result = synthesise(design, "core", {"BootAddress": BOOT_ADDRESS})
    bench = Bench(platform.model_copy(update={"runner": runner}), BuildOptions(), TIMEOUT_SECONDS)
    aead = _directory(primitive, core.backend)
    row = Row(
        core=result,
        rounds_depth=_rounds_depth(design, core.defines[ROUNDS])
        if ROUNDS in core.defines
        else None,
        encrypt=_cycles_per_byte(bench, aead),
        hash=_cycles_per_byte(bench, _directory(HASH, core.backend)),
        toggles=toggles_per_byte(bench, aead, result.netlist),
    )
    print(f"done: {core.label}", file=sys.stderr)
    return row


def _figures(primitive: str, core: Core) -> CoreFigures:
    row = _examine(primitive, core)
    return CoreFigures(
        label=core.label,
        gate_equivalents=row.core.gate_equivalents,
        luts=row.core.luts,
        flip_flops=row.core.flip_flops,
        depth=row.core.depth,
        rounds_depth=row.rounds_depth,
        aead=primitive,
        aead_cycles_per_byte=row.encrypt,
        toggles_per_byte=row.toggles,
        hash=HASH,
        hash_cycles_per_byte=row.hash,
    )


def main() -> None:
    print(f"Tools: {'; '.join(versions())}.")
    print("Weights: " + ", ".join(f"{name} {weight:g}" for name, weight in GATE_WEIGHTS.items()))
    print("Toggles are changes of gate outputs without glitches: a proxy for energy, not joules.")
    cores = [(primitive, core) for primitive, family in FAMILIES.items() for core in family]
    # Hashed first, so that an edit during the long run shows as a change.
    directories = code_digests(
        _directory(name, core.backend) for primitive, core in cores for name in (primitive, HASH)
    )
    designs = {core.platform: core_digest(core.platform) for _, core in cores}
    with ThreadPoolExecutor(2) as pool:
        rows = tuple(pool.map(lambda each: _figures(*each), cores))
    tools = (*versions(), tool_version("verilator"))
    table = CoreTable(tools=tools, directories=directories, cores=designs, rows=rows)
    table.save(data_root() / "results")
    print("", table.markdown(), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except BenchError as error:
        sys.exit(f"error: {error}")
