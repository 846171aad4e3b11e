"""Finds a case that fails, and then the smallest one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lwcbench.checks.cases import Case
from lwcbench.checks.trials import Trial
from lwcbench.checks.under_test import Oracle
from lwcbench.errors import HangError, StartError, TargetError

Judge = Callable[[Sequence[Trial]], Iterator[str | None]]
"""Runs trials, and gives the complaint about each in turn."""


class Fault(NamedTuple):
    trial: Trial
    complaint: str
    hung: bool = False

    def __str__(self) -> str:
        return f"{self.complaint}\n{self.trial}"


class HungError(Exception):
    """Ends the checks of a directory, since each further one could cost a timeout."""


@dataclass(frozen=True)
class Search:
    oracle: Oracle
    shrink: bool = True

    def findings(self, judge: Judge, cases: Sequence[Case]) -> list[str]:
        """The smallest failure that the cases lead to, if any."""
        fault = self._first(judge, cases)
        while fault and self.shrink and not fault.hung:
            smaller = self._first(judge, list(fault.trial.case.simpler()))
            if not smaller:
                break
            fault = smaller
        if fault and fault.hung:
            raise HungError(str(fault))
        return [str(fault)] if fault else []

    def _first(self, judge: Judge, cases: Sequence[Case]) -> Fault | None:
        trials = self.oracle.trials(cases)
        complaints = judge(trials)
        for trial in trials:
            try:
                if complaint := next(complaints):
                    return Fault(trial, complaint)
            except StartError:
                raise
            except TargetError as error:
                return Fault(trial, str(error), hung=isinstance(error, HangError))
        return None
