"""The result record: all the figures of one implementation in one set-up."""

import json
from statistics import median_low
from typing import Literal

from lwcbench.files import StrictModel
from lwcbench.implementations import Opt
from lwcbench.operations import Operation
from lwcbench.platforms import Kind

FORMAT = 1


class Setup(StrictModel):
    """What figures must have in common to stand in one table."""

    platform: str
    kind: Kind
    machine: str
    compiler: str
    binutils: str
    machine_flags: tuple[str, ...]
    opt: Opt
    lto: bool

    def headline(self) -> str:
        return f"{self.platform}: {self.kind.label}, {self.machine}"

    def build_line(self) -> str:
        options = f"--opt {self.opt}" + (" --lto" if self.lto else "")
        return f"{self.compiler}, binutils {self.binutils}, {options}"


class Subject(StrictModel):
    """Which implementation was measured."""

    operation: Operation
    primitive: str
    implementation: str
    tree: str | None
    """The folder given with --tree, or None for the pack."""


class Figure(StrictModel):
    metric: str
    size: str = ""
    value: int | float
    unit: str
    samples: tuple[int, ...] = ()
    """The count for the whole call in each iteration, with the timer's cost subtracted."""

    @property
    def total(self) -> int | None:
        return median_low(self.samples) if self.samples else None


class Record(StrictModel):
    format: Literal[1]
    setup: Setup
    subject: Subject
    flags: tuple[str, ...]
    sources_sha256: str
    build_id: str
    checksum: str
    """SUPERCOP's small checksum, as this image computed it before it was measured."""
    figures: tuple[Figure, ...]

    def figure(self, metric: str, size: str = "") -> Figure | None:
        return next((f for f in self.figures if (f.metric, f.size) == (metric, size)), None)

    def to_json(self) -> str:
        """A line per field and per figure, so that a change reads well as a diff."""
        fields = self.model_dump(mode="json", exclude={"figures"})
        head = "".join(f'  "{name}": {json.dumps(value)},\n' for name, value in fields.items())
        figures = ",\n".join(
            "    " + json.dumps(figure.model_dump(exclude_defaults=True)) for figure in self.figures
        )
        return f'{{\n{head}  "figures": [\n{figures}\n  ]\n}}\n'
