"""Gives the commands their names, and turns their failures into messages."""

import os
import sys
from collections.abc import Callable

import typer

from lwcbench.commands import completion, terminal
from lwcbench.commands.catalogue import doctor, list_all
from lwcbench.commands.compare import compare
from lwcbench.commands.export import export
from lwcbench.commands.leakage import leakage
from lwcbench.commands.measure import measure
from lwcbench.commands.plot import plot
from lwcbench.commands.race import race
from lwcbench.commands.report import report
from lwcbench.commands.test import test
from lwcbench.commands.vectors import vectors
from lwcbench.errors import BenchError, describe_os_error
from lwcbench.support.interrupts import Interrupted, catch_signals

COMMANDS: dict[str, Callable[..., None]] = {
    "test": test,
    "race": race,
    "leakage": leakage,
    "report": report,
    "plot": plot,
    "compare": compare,
    "vectors": vectors,
    "export": export,
    "list": list_all,
    "doctor": doctor,
}


def _app() -> typer.Typer:
    return typer.Typer(
        pretty_exceptions_enable=False,
        rich_markup_mode="rich",
        context_settings={"help_option_names": ["-h", "--help"]},
    )


default_app, commands_app = _app(), _app()

EPILOG = f"Other commands, each with its own --help: {', '.join(COMMANDS)}."
default_app.command(epilog=EPILOG)(measure)
for name, command in COMMANDS.items():
    commands_app.command(name)(command)


def run() -> None:
    words = sys.argv[1:] or completion.words_being_completed()
    app = commands_app if words and words[0] in COMMANDS else default_app
    try:
        catch_signals()
        app(obj=tuple(COMMANDS))  # to be offered on Tab, and when a name seems misspelt
    except Interrupted as interruption:
        terminal.say("Stopped. Every finished result is stored.", stderr=True)
        sys.exit(interruption.exit_status)
    except BenchError as error:
        terminal.complain(str(error))
        sys.exit(1)
    except OSError as error:
        terminal.complain(describe_os_error(error))
        # What standard output could not take would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
