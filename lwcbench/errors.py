"""Failures that the user can act on. Their text is printed as it is, without a traceback."""

import difflib
from collections.abc import Iterable

from pydantic import ValidationError


class BenchError(Exception):
    pass


class BuildError(BenchError):
    def __init__(self, message: str, output: str = "") -> None:
        super().__init__(message)
        self.output = output
        """All that the tools printed."""


class UnsuitedError(BenchError):
    """Nothing is known to be wrong with the code, but it cannot run here."""


class TooBigError(UnsuitedError):
    """The image or its buffers do not fit the target. The text gives the sizes."""


class TargetError(BenchError):
    """The target trapped, hung, stopped or broke the protocol."""


class StartError(TargetError):
    """The image never answered. None of the implementation's code has run."""


class TrapError(TargetError):
    pass


class MisalignedError(TrapError):
    """The trap was that of a misaligned load or store."""


class HangError(TargetError):
    pass


class CounterError(BenchError):
    """A call was too long for the target's counter."""


class MissingExtraError(BenchError):
    """A tool is missing that only one platform needs, and that set-up cannot install."""


class BoardLostError(BenchError):
    """No image will run on this board until someone attends to it."""


class WrongAnswerError(BenchError):
    pass


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the nearest known name; empty if none is."""
    nearest = difflib.get_close_matches(word.lower(), sorted(set(known)), n=1)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""


def describe_os_error(error: OSError) -> str:
    return f"{error.filename}: {error.strerror}" if error.filename else str(error)


def describe_invalid(error: ValidationError) -> str:
    problem = error.errors()[0]
    field = ".".join(map(str, problem["loc"]))
    return f"{field}: {problem['msg']}" if field else problem["msg"]
