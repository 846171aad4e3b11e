"""`python -m proofs`: proves the directories, and prints a row for each back end."""

import argparse
import gc
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation
from lwcbench.selection import select
from lwcbench.support.columns import aligned
from proofs.directories import prove_directory, rv32_directories
from proofs.solver import Solver

COLUMNS = ("directories", "permutations", "rounds", "calls", "instructions", "queries")


@dataclass
class Tally:
    proved: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)


def _prove_back_end(directories: list[Implementation]) -> Tally:
    """One solver serves them all, since they share most of their queries."""
    gc.disable()  # Terms live as long as the process, so collecting only takes time.
    solver, tally = Solver(), Tally()
    for directory in directories:
        try:
            proof = prove_directory(solver, directory)
        except BenchError as error:
            notes = getattr(error, "__notes__", [])
            tally.failures.append("\n  ".join([f"NOT PROVED {directory}: {error}", *notes]))
            continue
        tally.proved.update(
            directories=1,
            permutations=len(proof.permutations),
            rounds=sum(entry.rounds for entry, _ in proof.permutations),
            calls=proof.calls,
            instructions=len(proof.executed),
        )
    tally.proved["queries"] = solver.queries
    return tally


def _print_table(tallies: dict[str, Tally]) -> None:
    rows = {name: tally.proved for name, tally in tallies.items()}
    rows["proved"] = sum(rows.values(), Counter[str]())
    cells = [[name, *(counts[key] for key in COLUMNS)] for name, counts in rows.items()]
    numbers = range(1, len(COLUMNS) + 1)
    print(*aligned([["back end", *COLUMNS], *cells], right=numbers, gap=2), sep="\n")


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m proofs",
        description="Proves the RV32 kernels of Ascon and ISAP equal to their specifications.",
    )
    parser.add_argument("names", nargs="*", metavar="PRIMITIVE[/IMPLEMENTATION]")
    parser.add_argument(
        "--tree", action="append", type=Path, default=[], metavar="DIR", help="instead of the pack"
    )
    arguments = parser.parse_args()
    directories = rv32_directories(arguments.tree)
    if not directories:
        raise BenchError("there is no RV32 directory of Ascon or ISAP, so nothing was proved")
    back_ends: dict[str, list[Implementation]] = {}
    for directory in select(directories, arguments.names) if arguments.names else directories:
        back_ends.setdefault(directory.name, []).append(directory)

    with ProcessPoolExecutor() as pool:
        tallies = dict(zip(back_ends, pool.map(_prove_back_end, back_ends.values()), strict=True))
    _print_table(tallies)
    failures = [failure for tally in tallies.values() for failure in tally.failures]
    for failure in failures:
        print(failure, file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BenchError as error:
        sys.exit(f"error: {error}")
