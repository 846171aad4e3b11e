"""python -m mutation [NAME...] [--count N] [--seed N]: prints what catches each mutant."""

import random
import sys
from collections import Counter
from itertools import cycle, islice
from typing import Annotated

import typer

from lwcbench.errors import BenchError
from lwcbench.implementations import discover
from lwcbench.selection import select
from mutation.fates import benches_for, fate
from mutation.mutants import draw
from proofs.workers import worker_pool

MOST_MUTANTS = 100_000


def main(
    names: Annotated[list[str] | None, typer.Argument(help="Default: all RV32 assembly.")] = None,
    count: Annotated[int, typer.Option(min=1, max=MOST_MUTANTS)] = 400,
    seed: int = 1,
) -> None:
    rng = random.Random(seed)
    directories = select(select(discover(), ["*/rv32*"]), names or ())
    rng.shuffle(directories)
    sources = []
    for each in directories[:count]:
        bench = benches_for(each).target
        builder, architecture = bench.builder, bench.builder.toolchain.architecture
        if not architecture or not (isa := architecture.instruction_set):
            raise BenchError(f"the instruction set of {bench.platform.name} is not described")
        sources.append(draw(each, builder.build(each), builder.toolchain.objdump, rng, isa))
    mutants = [next(source) for source in islice(cycle(sources), count)]
    fates: Counter[str] = Counter()
    with worker_pool() as pool:
        for killer, change in pool.map(fate, mutants):
            fates[killer] += 1
            print(f"{killer:9}{change}", flush=True)
    print(", ".join(f"{name} {number}" for name, number in fates.most_common()))


if __name__ == "__main__":
    try:
        typer.run(main)
    except BenchError as error:
        sys.exit(f"error: {error}")
