"""Takes one implementation from its sources to its record."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event

from lwcbench.checksums import SMALL, expected_checksum, self_test
from lwcbench.images import Image, ImageBuilder
from lwcbench.implementations import Implementation
from lwcbench.link import DEFAULT_TIMEOUT, Link
from lwcbench.measure import measure_speed, measure_stack
from lwcbench.platforms import Platform
from lwcbench.records import Figure, Record, Setup, Subject
from lwcbench.runners import make_runner
from lwcbench.streams import Stream
from lwcbench.target import Target
from lwcbench.toolchain import BuildOptions
from lwcbench.workloads import WORKLOADS


@dataclass(frozen=True)
class Plan:
    """What to measure."""

    speed: bool = True
    stack: bool = True
    size: bool = True
    iterations: int = 1


class Bench:
    """A platform with its toolchain and runner, ready for use from any number of threads."""

    def __init__(
        self, platform: Platform, options: BuildOptions, timeout: float = DEFAULT_TIMEOUT
    ) -> None:
        self.platform = platform
        self.runner = make_runner(platform)
        machine = self.runner.describe()
        self.builder = ImageBuilder(platform, options)
        self.runner.prepare()
        self.setup = Setup(
            platform=platform.name,
            kind=platform.kind,
            machine=machine,
            compiler=self.builder.toolchain.version,
            binutils=self.builder.toolchain.binutils_version,
            machine_flags=tuple(self.builder.toolchain.machine_flags()),
            opt=options.opt,
            lto=options.lto,
        )
        self._timeout = timeout
        self._cancel = Event()

    def cancel(self) -> None:
        """Makes everything that waits for a target raise CancelledError."""
        self._cancel.set()

    @contextmanager
    def connect(self, image: Image, stream: Stream | None = None) -> Iterator[Target]:
        """Starts the image, unless `stream` already leads to it, and stops it afterwards."""
        stream = stream or self.runner.start(image)
        try:
            yield Target(Link(stream, image.elf, self._timeout, self._cancel), image.build_id)
        finally:
            stream.stop()

    def measure(
        self,
        implementation: Implementation,
        plan: Plan,
        progress: Callable[[float], None] = lambda fraction: None,
    ) -> Record:
        checksum = expected_checksum(implementation, SMALL)
        image = self.builder.build(implementation)
        figures: list[Figure] = []
        with self.connect(image) as target:
            self_test(target, checksum)
            workload = WORKLOADS[implementation.operation](target)
            for done, shape in enumerate(workload.shapes if plan.speed else (), start=1):
                progress(done / (len(workload.shapes) + 1))
                figures += measure_speed(
                    target, workload, shape, self.platform.kind.unit, iterations=plan.iterations
                )
            if plan.stack:
                figures.append(measure_stack(target, workload))
        if plan.size:
            figures.append(Figure(metric="code", value=image.code_size(), unit="bytes"))
        return Record(
            format=1,
            setup=self.setup,
            subject=subject_of(implementation),
            flags=image.flags,
            sources_sha256=image.sources_sha256,
            build_id=image.build_id,
            checksum=checksum,
            figures=tuple(figures),
        )


def subject_of(implementation: Implementation) -> Subject:
    return Subject(
        operation=implementation.operation,
        primitive=implementation.primitive,
        implementation=implementation.name,
        tree=implementation.origin,
    )
