"""A runner turns an image into a byte stream. The defaults are those of one that can do no more."""

from abc import ABC, abstractmethod
from pathlib import Path

from lwcbench.building.images import Image
from lwcbench.platforms import Kind
from lwcbench.wire.streams import Stream


class Runner(ABC):
    parallel = True
    """Whether several images can run at once."""
    is_fast = False
    """Whether it is quick enough for all the cases of `test`."""
    can_trace = False
    identity = ""
    """What tells its physical board from others of the platform."""

    @abstractmethod
    def describe(self) -> str:
        """What runs the images, with versions. Raises BenchError if a part is missing."""

    @abstractmethod
    def start(self, image: Image) -> Stream:
        """Raises TargetError if another try may succeed, and BenchError if not."""

    def prepare(self) -> None:  # noqa: B027 - most runners come ready to run
        """Does the slow work that all images share."""

    def close(self) -> None:  # noqa: B027 - in most, nothing outlives a stream
        """Gives up what `prepare` took. Harmless to repeat."""

    def kind(self, declared: Kind) -> Kind:
        """What it counts. That differs from its platform's word only where it has to find out."""
        return declared

    def model_sources(self) -> dict[str, bytes]:
        """The files of the hardware that it simulates."""
        return {}

    def trace(self, image: Image, file: Path) -> Stream:
        """Like `start`, and `file` gets a line for each instruction. Only if it `can_trace`."""
        raise NotImplementedError

    def can_watch(self) -> bool:
        """To find out may take a build of the simulator."""
        return False

    def watch(self, image: Image, code: range, log: Path) -> Stream:
        """After each call into `code`, the file `log` holds what it did. Only if it `can_watch`."""
        raise NotImplementedError
