"""Tries a core on code that is known to be right, so that any fault is the platform's."""

from collections.abc import Iterator
from contextlib import contextmanager

from lwcbench.bench import Bench, BuildOptions
from lwcbench.breakdown.tracing import trace_calls
from lwcbench.building.images import Image
from lwcbench.checks.bus import NOT_WATCHABLE, Bus, can_watch, within
from lwcbench.checks.cases import Case
from lwcbench.checks.under_test import Oracle
from lwcbench.checks.watching import MEMORY_RULES
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation, discover
from lwcbench.kat.checksums import SMALL, expected_checksum, self_test
from lwcbench.measuring.timing import Repeats, time_step
from lwcbench.measuring.workloads import workload_of
from lwcbench.models.log import STORE
from lwcbench.operations import Operation
from lwcbench.operations.hash import HASH
from lwcbench.platforms import Platform
from lwcbench.wire.target import Target

START_SECONDS = 10
TIMED_BYTES = 256
# The trace and the counter differ by the call and the return.
COUNTER_TOLERANCE = 0.01
# Its first and last words hold bytes that are not the message's.
RAGGED = Case(HASH, message=13, skews=(("input", 1),))
START_SUSPECTS = "the reset, BootAddress, both memory ports, `machine_csrs` and `march`"
WATCH_SUSPECTS = "CORE_REGISTER, CORE_SPLIT_ACCESS, `pc`, `retiring`, and `data_be` in loads"


def try_core(platform: Platform) -> Iterator[str]:
    """Says each thing that works, and raises BenchError at the first that does not."""
    with _blaming("the model does not build", "`files`, `include` and the wrapper"):
        bench = Bench(platform, BuildOptions(), START_SECONDS)
    yield "the model builds"

    directory = most_demanding_hash(platform)
    image = bench.builder.build(directory)
    with _blaming("the firmware does not start", START_SUSPECTS), bench.connect(image):
        pass
    yield "the firmware starts"

    bench = Bench(platform, BuildOptions(), runner=bench.runner)
    with _blaming(f"{directory} fails", "`features` and `data_be`"), bench.connect(image) as target:
        self_test(target, expected_checksum(directory, SMALL))
    yield f"{directory} gives the right answers"

    with _blaming("the counter does not work", "`counter`"):
        ticks, cycles = _ticks_and_cycles(bench, image)
    if not cycles:
        yield "the counter advances; without `pc` and `retiring`, it cannot be checked further"
    elif abs(ticks - cycles) > COUNTER_TOLERANCE * cycles:
        raise BenchError(f"the counter gave {ticks} for a call of {cycles} cycles. Check `counter`")
    else:
        yield "the counter counts the cycles of the simulator"

    if can_watch(bench):
        with _blaming("`test` would blame correct code", WATCH_SUSPECTS):
            _watch_a_call(bench, image)
    yield "`test` can watch the bus" if can_watch(bench) else NOT_WATCHABLE


@contextmanager
def _blaming(symptom: str, suspects: str) -> Iterator[None]:
    try:
        yield
    except BenchError as error:
        raise BenchError(f"{symptom}. Check {suspects}.\n{error}") from error


def most_demanding_hash(platform: Platform) -> Implementation:
    hashes = (each for each in discover() if each.operation is Operation.HASH)
    able = (each for each in hashes if not each.lacks_on(platform))
    return max(able, key=lambda each: len(each.manifest.requires))


def _ticks_and_cycles(bench: Bench, image: Image) -> tuple[int, int]:
    """Of one call, by the counter and by the trace. The cycles are 0 if there is no trace."""
    ticks: list[int] = []

    def time_a_call(target: Target) -> None:
        step = next(workload_of(Operation.HASH, target, TIMED_BYTES).steps(TIMED_BYTES, 0))
        ticks.extend(time_step(target, step, Repeats(warm_ups=1)))

    calls = trace_calls(bench.runner, image, time_a_call)
    cycles = [0, *(sum(each.cycles for each in call) for call in calls)]
    return ticks[0], cycles[-1]


def _watch_a_call(bench: Bench, image: Image) -> None:
    with Bus.open(bench, image) as bus:
        (trial,) = Oracle(bus.subject).trials([RAGGED])
        call = bus.watch(trial)
    for rule in MEMORY_RULES.values():
        if complaint := rule(bus, call):
            raise BenchError(f"it saw {complaint}")
    place = trial.lay_out()[1]["input"]
    loads = call.accesses["address"][call.accesses["flags"] & STORE == 0]
    seen = set(loads[within(loads, bus.arena[place.start : place.stop])])
    if len(seen) != len(place):
        raise BenchError(f"it saw loads of {len(seen)} of the message's {len(place)} bytes")
