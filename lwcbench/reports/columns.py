"""The figures that a table or a plot can show, by the names that --columns takes."""

import re
from dataclasses import dataclass

from lwcbench.errors import BenchError
from lwcbench.platforms import Kind
from lwcbench.records import COLD, Figure, Record
from lwcbench.reports import summary

ALL_RAM = "ram+stack"
IN_BYTES = ("code", "code-encrypt", "code-decrypt", "ram", "stack", ALL_RAM)
SPREAD = "spread"
TIMING = re.compile(
    r"(?:(?P<call>total|cold)-)?(?:(?P<metric>decrypt|verify|forgery|squeeze)-)?"
    r"(?P<size>(?:long|\d+)(?:\+(?:long|\d+))?)"
)
EXAMPLES = (
    "long, 64, 64+16, total-64, cold-64, decrypt-long, code, code-encrypt, ram, stack, "
    "ram+stack and spread"
)


@dataclass(frozen=True)
class Column:
    name: str
    size: str = ""
    """Empty unless it is a timing."""
    metric: str = ""
    """Empty for the operation's usual one."""
    call: str = ""
    """`total` or `cold` for the count of a whole call; empty for the count per byte."""

    @classmethod
    def named(cls, name: str) -> "Column":
        if name in (*IN_BYTES, SPREAD):
            return cls(name)
        if not (timing := TIMING.fullmatch(name)):
            raise BenchError(f"there is no column '{name}'; examples are {EXAMPLES}")
        return cls(name, **timing.groupdict(""))

    @property
    def is_per_byte(self) -> bool:
        return bool(self.size) and not self.call

    def value(self, record: Record, metric: str = "") -> float | None:
        """`metric` replaces the operation's usual one."""
        if self.name == SPREAD:
            return summary.spread(record)
        if self.name == ALL_RAM:
            ram, stack = record.figure("ram"), record.figure("stack")
            return ram.value + stack.value if ram and stack else None
        if not (figure := self._figure(record, self.metric or metric)):
            return None
        if self.call:
            return figure.total
        # An empty input has no cost per byte.
        return figure.value if figure.unit.endswith("/byte") == self.is_per_byte else None

    def _figure(self, record: Record, metric: str) -> Figure | None:
        if not self.size:
            return record.figure(self.name)
        metric = metric or record.subject.operation.facts.metric
        if self.call == "cold":
            metric += COLD
        if "+" in self.size:
            return record.figure(metric, self.size)
        return summary.headline_figure(record, self.size, metric)

    def text(self, record: Record, metric: str = "", *, brief: bool = False) -> str:
        """`brief` keeps only the decimals that a paper would."""
        if (value := self.value(record, metric)) is None:
            return summary.ABSENT
        if self.name == SPREAD:
            return summary.show_spread(record)
        if not self.is_per_byte or (brief and value >= 1000):
            return f"{value:.0f}"
        return f"{value:.1f}" if brief and value >= 10 else f"{value:.2f}"

    @property
    def subject(self) -> str:
        """What it is of, without the unit."""
        return f"cold {self._measure}" if self.call == "cold" else self._measure

    @property
    def _measure(self) -> str:
        if not self.size:
            return self.name
        size = self.size if "long" in self.size else f"{self.size} B"
        return f"{self.metric} {size}".lstrip()

    def unit(self, kind: Kind) -> str:
        if not self.size:
            return "bytes" if self.name in IN_BYTES else ""
        return f"{kind.unit}/byte" if self.is_per_byte else kind.unit

    def heading(self, kind: Kind) -> str:
        """For a table whose note gives the units."""
        if not self.call:
            return self.subject
        return f"{'cold' if self.call == 'cold' else kind.unit} for {self._measure}"


def columns(*names: str) -> tuple[Column, ...]:
    return tuple(map(Column.named, names))


LONG, SHORT, SHORTEST, CODE = columns("long", "64", "16", "code")
