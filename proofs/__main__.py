"""`python -m proofs`: proves the directories, and prints a row for each back end."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation
from lwcbench.leakage.settings import takes_shares
from lwcbench.selection import select
from lwcbench.support.columns import aligned
from proofs.directories import provable_directories
from proofs.tallies import Tally, prove_back_end
from proofs.workers import worker_pool

COLUMNS = ("directories", "permutations", "rounds", "calls", "instructions", "queries")
MASKING_SCOPE = "Masking is checked by the rules of ibex-hardened. They do not cover stock Ibex."


def _print_table(tallies: dict[str, Tally]) -> None:
    rows = {name: tally.proved for name, tally in tallies.items()}
    rows["proved"] = sum(rows.values(), Counter[str]())
    cells = [[name, *(counts[key] for key in COLUMNS)] for name, counts in rows.items()]
    numbers = range(1, len(COLUMNS) + 1)
    print(*aligned([["back end", *COLUMNS], *cells], right=numbers, gap=2), sep="\n")


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m proofs",
        description="Proves Ascon and ISAP for RV32, and their permutations for Thumb and AVR.",
    )
    parser.add_argument("names", nargs="*", metavar="PRIMITIVE[/IMPLEMENTATION]")
    parser.add_argument(
        "--tree", action="append", type=Path, default=[], metavar="DIR", help="instead of the pack"
    )
    arguments = parser.parse_args()
    directories = provable_directories(arguments.tree)
    if not directories:
        raise BenchError(
            "there is no assembly of Ascon or ISAP with a proof, so nothing was proved"
        )
    back_ends: dict[str, list[Implementation]] = {}
    for directory in select(directories, arguments.names) if arguments.names else directories:
        back_ends.setdefault(directory.name, []).append(directory)

    with worker_pool() as pool:
        tallies = dict(zip(back_ends, pool.map(prove_back_end, back_ends.values()), strict=True))
    if any(takes_shares(each) for group in back_ends.values() for each in group):
        print(MASKING_SCOPE, file=sys.stderr)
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
