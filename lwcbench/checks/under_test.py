"""An image that is being checked, and the source of the answers that it should give."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager

from lwcbench.checks.cases import Case
from lwcbench.checks.trials import Observation, Trial
from lwcbench.errors import TargetError, TrapError
from lwcbench.wire.target import Info, Target

Connect = Callable[[], AbstractContextManager[Target]]
BATCH = 64


class ImageUnderTest:
    """A target that starts when it is needed, and again after it has crashed."""

    def __init__(self, connect: Connect) -> None:
        self._connect = connect
        self._running: Target | None = None
        self._stack = ExitStack()

    @contextmanager
    def target(self) -> Iterator[Target]:
        self._running = self._running or self._stack.enter_context(self._connect())
        try:
            yield self._running
        except Exception:
            self.close()
            raise

    @property
    def info(self) -> Info:
        with self.target() as target:
            return target.info

    def close(self) -> None:
        self._running = None
        self._stack.close()

    def run(self, trials: Sequence[Trial]) -> Iterator[Observation]:
        """The results in order. A TargetError is that of the trial whose result is due."""
        for start in range(0, len(trials), BATCH):
            batch = trials[start : start + BATCH]
            results: list[Observation] = []
            try:
                with self.target() as target:
                    for pending in [trial.queue(target) for trial in batch]:
                        results.append(pending.get())
            except TargetError as error:
                yield from results
                # The news of a trap can overtake the replies before it.
                if isinstance(error, TrapError) and len(batch) > 1:
                    for trial in batch[len(results) :]:
                        yield from self.run([trial])
                    continue
                raise
            yield from results


class Oracle:
    """What a subject answers to honest calls with aligned buffers."""

    def __init__(self, subject: ImageUnderTest) -> None:
        self._subject = subject
        self._answers: dict[Case, bytes] = {}

    def trials(self, cases: Iterable[Case]) -> list[Trial]:
        cases, info = list(cases), self._subject.info
        honest = dict.fromkeys(case.honest() for case in cases)
        asked = [self._blank(case, info) for case in honest if case not in self._answers]
        for trial, result in zip(asked, self._subject.run(asked), strict=True):
            # CRYPTO_ABYTES is only the most that encryption adds.
            self._answers[trial.case] = result.output[: max(result.out_length, trial.case.message)]
        return [Trial.of(case, info, self._answers[case.honest()]) for case in cases]

    @staticmethod
    def _blank(case: Case, info: Info) -> Trial:
        room = case.function.output_bytes(case.message, info.tag_bytes, case.out)
        return Trial.of(case, info, bytes(room))
