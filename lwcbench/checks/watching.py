"""Runs the properties that need a bus: the RTL's, or an emulator's."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from lwcbench.checks import memory, secrecy
from lwcbench.checks.bus import Bus, Watched
from lwcbench.checks.cases import Case
from lwcbench.checks.search import Search
from lwcbench.checks.trials import Trial
from lwcbench.checks.verdicts import Property
from lwcbench.errors import StartError, TargetError

Complaints = dict[Property, str | None]
Rules = Mapping[Property, Callable[[Bus, Watched], str | None]]
MEMORY_RULES: Rules = {
    Property.BOUNDS: memory.stays_in_bounds,
    Property.ALIGN: memory.stays_aligned,
    Property.REGS: memory.keeps_registers,
}


@dataclass(frozen=True)
class Findings:
    by_property: dict[Property, list[str]]
    whole: bool


@dataclass(frozen=True)
class Watcher:
    bus: Bus
    search: Search
    budget: int | None
    """No further case of a kind is started after this many cycles."""

    def memory(
        self, cases: Sequence[Case], *, verifies_first: bool, may_use_red_zone: bool
    ) -> Findings:
        rules = dict(MEMORY_RULES)
        rules[Property.BOUNDS] = partial(memory.stays_in_bounds, may_use_red_zone=may_use_red_zone)
        if not self.bus.shows_alignment:
            del rules[Property.ALIGN]
        if verifies_first:
            rules[Property.WIPE] = memory.withholds_plaintext

        def inspect(trial: Trial) -> Complaints:
            call = self.bus.watch(trial)
            return {name: rule(self.bus, call) for name, rule in rules.items()}

        return self._run(list(rules), inspect, cases)

    def secrecy(
        self, cases: Sequence[Case], *, clears_registers: bool, behind_cache: bool = False
    ) -> Findings:
        """Behind a cache, the cycles of a call depend on the calls before it."""
        by_cycle = self.bus.shows_cycles and not behind_cache
        timing = secrecy.same_trace if by_cycle else secrecy.same_path
        rules = [(Property.STACK, secrecy.same_residue), (Property.TIME, timing)]
        if clears_registers:
            rules.append((Property.STACK, secrecy.same_registers))

        def inspect(trial: Trial) -> Complaints:
            if behind_cache:  # Its first loads of constants may fill lines of a data cache.
                self.bus.watch(trial)
            call, complaints = self.bus.watch(trial), Complaints()
            siblings = dict(secrecy.siblings(trial.case, self.bus.subject.info.tag_bytes))
            for sibling in self.search.oracle.trials(siblings):
                other = self.bus.watch(sibling)
                for name, rule in rules:
                    if name not in complaints and (difference := rule(self.bus, call, other)):
                        complaints[name] = f"with {siblings[sibling.case]}: {difference}"
            return complaints

        return self._run([Property.STACK, Property.TIME], inspect, cases)

    def _run(
        self, names: list[Property], inspect: Callable[[Trial], Complaints], cases: Sequence[Case]
    ) -> Findings:
        """One run of a case serves all the properties. A crash counts against the first."""
        # Shuffled, so that a part of the cases still covers all kinds.
        trials = self.search.oracle.trials(random.Random(0).sample(cases, len(cases)))
        seen: dict[Case, Complaints] = {}
        started, whole = self.bus.cycles_spent, True

        def recall(trial: Trial) -> Complaints:
            if trial.case not in seen:
                seen[trial.case] = inspect(trial)
            return seen[trial.case]

        crashed = []
        for trial in trials:
            if self.budget is not None and self.bus.cycles_spent - started > self.budget:
                whole = False
                break
            try:
                recall(trial)
            except StartError:
                raise
            except TargetError:
                crashed, whole = [trial.case], False
                break

        found = {}
        for name in names:

            def judge(trials: Sequence[Trial], name: Property = name) -> Iterator[str | None]:
                return (recall(trial).get(name) for trial in trials)

            failing = [case for case, complaints in seen.items() if complaints.get(name)]
            failing += crashed if name is names[0] else []
            found[name] = self.search.findings(judge, sorted(failing, key=lambda c: c.size)[:1])
        return Findings(found, whole)
