"""What every runner does, and what some can do besides."""

from enum import Enum, auto
from pathlib import Path
from typing import Protocol, TypeGuard

from lwcbench.building.images import Image
from lwcbench.platforms import Kind
from lwcbench.wire.streams import Stream


class Ability(Enum):
    EVERY_CASE = auto()
    """It is quick enough for all the cases of `test`."""
    TRACE = auto()
    WATCH = auto()


class Runner(Protocol):
    """The functions below ask for what it may have besides."""

    parallel: bool
    """Whether several images can run at once."""

    def describe(self) -> str:
        """What runs the images, with versions. Raises BenchError if a part is missing."""

    def prepare(self) -> None:
        """Does the slow work that all images share."""

    def start(self, image: Image) -> Stream:
        """Raises TargetError if another try may succeed, and BenchError if not."""

    def close(self) -> None:
        """Gives up what `prepare` took. Harmless to repeat."""


class Tracer(Runner, Protocol):
    def start(self, image: Image, trace: Path | None = None) -> Stream:
        """The file `trace` gets a line for each instruction."""


class BusWatcher(Runner, Protocol):
    def watch(self, image: Image, code: range, log: Path) -> Stream:
        """After each call into `code`, the file `log` holds what it did."""


class SimulatorRunner:
    """Each image gets a process of its own, which its stream ends."""

    parallel = True

    def prepare(self) -> None:
        """Most simulators come ready to run."""

    def close(self) -> None:
        """Nothing outlives a stream."""


def can(runner: Runner, ability: Ability) -> bool:
    return hasattr(runner, "can") and bool(runner.can(ability))


def traces(runner: Runner) -> TypeGuard[Tracer]:
    return can(runner, Ability.TRACE)


def watches(runner: Runner) -> TypeGuard[BusWatcher]:
    return can(runner, Ability.WATCH)


def model_sources(runner: Runner) -> dict[str, bytes]:
    """The files of the hardware that it simulates."""
    return runner.model_sources() if hasattr(runner, "model_sources") else {}


def board_of(runner: Runner) -> str:
    """What tells its physical board from others of the platform."""
    return getattr(runner, "identity", "")


def counts(runner: Runner, usual: Kind) -> Kind:
    """A runner knows better than its platform only where it has to find out."""
    return getattr(runner, "kind", usual)
