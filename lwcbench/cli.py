"""The start of the command line. It imports the commands only once that is safe."""

import signal
import sys


def main() -> None:
    if sys.platform == "win32":
        sys.exit("error: lwcbench needs Linux; on Windows, run it under WSL")
    # Importing takes a while, and leaves nothing to clean up.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    from lwcbench.commands import apps

    apps.run()
