"""What to measure, and how often."""

from dataclasses import dataclass, replace

from lwcbench.errors import BenchError
from lwcbench.measuring.sizes import Size, sizes_for
from lwcbench.measuring.timing import LENGTHS, Repeats
from lwcbench.platforms import CacheConfig, Kind
from lwcbench.records import Record
from lwcbench.wire.target import Settling

DEFAULT_ITERATIONS = {
    Kind.SILICON_CYCLES: 5,
    Kind.STAND_IN: 3,
    Kind.HOST_CLOCK: 31,
    Kind.HOST_CYCLES: 31,
}
MOST_ITERATIONS, MOST_SAMPLES = 10_000, 1_000_000
HOST_WARM_UPS, HOST_BATCH = 5, 32
# Two ways that are replaced at random still miss after a further call one time in four, and two
# calls that miss can take equally long. So a cache needs a long run of equal counts.
CACHE_SETTLING = Settling(alike=8, most_calls=64)
# The same under a simulator, where calls are dear.
SIMULATED_SETTLING = Settling(alike=5, most_calls=12)
# For any other cache, or a branch predictor.
SHORT_SETTLING = Settling(alike=2, most_calls=16)


@dataclass(frozen=True)
class Plan:
    speed: bool = True
    stack: bool = True
    size: bool = True
    iterations: int | None = None
    """None for the platform's default."""
    sizes: tuple[Size, ...] = ()
    """Timed besides the usual lengths."""
    breakdown: bool = False

    def __post_init__(self) -> None:
        if self.iterations is not None and not 1 <= self.iterations <= MOST_ITERATIONS:
            raise BenchError(f"--iterations takes 1 to {MOST_ITERATIONS}, not {self.iterations}")
        if (samples := len(self.sizes) * (self.iterations or 1)) > MOST_SAMPLES:
            raise BenchError(
                f"the number of lengths times --iterations is {samples}; "
                f"the limit is {MOST_SAMPLES}"
            )

    def iterations_on(self, kind: Kind) -> int:
        return self.iterations or DEFAULT_ITERATIONS.get(kind, 1)

    def repeats_on(self, kind: Kind, cache: CacheConfig | None = None) -> Repeats:
        if kind.is_host:
            return Repeats(self.iterations_on(kind), HOST_WARM_UPS, HOST_BATCH)
        settling = SHORT_SETTLING if cache or not kind.repeats_exactly else None
        if cache and cache.replaces_at_random:
            settling = SIMULATED_SETTLING if kind.repeats_exactly else CACHE_SETTLING
        return Repeats(self.iterations_on(kind), settling=settling)

    def beyond(self, record: Record) -> "Plan | None":
        """The part of the plan that the record does not hold; None if it holds all."""
        operation, wanted = record.subject.operation, self.iterations_on(record.setup.kind)
        timed = {figure.size for figure in record.figures if len(figure.samples) >= wanted}
        usual = {shape.label(n) for shape in operation.facts.shapes for n in LENGTHS}
        metrics = {figure.metric for figure in record.figures}
        rest = replace(
            self,
            speed=self.speed and not usual <= timed,
            stack=self.stack and "stack" not in metrics,
            size=self.size and "code" not in metrics,
            sizes=tuple(
                size
                for size in sizes_for(operation, self.sizes)
                if size.label(operation) not in timed
            ),
            breakdown=self.breakdown and "permutation" not in metrics,
        )
        return (
            rest if any((rest.speed, rest.stack, rest.size, rest.sizes, rest.breakdown)) else None
        )
