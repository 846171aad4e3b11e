"""The README's table: on each CPU, our best speed and size beside the best of any public code."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lwcbench.errors import BenchError
from lwcbench.records import Record
from lwcbench.reports.columns import CODE, LONG, Column
from publish.host import HostTable

# Some public code exists only for v1.2, whose functions do the same work as the standard's.
ALIKE = {"asconaead128": "ascon128av12", "asconhash256": "asconhashv12"}
RACED_LENGTH = 1536


class Cpu(NamedTuple):
    title: str
    platform: str
    unit: str
    with_extensions: bool = False


CPUS = (
    Cpu("AVR", "atmega1284p", "modelled cycles"),
    Cpu("Cortex-M0+", "cortex-m0plus-model", "modelled cycles"),
    Cpu("Cortex-M4", "cortex-m4-model", "modelled cycles"),
    Cpu("RV32IMC (Ibex)", "ibex", "RTL cycles"),
    Cpu("Ibex with Zbb and Zbkb", "ibex", "RTL cycles", with_extensions=True),
    Cpu("AArch64", "qemu-aarch64", "instructions"),
    Cpu("x86-64", "host", "nanoseconds"),
)


class Pair(NamedTuple):
    ours: float
    theirs: float


def cpu_rows(
    own: Sequence[Record], public: Sequence[Record], race: HostTable
) -> Iterator[tuple[Cpu, list[Pair]]]:
    """Speed and size for each primitive of ALIKE."""
    for cpu in CPUS:
        pairs = []
        for primitive, earlier in ALIKE.items():
            ours, theirs = _on(cpu, own, [primitive]), _on(cpu, public, [primitive, earlier])
            if cpu.platform == "host":
                pairs.append(_raced(race, [primitive, earlier]))
            else:
                pairs.append(Pair(_least(cpu, ours, LONG), _least(cpu, theirs, LONG)))
            in_flash = [each for each in theirs if not each.code_includes_bss]
            pairs.append(Pair(_least(cpu, ours, CODE), _least(cpu, in_flash, CODE)))
        yield cpu, pairs


def _on(cpu: Cpu, records: Sequence[Record], primitives: Sequence[str]) -> list[Record]:
    return [
        each
        for each in records
        if each.setup.platform == cpu.platform
        and each.subject.primitive in primitives
        and (cpu.with_extensions or not each.extensions)
    ]


def _least(cpu: Cpu, records: Sequence[Record], column: Column) -> float:
    if not (values := [value for each in records if (value := column.value(each)) is not None]):
        raise BenchError(f"results/ lacks `{column.name}` of ours or of a peer on {cpu.platform}")
    return min(values)


def _raced(race: HostTable, primitives: Sequence[str]) -> Pair:
    ours, theirs = race.rows[primitives[0]].ours, (race.rows[p].best_peer for p in primitives)
    return Pair(*(min(e.by_length[RACED_LENGTH].per_byte for e in side) for side in (ours, theirs)))
