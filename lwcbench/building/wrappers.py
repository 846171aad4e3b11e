"""NIST's lwc_crypto_*.c, which hands a directory's functions to NIST's harness."""

import re
from typing import NamedTuple

from lwcbench.building.sources import Sources
from lwcbench.operations import Operation

COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
# The functions are the last fields of this structure.
CONTEXT = re.compile(r"\b(?:aead|hash)_ctx\s+\w+\s*=\s*\{([^}]*)\}")


class Entrance(NamedTuple):
    """What makes the entry points exist."""

    sources: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()


def entrance_by_wrapper(sources: Sources, operation: Operation) -> Entrance:
    """Nothing, unless only the wrapper defines the entry points or says what they are called."""
    name, entry_points = f"lwc_{operation}.c", operation.entry_points
    if name not in sources.files:
        return Entrance()
    wrapper = _code(sources.files[name])
    if any(_defines(_code(text), entry_points[0]) for text in sources.without_harness().values()):
        return Entrance()
    context = CONTEXT.search(wrapper)
    named = re.findall(r"\w+", context[1])[-len(entry_points) :] if context else []
    # Renamed and not called through, so that no jump of ours is timed.
    renames = [
        f"-D{its}={ours}" for its, ours in zip(named, entry_points, strict=False) if its != ours
    ]
    has_code = any(_defines(wrapper, function) for function in (*entry_points, *named))
    return Entrance((name,) if has_code else (), tuple(renames))


def _code(contents: bytes) -> str:
    return COMMENT.sub(" ", contents.decode("latin-1"))


def _defines(code: str, function: str) -> bool:
    """In C, or as a label."""
    return bool(re.search(rf"\b{function}\s*(\([^;{{()]*\)\s*\{{|:)", code))
