"""Decides which failures on a board deserve another attempt."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from threading import Event
from typing import TypeVar

from lwcbench.errors import BoardLostError, StartError, TargetError, TrapError, WrongAnswerError

ATTEMPTS = 3
# Time for a USB port to come back after a glitch.
PAUSE_SECONDS = 1.0
T = TypeVar("T")


def with_retries(attempt: Callable[[], T], note: Callable[[str], None], stop: Event) -> T:
    """Each attempt starts the image afresh, so nothing of a disturbed one reaches a figure."""
    errors: list[Exception] = []
    while True:
        number = len(errors) + 1
        try:
            return attempt()
        except TrapError:
            raise
        except WrongAnswerError as error:
            # One can come from a reset that cleared the buffers. Two are the implementation's.
            if number == ATTEMPTS or any(isinstance(e, WrongAnswerError) for e in errors):
                raise
            errors.append(error)
        except TargetError as error:
            errors.append(error)
            if number == ATTEMPTS:
                never_started = all(isinstance(each, StartError) for each in errors)
                kind = BoardLostError if never_started else TargetError
                raise kind(f"{ATTEMPTS} attempts failed. The last: {error}") from error
        if stop.wait(PAUSE_SECONDS):
            raise CancelledError
        # Further lines quote a log, and are shown if the last attempt fails too.
        cause = str(errors[-1]).partition("\n")[0]
        note(f"attempt {number} of {ATTEMPTS} failed, starting again: {cause}")
