"""Turns the signals that ask a run to end into an exception, so that it cleans up."""

import signal
from types import FrameType

SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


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

    # What the caller ignores, as nohup does, stays ignored.
    caught = [each for each in SIGNALS if signal.getsignal(each) != signal.SIG_IGN]
    for each in caught:
        signal.signal(each, interrupt)
