"""Looks up one platform's figures. A figure that was not measured is an error."""

from collections.abc import Iterable, Sequence

from lwcbench.errors import BenchError
from lwcbench.implementations import Opt
from lwcbench.records import Figure, Record
from lwcbench.reports import summary


class Figures:
    """Directories are named PRIMITIVE/IMPLEMENTATION."""

    def __init__(self, records: Iterable[Record], platform: str) -> None:
        self.platform = platform
        own = [record for record in records if record.setup.platform == platform]
        self.records = {f"{r.subject.primitive}/{r.subject.implementation}": r for r in own}
        if len({record.setup for record in own}) != 1:
            raise BenchError(f"results/ must hold one set-up of {platform}; run `make results`")
        self.setup = own[0].setup

    def __contains__(self, directory: str) -> bool:
        return directory in self.records

    @property
    def primitives(self) -> list[str]:
        return sorted({record.subject.primitive for record in self.records.values()})

    @property
    def has_cold(self) -> bool:
        return summary.has_cold(list(self.records.values()))

    def of(self, primitive: str) -> list[Record]:
        """The pack's own directories, without the firmware library's."""
        subjects = ((record, record.subject) for record in self.records.values())
        return [record for record, s in subjects if s.primitive == primitive and not s.tree]

    def record(self, directory: str) -> Record:
        if directory not in self:
            raise self._lacks(directory)
        return self.records[directory]

    def figure(self, directory: str, metric: str, size: str = "") -> Figure:
        if figure := self.record(directory).figure(metric, size):
            return figure
        raise self._lacks(f"{metric} {size} of {directory}")

    def value(self, directory: str, metric: str, size: str = "") -> float:
        return self.figure(directory, metric, size).value

    def speed(self, directory: str, length: int | str = "long", metric: str = "") -> float:
        """Per byte, for a message without associated data."""
        return self._of_message(directory, length, metric).value

    def total(self, directory: str, length: int, metric: str = "") -> int:
        if total := self._of_message(directory, length, metric).total:
            return total
        raise self._lacks(f"the samples of {directory}")

    def code(self, directory: str) -> int:
        return int(self.value(directory, "code"))

    def _of_message(self, directory: str, length: int | str, metric: str) -> Figure:
        if figure := summary.headline_figure(self.record(directory), str(length), metric):
            return figure
        raise self._lacks(f"a timing of {directory} at length {length}")

    def _lacks(self, what: str) -> BenchError:
        return BenchError(f"results/{self.platform} lacks {what}; run `make results`")


def by_platform(records: Sequence[Record], opt: Opt = Opt.SPEED) -> dict[str, Figures]:
    built = [record for record in records if record.setup.opt is opt]
    return {name: Figures(built, name) for name in sorted({r.setup.platform for r in built})}
