"""Takes one implementation through every property, on one platform."""

from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import cached_property

from lwcbench.bench import Bench
from lwcbench.building.sources import Sources
from lwcbench.checks import object_code, outputs
from lwcbench.checks.bus import NOT_WATCHABLE, Bus, can_watch
from lwcbench.checks.cases import Case
from lwcbench.checks.emulated_bus import EmulatedBus, can_emulate
from lwcbench.checks.memcheck import check_with_valgrind
from lwcbench.checks.published import check_published
from lwcbench.checks.references import find_official, find_reference
from lwcbench.checks.search import HungError, Search
from lwcbench.checks.suites import Suites
from lwcbench.checks.under_test import ImageUnderTest, Oracle
from lwcbench.checks.verdicts import Property, Status, Verdict, Verdicts
from lwcbench.checks.watching import Findings, Watcher
from lwcbench.errors import HangError, StartError, TargetError, UnsuitedError, WrongAnswerError
from lwcbench.implementations import Implementation
from lwcbench.kat.evidence import Evidence
from lwcbench.operations import Function
from lwcbench.platforms import Kind

WATCHED_CYCLES = 12_000_000
ON_THE_BUS = (Property.BOUNDS, Property.ALIGN, Property.REGS, Property.STACK, Property.TIME)
CYCLES_NOT_COMPARED = (
    "the core has a cache, so the order of instructions and addresses was compared, but not cycles"
)


@dataclass(frozen=True)
class Benches:
    target: Bench
    answers: Bench
    """The quickest with the same instructions, which may be the target."""
    reference: Bench


@dataclass(frozen=True)
class Scope:
    properties: Collection[Property] = tuple(Property)
    full: bool = False
    """Every case on the RTL and on boards too."""
    strict: bool = False
    """Another tree is held to the pack's standard: no finding is only a note."""
    first_only: bool = False
    """Stops at the first failure, without making it smaller."""


def examine(implementation: Implementation, benches: Benches, scope: Scope) -> Verdicts:
    """Raises BenchError if the implementation cannot be built or started."""
    with ExitStack() as stack:
        return _Examination(implementation, benches, scope, stack).run()


def _applies(name: Property, verifier: Function | None) -> bool:
    if name in (Property.SHORT, Property.WIPE):
        return bool(verifier and verifier.takes("out"))
    return name is not Property.FORGE or bool(verifier)


