"""Chooses implementations by the PRIMITIVE[/IMPLEMENTATION] words of the command line."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from lwcbench.errors import BenchError, suggest
from lwcbench.implementations import Implementation


def select(
    available: Sequence[Implementation],
    patterns: Sequence[str],
    *,
    exclude: bool = False,
    commands: Sequence[str] = (),
) -> list[Implementation]:
    """Every pattern must match. `commands` are offered too when one seems misspelt."""
    if not patterns:
        if exclude:
            raise BenchError("--exclude needs the names to leave out")
        return list(available)
    matched: set[Implementation] = set()
    for pattern in patterns:
        matches = {each for each in available if _matches(each, pattern.rstrip("/"))}
        if not matches:
            raise BenchError(f"nothing matches '{pattern}'.{_hint(available, pattern, commands)}")
        matched |= matches
    chosen = [each for each in available if (each in matched) != exclude]
    if not chosen:
        raise BenchError("--exclude leaves nothing to measure")
    return chosen


def _matches(implementation: Implementation, pattern: str) -> bool:
    short = [implementation.primitive, f"{implementation.primitive}/{implementation.name}"]
    # With the operation in front, a name is the path that a shell completes.
    names = [*short, *(f"{implementation.operation}/{name}" for name in short)]
    return pattern in names or any(fnmatchcase(name, pattern) for name in names)


def _hint(available: Sequence[Implementation], pattern: str, commands: Sequence[str]) -> str:
    if any(each.name == pattern for each in available):
        return f" Did you mean '*/{pattern}'?"
    if "/" in pattern:
        known = [f"{first}/{each.name}" for each in available for first in (each.primitive, "*")]
    else:
        known = [*(each.primitive for each in available), *commands]
    return suggest(pattern, known) or " The command `list` shows what there is."
