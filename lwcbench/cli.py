"""The start of the command line. It imports the commands only once that is safe."""

import io
import os
import signal
import sys


def main() -> None:
    if sys.platform == "win32":
        sys.exit("error: lwcbench needs Linux; on Windows, run it under WSL")
    # Importing takes a while, and leaves nothing to clean up.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Names, flags and reports are UTF-8, whatever the locale says.
    if sys.getfilesystemencoding() != "utf-8" and "utf8" not in sys._xoptions:
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    from lwcbench.commands import apps

    apps.run()
