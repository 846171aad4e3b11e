"""Proves the directories of one back end, and counts what was proved."""

import gc
from collections import Counter
from dataclasses import dataclass, field

from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation
from proofs.directories import lifted_cpu, prove_directory, prove_permutations
from proofs.solver import Solver


@dataclass
class Tally:
    proved: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)


def prove_back_end(directories: list[Implementation]) -> Tally:
    """One solver serves them all, since they share most of their queries."""
    gc.disable()  # Terms live as long as the process, so collecting only takes time.
    solver, tally = Solver(), Tally()
    for directory in directories:
        try:
            tally.proved.update(directories=1, **_prove(solver, directory))
        except BenchError as error:
            notes = getattr(error, "__notes__", [])
            tally.failures.append("\n  ".join([f"NOT PROVED {directory}: {error}", *notes]))
    tally.proved["queries"] = solver.queries
    return tally


def _prove(solver: Solver, directory: Implementation) -> dict[str, int]:
    if cpu := lifted_cpu(directory):
        lifted = prove_permutations(solver, directory, cpu)
        rounds, calls, executed = lifted.rounds, 0, lifted.executed
    else:
        proof = prove_directory(solver, directory)
        rounds = [entry.rounds for entry, _ in proof.permutations]
        calls, executed = proof.calls, proof.executed
    return {
        "permutations": len(rounds),
        "rounds": sum(rounds),
        "calls": calls,
        "instructions": len(executed),
    }
