"""Text files as users save them."""

from pathlib import Path

import webencodings


def decode_text(data: bytes) -> str:
    """UTF-8, or what a byte-order mark says: PowerShell writes redirected output as UTF-16.

    A byte that is not text becomes U+FFFD, so that the parser can name its line.
    """
    return webencodings.decode(data, webencodings.UTF8)[0]


def read_text(path: Path, max_bytes: int = -1) -> str:
    with path.open("rb") as file:
        return decode_text(file.read(max_bytes))
