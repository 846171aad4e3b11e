"""The table [runner] of a simulated core, an emulator or this computer."""

from typing import Literal

from pydantic import Field, model_validator

from lwcbench.support.files import StrictModel


class VerilatorConfig(StrictModel):
    type: Literal["verilator"]
    package: str = ""
    """The Python distribution that holds the core."""
    package_folder: str = "system_verilog"
    """Where the core is, below the package's own folder."""
    folder: str | None = None
    """A local folder that holds the core. It takes the place of a package."""
    files: tuple[str, ...]
    """These and `include` are paths in the core's folder."""
    include: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    wrapper: str
    """The platform's file that defines the module `core` for sim/soc.sv."""
    edits: str | None = None
    """The platform's list of changes to the package's files; see cores.py."""
    units: tuple[str, ...] = ()
    """The platform's own RTL, compiled first."""
    defines: dict[str, int] = Field(default_factory=dict)
    wait_states: int = Field(default=0, ge=0, le=1000, strict=True)
    """Each fetch from the ROM takes this many cycles more."""

    @model_validator(mode="after")
    def _says_where_the_core_is(self) -> "VerilatorConfig":
        if not self.package and self.folder is None:
            raise ValueError("give the core's `folder`, or the Python `package` that holds it")
        return self


class QemuConfig(StrictModel):
    type: Literal["qemu"]
    program: str
    arguments: tuple[str, ...]
    """The path of the image follows the last of them."""


class ModelConfig(StrictModel):
    type: Literal["model"]
    core: Literal["cortex-m0plus", "cortex-m4", "atmega1284p"]

    @property
    def is_avr(self) -> bool:
        return self.core.startswith("atmega")


class ProcessConfig(StrictModel):
    type: Literal["process"]
    emulator: str | None = None
    """Runs programs of another CPU. Without one, this computer's features join the platform's."""
