"""The command that hands the pack to other tools."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument

from lwcbench.commands import terminal
from lwcbench.commands.options import Names, Trees, Unconfined
from lwcbench.errors import BenchError
from lwcbench.exports import ascon_c, nist, sdk, supercop


class Form(StrEnum):
    SUPERCOP = supercop.KIND
    ASCON_C = ascon_c.KIND
    NIST = nist.KIND
    SDK = sdk.KIND


TREE_EXPORTS = {Form.SUPERCOP: supercop.export, Form.NIST: nist.export}


def export(
    form: Annotated[Form, Argument(metavar="|".join(Form))],
    destination: Annotated[
        Path,
        Argument(
            metavar="DIR",
            help="A SUPERCOP tree or a .tar.gz name; an ascon-c tree; otherwise a new folder.",
        ),
    ],
    names: Names = None,
    trees: Trees = None,
    _unconfined: Unconfined = False,
) -> None:
    """Add the pack to SUPERCOP or ascon-c, or write NIST LWC packages or a firmware library."""
    if trees and form not in TREE_EXPORTS:
        raise BenchError(f"only {' and '.join(TREE_EXPORTS)} take --tree; {form} is the pack's")
    if form is Form.SDK:
        if names:
            raise BenchError("the firmware library is exported whole, so sdk takes no names")
        terminal.say(sdk.export(destination))
    elif form is Form.ASCON_C:
        terminal.say(ascon_c.export(destination, names or ()))
    else:
        terminal.say(TREE_EXPORTS[form](destination, trees or (), names or ()))
