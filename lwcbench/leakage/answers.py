"""Code that computes nothing leaks nothing, so the traced code must first give known answers."""

from functools import cached_property

from lwcbench.bench import Bench, BuildOptions, Plan
from lwcbench.errors import BenchError, WrongAnswerError
from lwcbench.implementations import Implementation
from lwcbench.leakage.experiments import Experiment
from lwcbench.leakage.settings import Settings
from lwcbench.operations.aead import DECRYPT, ENCRYPT
from lwcbench.platforms import Platform, emulator_of
from lwcbench.wire.target import Target

SELF_TEST_ONLY = Plan(speed=False, size=False, stack=False)


class AnswerCheck:
    """SUPERCOP's functions pass the bench's self-test, and the traced ones agree with them."""

    def __init__(self, platform: Platform, options: BuildOptions, timeout: float) -> None:
        self._platform, self._options, self._timeout = platform, options, timeout
        self._passed_on: dict[Implementation, Bench] = {}

    def check(self, implementation: Implementation, traced: Target, settings: Settings) -> None:
        if implementation not in self._passed_on:
            self._passed_on[implementation] = self._self_test(implementation)
        bench = self._passed_on[implementation]
        with bench.connect(bench.builder.build(implementation)) as plain:
            if _round_trip(traced, settings) != _round_trip(plain, settings):
                raise WrongAnswerError("the traced function and crypto_aead_encrypt disagree")

    def _self_test(self, implementation: Implementation) -> Bench:
        bench = self._emulator
        if not bench or implementation.lacks_on(bench.platform):
            bench = self._rtl
        record = bench.measure(implementation, SELF_TEST_ONLY)
        if record.verified_by == "nothing" and not record.witness:
            raise BenchError(
                "there is no known answer to check it against; give its primitive a checksum, "
                "a KAT file or a ref"
            )
        return bench

    @cached_property
    def _emulator(self) -> Bench | None:
        """It is much quicker than the RTL. None where there is none, or it is not installed."""
        emulator = emulator_of(self._platform)
        try:
            return Bench(emulator, self._options, self._timeout) if emulator else None
        except BenchError:
            return None

    @cached_property
    def _rtl(self) -> Bench:
        return Bench(self._platform, self._options, self._timeout)


def _round_trip(target: Target, settings: Settings) -> bytes:
    """The ciphertext of the first trace's inputs."""
    experiment = Experiment(ENCRYPT, target.info, settings)
    batch = experiment.batch(0, range(1))
    key, message = [batch.keys.tobytes()], batch.messages.tobytes()
    _, sealed = experiment.call(target, ENCRYPT, key, [message])
    outcome, opened = experiment.call(target, DECRYPT, key, [sealed])
    if outcome.status or opened != message:
        raise WrongAnswerError("it does not decrypt what it encrypted")
    return sealed
