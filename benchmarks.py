#!/usr/bin/env python3
"""Runs lwcbench from a checkout, in the environment that `make setup` made if there is one."""

import os
import sys
from pathlib import Path


def main() -> None:
    environment = Path(__file__).resolve().parent / ".venv"
    python = environment / "bin" / "python"
    if python.exists() and Path(sys.prefix).resolve() != environment.resolve():
        os.execv(python, [str(python), __file__, *sys.argv[1:]])
    try:
        from lwcbench import cli
    except ModuleNotFoundError as error:
        sys.exit(f"error: the Python package {error.name} is missing; run `make setup`")
    cli.main()


if __name__ == "__main__":
    main()