class _Examination:
    def __init__(
        self, implementation: Implementation, benches: Benches, scope: Scope, stack: ExitStack
    ) -> None:
        self.implementation, self.benches, self.scope, self.stack = (
            implementation,
            benches,
            scope,
            stack,
        )
        self.image = benches.target.builder.build(implementation)
        self.evidence = Evidence.gather(implementation)
        self.lenient = bool(implementation.origin) and not scope.strict
        self.may_vary = implementation.manifest.constant_time is False and not scope.strict
        sources = Sources.read(implementation.folder)
        is_c = [name.endswith(".c") for name in sources.to_compile()]
        self.has_c, self.only_c = any(is_c), all(is_c)
        self.no_overlap = b"CRYPTO_NOOVERLAP" in sources.files["api.h"]
        self.architecture = self.image.architecture
        self.thorough = scope.full or benches.answers.runner.is_fast
        self.subject = self._open(benches.answers, implementation)
        self.official = find_official(self.evidence, self.subject)
        self.ref = find_reference(implementation, self.official)
        offered = {each.rounds for each in (self.ref or implementation).manifest.permutations}
        shared = (each for each in implementation.manifest.permutations if each.rounds in offered)
        rate = implementation.manifest.rate or (self.ref or implementation).manifest.rate
        self.suites = Suites(
            implementation.operation, self.subject.info, self.thorough, tuple(shared), rate
        )
        # Unless it agrees with ref, a directory is compared with itself: one fault, one column.
        self.search = self._search(self.subject)
        self.verdicts: Verdicts = {}
        self.executed: set[int] = set()

    def run(self) -> Verdicts:
        suites, answers, refuses = self.suites, outputs.answers, outputs.refuses
        steps: dict[Property, Callable[[], Verdict | None]] = {
            Property.KAT: self._published,
            Property.REF: self._against_reference,
            Property.OFFSET: lambda: self._outputs(suites.offsets(), answers),
            Property.NULL: lambda: self._outputs(suites.nulls(), answers, whole=True),
            Property.INPLACE: self._in_place,
            Property.FORGE: lambda: self._outputs(suites.forgeries(), refuses),
            Property.SHORT: lambda: self._outputs(suites.too_short(), refuses, whole=True),
            Property.WIPE: self._wiping,
            Property.BOUNDS: self._memory,
            Property.TIME: self._secrecy,
            Property.VALGRIND: self._valgrind,
            Property.ISA: self._instructions,
            Property.STATIC: self._static,
        }
        for name, step in steps.items():
            if (
                not _applies(name, self.implementation.operation.facts.verifier)
                or name not in self.scope.properties
            ):
                continue
            try:
                if verdict := step():
                    self.verdicts[name] = verdict
            except (HungError, HangError) as error:
                self.verdicts[name] = Verdict.of([str(error), "nothing further was checked"])
                break
            except StartError:
                raise
            except TargetError as error:  # The honest call that a case starts from.
                self.verdicts[name] = Verdict.of([str(error)])
            except UnsuitedError as error:
                self.verdicts[name] = Verdict(Status.NOT_RUN, (str(error),))
            statuses = (each.status for each in self.verdicts.values())
            if self.scope.first_only and Status.FAILED in statuses:
                break
        return self.verdicts

    def _published(self) -> Verdict:
        if self.evidence.kind == "nothing":
            return Verdict(Status.NOT_RUN, ("no checksum or KAT file is known for this primitive",))
        kind = self.benches.answers.platform.kind
        try:
            with self.subject.target() as target:
                whole = check_published(
                    self.evidence, self.official, target, kind, thorough=self.thorough
                )
        except WrongAnswerError as error:
            return Verdict.of([str(error)])
        return Verdict.of([], whole=whole)

    def _against_reference(self) -> Verdict:
        """With no other ref, decryption must still undo encryption."""
        search = self._ref_search or self.search
        cases = self.suites.lengths() + self.suites.long()
        findings = search.findings(outputs.judge(self.subject, outputs.answers), cases)
        if not findings:
            self.search = search
        # The pack's own ref has the published answers to stand on.
        compared = bool(self._ref_search) or not self.implementation.origin
        return Verdict.of(findings, whole=self.thorough and compared)

    @cached_property
    def _ref_search(self) -> Search | None:
        return self._search(self._open(self.benches.reference, self.ref)) if self.ref else None

    def _in_place(self) -> Verdict:
        verdict = self._outputs(self.suites.in_place(), outputs.answers)
        if self.lenient and self.no_overlap and verdict.findings:
            return replace(verdict, status=Status.NOTE)
        return verdict

    def _wiping(self) -> Verdict:
        cases = self.suites.refusals() + self.suites.too_short()
        return self._outputs(cases, outputs.wipes, outputs.reports_refusal)

    def _outputs(self, cases: Sequence[Case], *rules: outputs.Rule, whole: bool = False) -> Verdict:
        judges, usable = [outputs.judge(self.subject, rule) for rule in rules], self._usable(cases)
        findings = [each for judge in judges for each in self.search.findings(judge, usable)]
        return Verdict.of(list(dict.fromkeys(findings)), whole=whole or self.thorough)

    def _usable(self, cases: Sequence[Case]) -> list[Case]:
        """Without what is already known to fail."""
        failed = {name for name, verdict in self.verdicts.items() if not verdict.clean}
        usable = [
            replace(
                case,
                skews=() if Property.OFFSET in failed else case.skews,
                null=case.null and Property.NULL not in failed,
                in_place=case.in_place and Property.INPLACE not in failed,
            )
            for case in cases
            if case.cut <= case.message or Property.SHORT not in failed
        ]
        return list(dict.fromkeys(usable))

    def _memory(self) -> None:
        if self._watcher:
            first = bool(self.official and self.official.verifies_first)
            cases, red_zone = self._usable(self.suites.watched()), self.has_c or self.lenient
            self._enter(
                self._watcher.memory(cases, verifies_first=first, may_use_red_zone=red_zone)
            )

    def _secrecy(self) -> None:
        if not self._watcher:
            return
        cases, clears = self._usable(self.suites.timed()), not self.has_c and not self.lenient
        cache = self.benches.target.platform.cache
        cached = bool(cache and not cache.is_modelled)
        self._enter(self._watcher.secrecy(cases, clears_registers=clears, behind_cache=cached))
        if cached and self.verdicts[Property.TIME].clean:
            self.verdicts[Property.TIME] = Verdict(Status.PARTLY, (CYCLES_NOT_COMPARED,))

    def _enter(self, found: Findings) -> None:
        for name, findings in found.by_property.items():
            # C cannot say what the compiler spills.
            lenient = name is Property.STACK and self.has_c
            lenient |= name is Property.TIME and self.may_vary
            if name in ON_THE_BUS:
                self.verdicts[name] = Verdict.of(findings, whole=found.whole, lenient=lenient)
            elif findings:
                earlier = self.verdicts[name].findings if name in self.verdicts else ()
                self.verdicts[name] = Verdict.of([*earlier, *findings])

    @cached_property
    def _watcher(self) -> Watcher | None:
        target = self.benches.target
        emulated = can_emulate(target.platform, self.architecture)
        if not emulated and not can_watch(target):
            if target.platform.kind is Kind.RTL_CYCLES:
                raise UnsuitedError(NOT_WATCHABLE)
            return None
        bus = self.stack.enter_context((EmulatedBus if emulated else Bus).open(target, self.image))
        self.executed = bus.executed
        search = self.search
        try:
            search.oracle.trials(self.suites.ragged())
        except TargetError:  # The bus may show why it crashes.
            search = self._ref_search or search
        return Watcher(bus, search, None if self.scope.full else WATCHED_CYCLES)

    def _valgrind(self) -> Verdict | None:
        requires, target = self.implementation.manifest.requires, self.benches.target
        is_portable = self.only_c and not requires
        if not is_portable and not (requires and target.platform.kind.is_host):
            return None
        return check_with_valgrind(
            self.implementation,
            lenient=self.lenient or self.may_vary,
            code=self.image.program,
            flags=target.builder.toolchain.feature_flags(requires),
        )

    def _instructions(self) -> Verdict | None:
        isa = self.architecture.instruction_set if self.architecture else None
        if not isa:
            return None
        declared = self.implementation.manifest.requires
        allowed = isa.allowed_extensions(declared, has_c=self.has_c)
        if self.has_c:  # The compiler may use whatever the platform's -march adds.
            allowed |= set(self.benches.target.platform.toolchain.march.split("_")[1:])
        findings = object_code.undeclared_instructions(self.image, allowed, self.executed, isa)
        # SUPERCOP's format has no way to declare one.
        return Verdict.of(findings, lenient=self.lenient and not declared)

    def _static(self) -> Verdict:
        # Whether C is position-independent is up to the flags of whoever builds it.
        known = self.architecture.absolute_relocations if self.architecture else ()
        findings = object_code.dependencies(self.image, () if self.has_c else known)
        return Verdict.of(findings, lenient=self.lenient)

    def _open(self, bench: Bench, implementation: Implementation) -> ImageUnderTest:
        image = bench.builder.build(implementation)
        return self.stack.enter_context(closing(ImageUnderTest(lambda: bench.connect(image))))

    def _search(self, oracle: ImageUnderTest) -> Search:
        return Search(Oracle(oracle), shrink=not self.scope.first_only)
