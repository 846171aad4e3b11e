"""Takes one implementation from its sources to a finding for each of its functions."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lwcbench.bench import Bench
from lwcbench.building.toolchain import BuildOptions
from lwcbench.errors import BenchError, WrongAnswerError
from lwcbench.implementations import Implementation
from lwcbench.leakage.collecting import Collector
from lwcbench.leakage.experiments import Batch, Bytes, Experiment
from lwcbench.leakage.findings import Finding, locate
from lwcbench.leakage.power import MOST_CYCLES, ProbedCore
from lwcbench.leakage.saving import TraceFile
from lwcbench.leakage.settings import LEAST_TRACES, Settings
from lwcbench.leakage.subjects import Subject
from lwcbench.leakage.welch import threshold
from lwcbench.operations import Function
from lwcbench.platforms import Platform
from lwcbench.runners import make_runner
from lwcbench.support.files import scratch_folder
from lwcbench.wire.link import DEFAULT_TIMEOUT
from lwcbench.wire.target import Info

GROWTH = 4


class Assessor:
    def __init__(
        self, platform: Platform, options: BuildOptions, timeout: float = DEFAULT_TIMEOUT
    ) -> None:
        self._core = ProbedCore.build(platform)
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
        """It stops at the first confirmed leak, unless the traces are saved, at `save` + .npy."""
        subject = Subject.build(self.bench.builder, implementation)
        info = self._check_answers(implementation, subject, settings)
        collector = Collector(subject, Experiment(function, info, settings))
        with ExitStack() as stack:
            stack.enter_context(collector.running(self.bench, self._core))
            file = stack.enter_context(closing(TraceFile(save, settings.traces))) if save else None
            tested = subject.tested_cycles(collector.pcs, settings.skipped)
            if not tested.any():
                raise BenchError("every cycle is left out, so nothing was tested")
            sums = collector.new_sums()

            def keep(part: range, batch: Batch, power: Bytes) -> None:
                progress(int(sums.counts.sum()) / (settings.traces + 1))
                if file:
                    file.write(part, batch, power)

            for run, traces in enumerate(_stretches(settings.traces, at_once=bool(save)), start=1):
                collector.collect(sums, 0, traces, keep)
                t = np.where(tested[:, None], sums.t(), np.nan)
                tests = int(np.count_nonzero(~np.isnan(t)))
                t = np.nan_to_num(t, nan=0, posinf=np.inf, neginf=-np.inf)
                confirmed = _confirm(collector, run, traces.stop, t, threshold(tests))
                if confirmed.any():
                    break
            if file:
                file.finish(subject.image.elf, collector.pcs, tested)
        objdump = self.bench.builder.toolchain.objdump
        leaks = locate(subject.image.elf, objdump, collector.pcs, np.where(confirmed, t, 0))
        if not leaks and len(collector.pcs) == MOST_CYCLES:
            raise BenchError(f"no leak in its first {MOST_CYCLES:,} cycles; a trace holds no more")
        peaks = np.where(tested, np.abs(t).max(axis=(0, 2)), np.nan)
        name = subject.symbol_of(function)
        return Finding(name, traces.stop, tests, threshold(tests), peaks, leaks)

    def _check_answers(
        self, implementation: Implementation, subject: Subject, settings: Settings
    ) -> Info:
        """Code that computes nothing leaks nothing, so it must agree with SUPERCOP's functions."""
        answers = []
        with scratch_folder() as folder:
            for image in (self.bench.builder.build(implementation), subject.image):
                with self.bench.connect(image, self._core.start(image, folder / "log")) as target:
                    experiment = Experiment(Function.ENCRYPT, target.info, settings)
                    batch = experiment.batch(0, range(1))
                    key, message = [batch.keys.tobytes()], batch.messages.tobytes()
                    _, sealed = experiment.call(target, Function.ENCRYPT, key, [message])
                    outcome, opened = experiment.call(target, Function.DECRYPT, key, [sealed])
                    if outcome.status or opened != message:
                        raise WrongAnswerError("it does not decrypt what it encrypted")
                    answers.append(sealed)
        if len(set(answers)) > 1:
            raise WrongAnswerError("its shared interface and crypto_aead_encrypt disagree")
        return target.info


def _stretches(total: int, *, at_once: bool) -> Iterator[range]:
    """The traces between two looks at the sums. A plain leak shows at the first."""
    ends: Sequence[int] = [] if at_once else [LEAST_TRACES * GROWTH**n for n in range(16)]
    start = 0
    for end in (*(each for each in ends if 2 * each <= total), total):
        yield range(start, end)
        start = end


def _confirm(
    collector: Collector, run: int, traces: int, t: NDArray[np.float64], limit: float
) -> NDArray[np.bool_]:
    """The samples beyond the limit that a run with other random inputs and masks finds again."""
    suspects = np.abs(t) > limit
    if not suspects.any():
        return suspects
    sums = collector.new_sums()
    collector.collect(sums, run, range(traces), lambda *_: None)
    again = np.where(t < 0, -sums.t(), sums.t())
    return np.asarray(suspects & (again > threshold(int(suspects.sum()))))
