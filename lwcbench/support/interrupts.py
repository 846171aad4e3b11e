"""Ends a run within two seconds of a signal, and lets it clean up in that time."""

import os
import signal
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread
from types import FrameType

SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# A thread that waits for a compiler or a simulator goes on only once that has ended.
SECONDS_BEFORE_ENDING_CHILDREN, SECONDS_BEFORE_EXIT = 0.4, 1.0


class Interrupted(BaseException):
    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.exit_status = 128 + number


def catch_signals() -> None:
    """The first raises Interrupted in the main thread. A second Ctrl-C kills at once."""

    def interrupt(number: int, frame: FrameType | None) -> None:
        for each in caught:
            signal.signal(each, signal.SIG_DFL if each == signal.SIGINT else lambda *_: None)
        raise Interrupted(number)

    # Python writes a signal's number to this pipe even while the main thread is inside C code.
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    os.register_at_fork(after_in_child=lambda: signal.set_wakeup_fd(-1))
    Thread(target=_enforce_deadline, args=[reader], daemon=True).start()
    # What the caller ignores, as nohup does, stays ignored.
    caught = [each for each in SIGNALS if signal.getsignal(each) != signal.SIG_IGN]
    for each in caught:
        signal.signal(each, interrupt)


def _enforce_deadline(reader: int) -> None:
    while (number := os.read(reader, 1)[0]) not in SIGNALS:
        pass
    time.sleep(SECONDS_BEFORE_ENDING_CHILDREN)
    _signal_children(signal.SIGTERM)
    time.sleep(SECONDS_BEFORE_EXIT)
    _signal_children(signal.SIGKILL)
    os._exit(Interrupted(number).exit_status)


def _signal_children(number: int) -> None:
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            if f"\nPPid:\t{os.getpid()}\n".encode() in status.read_bytes():
                os.kill(int(status.parent.name), number)
