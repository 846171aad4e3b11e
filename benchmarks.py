#!/usr/bin/env python3
"""Runs lwcbench from a checkout, in the environment that `make setup` made if there is one."""

import os
import signal
import sys


def _mask_ctrl_c(*, hold: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, [signal.SIGINT])


def main() -> None:
    # Until there is something to clean up, Ctrl-C just ends the process.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    _mask_ctrl_c(hold=False)
    from pathlib import Path

    environment = Path(__file__).resolve().parent / ".venv"
    python = environment / "bin" / "python"
    if python.exists() and Path(sys.prefix).resolve() != environment.resolve():
        _mask_ctrl_c(hold=True)  # Python would answer it with a traceback while it starts.
        os.execv(python, [str(python), __file__, *sys.argv[1:]])
    try:
        from lwcbench import cli

        cli.main()
    except ModuleNotFoundError as error:
        sys.exit(f"error: the Python package {error.name} is missing; run `make setup`")


if __name__ == "__main__":
    main()
