"""Takes one implementation from its sources to its record."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from functools import cached_property
from threading import Event

from lwcbench.boards.serial_port import SerialStream
from lwcbench.breakdown.figures import measure_breakdown
from lwcbench.building.images import HEAP_SERVICES, PRINT_SERVICES, Image, ImageBuilder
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
from lwcbench.kat.checksums import BIG, own_checksum, require_big_checksum, watch_for_reset
from lwcbench.kat.evidence import Evidence, is_affordable
from lwcbench.measuring.conditions import clock_fault, exceeds_cache
from lwcbench.measuring.method import method_digest
from lwcbench.measuring.plans import Plan
from lwcbench.measuring.plausibility import require_plausible
from lwcbench.measuring.sizes import Size, sizes_for
from lwcbench.measuring.timing import (
    LENGTHS,
    measure_cold,
    measure_size,
    measure_speed,
    measure_stack,
)
from lwcbench.measuring.witnesses import Connect, Hearing, Witnesses
from lwcbench.measuring.workloads import MAX_LENGTH, WORKLOADS
from lwcbench.platforms import Platform, custom_features, reference_platform
from lwcbench.records import Figure, Record, Setup, Subject
from lwcbench.runners import make_runner
from lwcbench.wire.link import DEFAULT_TIMEOUT, Link
from lwcbench.wire.runner import Runner
from lwcbench.wire.streams import Stream
from lwcbench.wire.target import Target

__all__ = ["Bench", "BuildOptions", "Plan", "subject_of"]

RANDOM_SEED = 1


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
        self._hearing = Hearing(self._places_for)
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
            yield self._greet(image, stream)
        finally:
            stream.stop()

    def is_current(self, record: Record, implementation: Implementation) -> bool:
        """Whether the record is of today's image, measuring code and expected answers."""
        witnesses = Witnesses.of(implementation, record.checksum)
        manifest = implementation.manifest
        return (
            record.method == self.method
            and (record.title, record.groups) == (manifest.title, manifest.groups)
            and not clock_fault(self.platform, record.clock_hz)
            and record.witness_sha256 == witnesses.digest(record.witness)
            and Evidence.gather(implementation).stands_behind(record)
            and record.build_id == self.builder.build(implementation).build_id
        )

    def measure(
        self,
        implementation: Implementation,
        plan: Plan,
        progress: Callable[[float], None] = lambda fraction: None,
    ) -> Record:
        evidence = Evidence.gather(implementation)
        try:
            return self._verify_and_measure(evidence, plan, progress, aligned_only=False)
        except MisalignedError:
            # The timed calls have aligned buffers. Only the pack promises to take any others.
            if not implementation.origin:
                raise
        return self._verify_and_measure(evidence, plan, progress, aligned_only=True)

    def _verify_and_measure(
        self,
        evidence: Evidence,
        plan: Plan,
        progress: Callable[[float], None],
        *,
        aligned_only: bool,
    ) -> Record:
        implementation = evidence.implementation
        image = self.builder.build(implementation)
        with self.connect(image) as target:
            self_test = evidence.verify(target, self.platform.kind, aligned_only=aligned_only)
            if draws := image.draws_randomness:
                target.seed_randomness(RANDOM_SEED)
            with watch_for_reset(target) if self.platform.is_board else nullcontext():
                figures = list(
                    self._measure_on(target, implementation, plan, progress, aligned_only)
                )
            random_bytes = target.most_random_bytes() if draws else 0
        witnesses = Witnesses.of(implementation, self_test.checksum)
        verified = evidence.kind != "nothing"
        is_fast, affordable = self.runner.is_fast, is_affordable(BIG, figures)
        witness = self._hearing.confirm(
            witnesses,
            self_test.checksum,
            figures,
            verified=verified,
            is_wrong=lambda other: is_fast and affordable and self._fails_big_checksum(other),
        )
        require_plausible(figures, target.info.tag_bytes)
        too_slow = not witness and is_fast and not affordable
        if not witness and is_fast and affordable:
            self._check_big_checksum(implementation, image)
        if plan.size:
            figures.append(Figure(metric="code", value=image.code_size(), unit="bytes"))
        wrong_clock = clock_fault(self.platform, target.info.clock_hz)
        observations = {
            wrong_clock: bool(wrong_clock),
            "it traps unless its buffers are aligned": aligned_only,
            "it uses the heap, which is in neither its stack nor its size": image.calls_any(
                HEAP_SERVICES
            ),
            f"it needs {' and '.join(sorted(image.inferred))}": bool(image.inferred),
            f"its figures include {' and '.join(image.calls)}": bool(image.calls),
            f"it is too slow for {BIG.file_name}, which was not checked": too_slow
            and bool(own_checksum(implementation, BIG)),
            f"a call draws up to {random_bytes} random bytes, which the bench generates "
            "beforehand": bool(random_bytes),
            "it can print; the bench drops the text": image.calls_any(PRINT_SERVICES),
        }
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        return Record(
            format=1,
            setup=self.setup,
            subject=subject_of(implementation),
            title=implementation.manifest.title,
            groups=implementation.manifest.groups,
            flags=image.flags,
            custom_extensions=custom_features(implementation.manifest.requires),
            calls=image.calls,
            sources_sha256=image.sources_sha256,
            build_id=image.build_id,
            checksum=self_test.checksum,
            verified_by=evidence.kind,
            kat_sha256=evidence.kat_sha256,
            witness=witness,
            witness_sha256=witnesses.digest(witness),
            notes=(*self_test.notes, *(note for note, seen in observations.items() if seen)),
            random_bytes=random_bytes,
            method=self.method,
            clock_hz=target.info.clock_hz,
            exceeds_cache=exceeds_cache(self.platform, image),
            board=self.runner.identity,
            measured_at="" if self.platform.kind.repeats_exactly else now,
            figures=tuple(figures),
        )

    def _measure_on(
        self,
        target: Target,
        implementation: Implementation,
        plan: Plan,
        progress: Callable[[float], None],
        aligned_only: bool,
    ) -> Iterator[Figure]:
        operation, unit = implementation.operation, self.platform.kind.unit
        repeats = plan.repeats_on(self.platform.kind, self.platform.cache)
        sizes = sizes_for(operation, plan.sizes)
        workload = WORKLOADS[operation](target, max([MAX_LENGTH, *map(max, sizes)]))
        for done, shape in enumerate(workload.shapes if plan.speed else (), start=1):
            progress(done / (len(workload.shapes) + 1))
            yield from measure_speed(target, workload, shape, unit, LENGTHS, *repeats)
        if plan.speed and self.platform.cache:
            yield from measure_cold(target, workload, operation, unit, repeats.iterations)
        usual = {Size(*shape.lengths(n)) for shape in workload.shapes for n in LENGTHS}
        for size in (each for each in sizes if not (plan.speed and each in usual)):
            yield from measure_size(target, workload, size, size.label(operation), unit, repeats)
        if plan.stack:
            yield measure_stack(
                target, workload, implementation.manifest.rate, aligned_only=aligned_only
            )
        if plan.breakdown:
            yield from measure_breakdown(
                target, self.runner, self.builder, implementation, unit, repeats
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

    def _run(self, implementation: Implementation) -> AbstractContextManager[Target]:
        return self.connect(self.builder.build(implementation))

    def _check_big_checksum(self, implementation: Implementation, image: Image) -> None:
        """Its lengths go beyond the usual timed ones."""
        if expected := own_checksum(implementation, BIG):
            with suppress(TooBigError), self.connect(image) as target:
                require_big_checksum(target, expected)

    def _fails_big_checksum(self, witness: Implementation) -> bool:
        """A tree's ref can be the one that is wrong at long lengths."""
        try:
            if witness.origin:
                self._check_big_checksum(witness, self.builder.build(witness))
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


def subject_of(implementation: Implementation) -> Subject:
    return Subject(
        operation=implementation.operation,
        primitive=implementation.primitive,
        implementation=implementation.name,
        tree=implementation.origin,
    )
