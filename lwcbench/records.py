"""The result record: all the figures of one implementation in one set-up."""

import json
import math
import shlex
from statistics import median_low, quantiles
from typing import Any, Literal

from pydantic import Field, field_validator, model_validator

from lwcbench.implementations import Opt
from lwcbench.operations import Operation
from lwcbench.platforms import Kind
from lwcbench.support.files import StrictModel

FORMAT = 1
COLD = "-cold"
"""Ends the metric of the first call after the instruction cache is emptied."""
OUTLIER_FRACTION = 0.01
UNRECORDED_EXTENSIONS = {"rv32_asconp": ("xasconp",), "rv32_ise": ("xasconise",)}

Verification = Literal["checksum", "kat", "nothing"]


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
    cflags: tuple[str, ...] = ()

    def headline(self) -> str:
        return f"{self.platform}: {self.kind.label}, {self.machine}"

    def build_line(self) -> str:
        return f"{self.compiler}, binutils {self.binutils}, {self.options_line()}"

    def options_line(self) -> str:
        cflags = f" --cflags {shlex.quote(shlex.join(self.cflags))}" if self.cflags else ""
        return f"--opt {self.opt}" + (" --lto" if self.lto else "") + cflags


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
    output: str = ""
    """A hash of the ciphertext or digest that the timed call wrote."""
    unsettled: bool = False
    """The count was still moving when the warm-up ended."""

    @field_validator("value")
    @classmethod
    def _is_finite(cls, value: float) -> float:
        if not math.isfinite(value):
            raise ValueError(f"{value} is not a finite number")
        return value

    @property
    def total(self) -> int | None:
        return median_low(self.samples) if self.samples else None

    @property
    def spread(self) -> float | None:
        """The range of the samples as a fraction of their median."""
        if len(self.samples) < 2 or not self.total:
            return None
        return (max(self.samples) - min(self.samples)) / self.total

    @property
    def middle_spread(self) -> float | None:
        """Likewise, of the middle half of the samples."""
        if len(self.samples) < 2 or not self.total:
            return None
        lower, _, upper = quantiles(self.samples, method="inclusive")
        return (upper - lower) / self.total

    @property
    def outliers(self) -> tuple[int, ...]:
        median = self.total or 0
        return tuple(s for s in self.samples if abs(s - median) > OUTLIER_FRACTION * median)


class Record(StrictModel):
    format: Literal[1]
    setup: Setup
    subject: Subject
    title: str = ""
    """The primitive's name as a paper would print it, if its manifest gives one."""
    groups: tuple[str, ...] = ()
    portable: bool = False
    """It is known to be C alone, with no assembly and no intrinsics."""
    reference_only: bool = False
    """It is a reference, and its tree has no other code of the primitive for this CPU."""
    flags: tuple[str, ...]
    custom_extensions: tuple[str, ...] = ()
    """Those that the implementation requires. No flag shows them."""
    calls: tuple[str, ...] = ()
    """The tree's directories of other primitives that were built into it."""
    sources_sha256: str
    code_sha256: dict[str, str] = Field(default_factory=dict)
    """Hashes that leave out comments: of its directory, and of a sibling that is its witness."""
    build_id: str
    image_sha256: str = ""
    """A hash of what the target loaded, which no comment changes."""
    checksum: str
    """SUPERCOP's small checksum, as this image computed it before it was measured."""
    verified_by: Verification = "checksum"
    """What its answers were compared with."""
    kat_sha256: str = ""
    """A hash of the KAT files among that."""
    witness: str = ""
    """The implementation that gave the same output for each timed call."""
    witness_sha256: str = ""
    """A hash of its sources, and of those that were tried before it."""
    notes: tuple[str, ...] = ()
    """The promises of the pack that it was seen to break, and what limits the check."""
    random_bytes: int = 0
    """The most that one measured call drew from randombytes."""
    method: str = ""
    """A hash of the code that measured, apart from the image."""
    clock_hz: int = 0
    """As the firmware reported it; 0 where there is no clock."""
    exceeds_cache: bool = False
    """Its code and the timing code do not fit the instruction cache together."""
    board: str = ""
    """The serial number of the board's probe, or else where that was reached."""
    retries: int = 0
    """The attempts on a board that failed before these figures were measured."""
    measured_at: str = ""
    """UTC. Only where a second run may give other figures."""
    figures: tuple[Figure, ...]

    @field_validator("figures")
    @classmethod
    def _each_once(cls, figures: tuple[Figure, ...]) -> tuple[Figure, ...]:
        """The first release stored a usual length twice if --lengths named it too."""
        first: dict[tuple[str, str], Figure] = {}
        for figure in figures:
            first.setdefault((figure.metric, figure.size), figure)
        return tuple(first.values())

    @model_validator(mode="before")
    @classmethod
    def _with_extensions(cls, fields: Any) -> Any:
        """The first release stored no `custom_extensions`."""
        subject = fields.get("subject") if isinstance(fields, dict) else None
        if not isinstance(subject, dict) or subject.get("tree"):
            return fields
        needed = UNRECORDED_EXTENSIONS.get(str(subject.get("implementation")), ())
        return {"custom_extensions": needed, **fields}

    def __hash__(self) -> int:
        return hash((self.setup, self.subject, self.sources_sha256, self.figures))

    @property
    def conditions(self) -> tuple[Setup, int]:
        """Records stand in one table only if these are equal."""
        return self.setup, self.clock_hz

    @property
    def function(self) -> tuple[Operation, str, str]:
        """Equal for the implementations of one primitive. Two trees may use a name for two."""
        return self.subject.operation, self.subject.primitive, self.checksum

    @property
    def extensions(self) -> tuple[str, ...]:
        """Those of the instruction set that it needs beyond its platform's base."""
        base = _march(self.setup.machine_flags)
        return (*(name for name in _march(self.flags) if name not in base), *self.custom_extensions)

    @property
    def unsettled(self) -> bool:
        return any(figure.unsettled for figure in self.figures)

    @property
    def code_includes_bss(self) -> bool:
        """Releases that gave no `ram` counted zeroed data as `code`."""
        return bool(self.figure("code")) and not self.figure("ram")

    def headline(self) -> str:
        clock = f", {self.clock_hz / 1e6:g} MHz" if self.clock_hz else ""
        return self.setup.headline() + clock

    def figure(self, metric: str, size: str = "") -> Figure | None:
        return next((f for f in self.figures if (f.metric, f.size) == (metric, size)), None)

    def to_json(self) -> str:
        """A line per field and per figure, so that a change reads well as a diff."""
        fields = self.model_dump(mode="json", exclude={"figures"}, exclude_defaults=True)
        head = "".join(f'  "{name}": {json.dumps(value)},\n' for name, value in fields.items())
        figures = ",\n".join(
            "    " + json.dumps(figure.model_dump(exclude_defaults=True)) for figure in self.figures
        )
        return f'{{\n{head}  "figures": [\n{figures}\n  ]\n}}\n'


def _march(flags: tuple[str, ...]) -> list[str]:
    """The parts of the last -march, which is the one that counts."""
    chosen = [flag.removeprefix("-march=") for flag in flags if flag.startswith("-march=")]
    return chosen[-1].split("_") if chosen else []
