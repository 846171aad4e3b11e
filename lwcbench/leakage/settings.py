"""What the user chooses. The command line imports this, so it does without NumPy."""

import re
from dataclasses import dataclass

from lwcbench.implementations import API_FILE, Implementation

DEFAULT_TRACES, LEAST_TRACES = 2000, 120
MOST_TRACES = 10_000_000  # so that the sums of welch.py fit in 32 bits
MOST_BYTES = 256  # as in glue.c
LARGEST_SEED = (1 << 64) - 1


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


def share_macros(implementation: Implementation) -> dict[str, str]:
    """NUM_SHARES_KEY and its kin in api.h: the text of each, by the end of its name."""
    api = (implementation.folder / API_FILE).read_bytes()
    code = re.sub(rb"(?s)/\*.*?\*/|//[^\n]*", b" ", api)
    found = re.findall(rb"#\s*define\s+NUM_SHARES_(\w+)\s+\(?(\w+)", code)
    return {name.decode(): text.decode() for name, text in found}


def takes_shares(implementation: Implementation) -> bool:
    return "KEY" in share_macros(implementation)
