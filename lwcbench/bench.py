"""Takes one implementation from its sources to its record."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from functools import cached_property
from threading import Event
from typing import NamedTuple

from lwcbench.boards.serial_port import SerialStream
from lwcbench.breakdown.figures import measure_breakdown
from lwcbench.building.images import Image, ImageBuilder
from lwcbench.building.portability import is_portable_c, is_reference_only
from lwcbench.building.toolchain import BuildOptions
from lwcbench.errors import (
    BenchError,
    BoardLostError,
    MisalignedError,
    StartError,
    TargetError,
    TooBigError,
    WrongAnswerError,
)
from lwcbench.implementations import Implementation
from lwcbench.isa.aarch64 import MISALIGNED
from lwcbench.kat.checksums import BIG, own_checksum, require_big_checksum, watch_for_reset
from lwcbench.kat.evidence import Evidence, is_affordable
from lwcbench.measuring.alignment import Alignment, alignments, can_allow_misaligned
from lwcbench.measuring.conditions import clock_fault, exceeds_cache
from lwcbench.measuring.figures import Progress, take_figures
from lwcbench.measuring.footprints import size_figures
from lwcbench.measuring.method import directory_digest, image_digest, method_digest
from lwcbench.measuring.notes import notes_on
from lwcbench.measuring.plans import Plan
from lwcbench.measuring.plausibility import require_plausible
from lwcbench.measuring.titles import title_of
from lwcbench.measuring.witnesses import Connect, Witnesses, WitnessRuns, witness_name
from lwcbench.platforms import Platform, custom_features, reference_platform
from lwcbench.records import Figure, Record, Setup, Subject
from lwcbench.runners import make_runner
from lwcbench.wire.link import DEFAULT_TIMEOUT, Link
from lwcbench.wire.runner import Runner
from lwcbench.wire.streams import Stream
from lwcbench.wire.target import Info, Target

__all__ = ["Bench", "BuildOptions", "Plan", "subject_of"]

RANDOM_SEED = 1


class _Run(NamedTuple):
    """What one start of an image gave."""

    checksum: str
    figures: list[Figure]
    notes: list[str]
    random_bytes: int
    info: Info


class Bench:
    """A platform with its toolchain and runner. Threads may share it if the runner is parallel."""

    def __init__(
        self,
        platform: Platform,
        options: BuildOptions,
        timeout: float = DEFAULT_TIMEOUT,
        runner: Runner | None = None,
    ) -> None:
        """A `runner` is the caller's to prepare. Without one, the bench prepares its own."""
        self.runner = runner or make_runner(platform)
        machine = self.runner.describe()
        platform = platform.model_copy(update={"kind": self.runner.kind(platform.kind)})
        self.platform = platform
        self.builder = ImageBuilder(platform, options)
        self.method = method_digest(platform)
        self.setup = Setup(
            platform=platform.name,
            kind=platform.kind,
            machine=machine,
            compiler=self.builder.toolchain.version,
            binutils=self.builder.toolchain.binutils_version,
            machine_flags=tuple(self.builder.toolchain.machine_flags()),
            opt=options.opt,
            lto=options.lto,
            cflags=options.cflags,
        )
        self.timeout = timeout
        self._cancel = Event()
        self._witness_runs = WitnessRuns(self._places_for)
        if runner is None:
            self.runner.prepare()

    def cancel(self) -> None:
        """Makes everything that waits for a target raise CancelledError."""
        self._cancel.set()

    @contextmanager
    def connect(self, image: Image, stream: Stream | None = None) -> Iterator[Target]:
        """Starts the image, unless `stream` already leads to it, and stops it afterwards."""
        stream = stream or self._start(image)
        try:
            target = self._greet(image, stream)
            if MISALIGNED in image.requires and can_allow_misaligned(self.platform):
                target.allow_misaligned()
            yield target
        finally:
            stream.stop()

    def is_current(self, record: Record, implementation: Implementation) -> bool:
        """Whether the record is of today's code, image, method and expected answers."""
        witnesses = Witnesses.of(implementation, record.checksum)
        return (
            record.method == self.method
            and not clock_fault(self.platform, record.clock_hz)
            and record.code_sha256 == _code_digests(implementation, witnesses, record.witness)
            and record.witness_sha256 == witnesses.digest(record.witness)
            and Evidence.gather(implementation).stands_behind(record)
            and record.image_sha256 == image_digest(self.builder.build(implementation))
        )

    def refresh(self, record: Record, implementation: Implementation) -> Record:
        """A current record, with today's value of each field that a comment changes."""
        image = self.builder.build(implementation)
        today = {
            "title": title_of(implementation, record.checksum),
            "sources_sha256": image.sources_sha256,
            "build_id": image.build_id,
        }
        return record.model_copy(update=today)

    def measure(
        self, implementation: Implementation, plan: Plan, progress: Progress = lambda fraction: None
    ) -> Record:
        evidence = Evidence.gather(implementation)
        image = self.builder.build(implementation)
        run = self._run_with_fewest_concessions(evidence, image, plan, progress)
        return self._record(evidence, image, run, self._confirm(evidence, run))

    def _run_with_fewest_concessions(
        self, evidence: Evidence, image: Image, plan: Plan, progress: Progress
    ) -> _Run:
        *stricter, last = alignments(evidence.implementation, self.platform)
        for alignment in stricter:
            with suppress(MisalignedError):
                return self._test_and_time(evidence, image, plan, progress, alignment)
        return self._test_and_time(evidence, image, plan, progress, last)

    def _test_and_time(
        self,
        evidence: Evidence,
        image: Image,
        plan: Plan,
        progress: Progress,
        alignment: Alignment,
    ) -> _Run:
        platform, implementation = self.platform, evidence.implementation
        aligned_only = alignment.aligned_only
        with self.connect(image) as target:
            if not alignment.traps:
                target.allow_misaligned()
            self_test = evidence.verify(target, platform.kind, aligned_only=aligned_only)
            if draws := image.draws_randomness:
                target.seed_randomness(RANDOM_SEED)
            with watch_for_reset(target) if platform.is_board else nullcontext():
                figures = list(
                    take_figures(
                        target, platform, implementation, plan, progress, aligned_only=aligned_only
                    )
                )
                if plan.breakdown:
                    repeats = plan.repeats_on(platform.kind, platform.cache)
                    figures += measure_breakdown(
                        target,
                        self.runner,
                        self.builder,
                        implementation,
                        platform.kind.unit,
                        repeats,
                    )
            random_bytes = target.most_random_bytes() if draws else 0
        if plan.size:
            figures += size_figures(image, implementation.operation)
        notes = [*self_test.notes]
        if fault := clock_fault(platform, target.info.clock_hz):
            notes.append(fault)
        notes += [*alignment.notes, *notes_on(image, random_bytes=random_bytes)]
        return _Run(self_test.checksum, figures, notes, random_bytes, target.info)

    def _confirm(self, evidence: Evidence, run: _Run) -> str:
        """Checks what the timed calls wrote. Returns the name of the witness, if there is one."""
        implementation = evidence.implementation
        checks_big = self.runner.is_fast and is_affordable(BIG, run.figures)
        witness = self._witness_runs.confirm(
            Witnesses.of(implementation, run.checksum),
            run.checksum,
            run.figures,
            verified=evidence.kind != "nothing",
            is_wrong=lambda other: checks_big and self._fails_big_checksum(other),
        )
        require_plausible(run.figures, run.info.tag_bytes)
        if not witness and checks_big:
            self._check_big_checksum(implementation)
        elif not witness and self.runner.is_fast and own_checksum(implementation, BIG):
            run.notes.append(f"it is too slow for {BIG.file_name}, which was not checked")
        return witness

    def _record(self, evidence: Evidence, image: Image, run: _Run, witness: str) -> Record:
        implementation = evidence.implementation
        witnesses = Witnesses.of(implementation, run.checksum)
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        return Record(
            format=1,
            setup=self.setup,
            subject=subject_of(implementation),
            title=title_of(implementation, run.checksum),
            groups=implementation.manifest.groups,
            portable=is_portable_c(implementation),
            reference_only=is_reference_only(implementation, self.platform, image.architecture),
            flags=image.flags,
            custom_extensions=custom_features(implementation.manifest.requires),
            calls=image.calls,
            sources_sha256=image.sources_sha256,
            code_sha256=_code_digests(implementation, witnesses, witness),
            build_id=image.build_id,
            image_sha256=image_digest(image),
            checksum=run.checksum,
            verified_by=evidence.kind,
            kat_sha256=evidence.kat_sha256,
            witness=witness,
            witness_sha256=witnesses.digest(witness),
            notes=tuple(run.notes),
            random_bytes=run.random_bytes,
            method=self.method,
            clock_hz=run.info.clock_hz,
            exceeds_cache=exceeds_cache(self.platform, image),
            board=self.runner.identity,
            measured_at="" if self.platform.kind.repeats_exactly else now,
            figures=tuple(run.figures),
        )

    def _places_for(self, witness: Implementation) -> Iterator[Connect]:
        """An emulator can reach the user's files, so a tree's code goes there only if it must."""
        if witness.origin:
            yield self._run
        if self._emulator:
            yield self._emulator._run
        if not witness.origin:
            yield self._run

    @cached_property
    def _emulator(self) -> "Bench | None":
        """None where its tools are not installed."""
        try:
            emulator = Bench(reference_platform(), BuildOptions(), self.timeout)
        except BenchError:
            return None
        emulator._cancel = self._cancel
        return emulator

    @contextmanager
    def _run(self, implementation: Implementation) -> Iterator[Target]:
        """For its answers alone, so a tree's code may make the accesses that the CPU allows."""
        with self.connect(self.builder.build(implementation)) as target:
            if not alignments(implementation, self.platform)[-1].traps:
                target.allow_misaligned()
            yield target

    def _check_big_checksum(self, implementation: Implementation) -> None:
        """Its lengths go beyond the usual timed ones."""
        if expected := own_checksum(implementation, BIG):
            with suppress(TooBigError), self._run(implementation) as target:
                require_big_checksum(target, expected)

    def _fails_big_checksum(self, witness: Implementation) -> bool:
        """A tree's ref can be the one that is wrong at long lengths."""
        try:
            if witness.origin:
                self._check_big_checksum(witness)
        except BenchError as error:
            return isinstance(error, WrongAnswerError)
        return False

    def _start(self, image: Image) -> Stream:
        try:
            return self.runner.start(image)
        except TargetError as error:
            raise StartError(str(error)) from error
        except BenchError as error:
            raise BoardLostError(str(error)) from error

    def _greet(self, image: Image, stream: Stream) -> Target:
        link = Link(stream, image.elf, self.timeout, self._cancel)
        try:
            target = Target(link, image.build_id)
        except TargetError as error:
            last_words = "" if link.has_quoted_runner else stream.stop()
            raise StartError(f"{error}\n{last_words}".rstrip()) from error
        if isinstance(stream, SerialStream):
            stream.forget_flashing()
        return target


def _code_digests(
    implementation: Implementation, witnesses: Witnesses, witness: str
) -> dict[str, str]:
    siblings = [
        each
        for each in witnesses.candidates
        if witness_name(each) == witness and each.origin == implementation.origin
        if each.primitive == implementation.primitive
    ]
    return {each.name: directory_digest(each) for each in (implementation, *siblings)}


def subject_of(implementation: Implementation) -> Subject:
    return Subject(
        operation=implementation.operation,
        primitive=implementation.primitive,
        implementation=implementation.name,
        tree=implementation.origin,
    )
