"""Takes one implementation from its sources to a finding for each of its functions."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lwcbench.bench import Bench
from lwcbench.building.toolchain import BuildOptions
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation
from lwcbench.leakage.answers import AnswerCheck
from lwcbench.leakage.collecting import Collector, start_simulators
from lwcbench.leakage.experiments import Batch, Bytes, Experiment
from lwcbench.leakage.findings import Finding, locate
from lwcbench.leakage.power import MOST_CYCLES, ProbedCore
from lwcbench.leakage.saving import TraceFile
from lwcbench.leakage.settings import LEAST_TRACES, Settings
from lwcbench.leakage.tested_cycles import require_enough, tested_cycles
from lwcbench.leakage.traced_images import TracedImage
from lwcbench.leakage.welch import threshold
from lwcbench.operations import Function
from lwcbench.platforms import Platform
from lwcbench.runners import make_runner
from lwcbench.wire.link import DEFAULT_TIMEOUT

GROWTH = 4


class Assessor:
    def __init__(
        self, platform: Platform, options: BuildOptions, timeout: float = DEFAULT_TIMEOUT
    ) -> None:
        self._core = ProbedCore.build(platform)
        self._answers = AnswerCheck(platform, options, timeout)
        # Given a runner, the bench does not build the simulator without probes.
        self.bench = Bench(platform, options, timeout, make_runner(platform))

    def assess(
        self,
        implementation: Implementation,
        function: Function,
        settings: Settings,
        progress: Callable[[float], None] = lambda fraction: None,
        save: Path | None = None,
    ) -> Finding:
        """It stops at the first confirmed leak, unless the traces are saved, at `save` + .npy.

        A finding without leaks is a pass. What is neither raises BenchError.
        """
        traced = TracedImage.build(self.bench.builder, implementation)
        elf, entry = traced.image.elf, traced.entry_of(function)
        with ExitStack() as stack:
            simulators = start_simulators(stack, self.bench, self._core, traced.image, entry)
            target = simulators[0].target
            self._answers.check(implementation, target, settings)
            experiment = Experiment(function, target.info, settings)
            collector = Collector(elf, experiment, simulators, self.bench.cancel)
            if settings.masks_off and not target.most_random_bytes():
                raise BenchError(
                    "it draws nothing from randombytes, so --masks-off changes nothing"
                )
            pcs, probes = collector.first_trace["pc"], collector.probes
            tested = tested_cycles(elf, collector.first_trace, settings.skipped)
            file = stack.enter_context(closing(TraceFile(save, settings.traces))) if save else None
            sums = collector.new_sums()

            def keep(part: range, batch: Batch, power: Bytes) -> None:
                progress(int(sums.counts.sum()) / (settings.traces + 1))
                if file:
                    file.write(part, batch, power)

            for run, traces in enumerate(_stages(settings.traces, at_once=bool(save)), start=1):
                collector.collect(sums, 0, traces, keep)
                if file:
                    file.finish(elf, pcs, tested, probes)
                t = sums.t()
                t[:, ~tested] = np.nan
                tests = int(np.count_nonzero(~np.isnan(t)))
                confirmed = _confirm(collector, run, traces.stop, t, threshold(tests))
                if confirmed.any():
                    break
                require_enough(t)

        t[np.isnan(t)] = 0
        objdump = self.bench.builder.toolchain.objdump
        leaks = locate(elf, objdump, pcs, probes, np.where(confirmed, t, 0))
        if not leaks and len(pcs) == MOST_CYCLES:
            raise BenchError(f"no leak in its first {MOST_CYCLES:,} cycles; a trace holds no more")
        if not leaks and settings.masks_off:
            raise BenchError(
                "no leak found although randombytes gave zeros: its masks come from elsewhere, "
                "or the tested cycles hold no secret"
            )
        return Finding(
            function=traced.symbol_of(function),
            core=self.bench.platform.name,
            traces=traces.stop,
            tests=tests,
            threshold=threshold(tests),
            peaks=np.where(tested, np.abs(t).max(axis=(0, 2)), np.nan),
            leaks=leaks,
        )


def _stages(total: int, *, at_once: bool) -> Iterator[range]:
    """The traces between two evaluations of the test. A plain leak shows at the first."""
    ends: Sequence[int] = [] if at_once else [LEAST_TRACES * GROWTH**n for n in range(16)]
    start = 0
    for end in (*(each for each in ends if 2 * each <= total), total):
        yield range(start, end)
        start = end


def _confirm(
    collector: Collector, run: int, traces: int, t: NDArray[np.float32], limit: float
) -> NDArray[np.bool_]:
    """The samples beyond the limit that a run with other random inputs and masks finds again."""
    suspects = np.abs(t) > limit
    if not suspects.any():
        return suspects
    sums = collector.new_sums()
    collector.collect(sums, run, range(traces), lambda *_: None)
    again = sums.t()
    return np.asarray(suspects & (np.where(t < 0, -again, again) > threshold(int(suspects.sum()))))
