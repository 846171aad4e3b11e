"""The command that hands the pack to other tools."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument

from lwcbench.commands import terminal
from lwcbench.exports import ascon_c, nist, sdk, supercop


class Form(StrEnum):
    SUPERCOP = supercop.KIND
    ASCON_C = ascon_c.KIND
    NIST = nist.KIND
    SDK = sdk.KIND


EXPORTS = {
    Form.SUPERCOP: supercop.export,
    Form.ASCON_C: ascon_c.export,
    Form.NIST: nist.export,
    Form.SDK: sdk.export,
}


def export(
    form: Annotated[Form, Argument(metavar="|".join(Form))],
    destination: Annotated[
        Path,
        Argument(
            metavar="DIR",
            help="A SUPERCOP tree or a .tar.gz name; an ascon-c tree; otherwise a new folder.",
        ),
    ],
) -> None:
    """Add the pack to SUPERCOP or ascon-c, or write NIST LWC packages or a firmware library."""
    terminal.say(EXPORTS[form](destination))
