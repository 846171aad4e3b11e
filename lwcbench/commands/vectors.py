"""The command that gives a new primitive its known answers."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from lwcbench.commands import terminal
from lwcbench.commands.options import Timeout, Unconfined
from lwcbench.exports.vectors import host_bench, references, write_vectors
from lwcbench.implementations import discover
from lwcbench.selection import select
from lwcbench.wire.link import DEFAULT_TIMEOUT


def vectors(
    names: Annotated[list[str], Argument(metavar="PRIMITIVE...", help="* is a wildcard.")],
    tree: Annotated[Path, Option("--tree", metavar="DIR", help="The tree that holds its ref.")],
    timeout: Timeout = DEFAULT_TIMEOUT,
    _unconfined: Unconfined = False,
) -> None:
    """Write NIST's KAT file and SUPERCOP's checksums beside a primitive's ref."""
    found = discover([tree])
    refs = references(select(found, names), among=found)
    written = write_vectors(host_bench(timeout), refs)
    for path, is_new in written.items():
        terminal.say(f"Wrote {path}" if is_new else f"{path} already holds these answers.")
    if any(written.values()):
        terminal.say(
            "Every directory must now give these answers on every platform. They come from ref, "
            "so they cannot show that ref follows your specification."
        )
