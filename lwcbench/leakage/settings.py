"""What the user chooses. The command line imports this, so it does without NumPy."""

import re
from dataclasses import dataclass

from lwcbench.implementations import API_FILE, Implementation

DEFAULT_TRACES, LEAST_TRACES = 2000, 120
MOST_BYTES = 256  # as in glue.c


@dataclass(frozen=True)
class Settings:
    traces: int = DEFAULT_TRACES
    message_bytes: int = 19
    ad_bytes: int = 3
    seed: int = 1
    skipped: tuple[str, ...] = ()
    masks_off: bool = False
    """A control: `randombytes` gives zeros."""
    all_random: bool = False
    """A control: the fixed groups take random inputs too."""


def share_counts(implementation: Implementation) -> dict[str, int]:
    """By input, from NUM_SHARES_KEY and its kin. Empty if it has no shared interface."""
    api = (implementation.folder / API_FILE).read_text(encoding="latin-1")
    found = re.findall(r"#\s*define\s+NUM_SHARES_(\w+)\s+\(?(\d+)", api)
    return {name: int(count) for name, count in found}
