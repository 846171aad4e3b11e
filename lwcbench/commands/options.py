"""The flags that several commands share, and the panels in which --help shows them."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from lwcbench.commands import completion
from lwcbench.implementations import Opt
from lwcbench.platforms.debugger import CodeIn
from lwcbench.support import confinement

DEFAULT_OUT = Path("out")
SHORTEST_TIMEOUT, LONGEST_TIMEOUT = 0.1, 86_400

SELECTION = "What to take"
TARGET = "Where to run it"
BUILD = "How to build it"
FIGURES = "Which figures to take"
RESULTS = "Where the results go"


def number_between(text: str | float, least: float, most: float) -> float:
    """Typer's own ranges let NaN through."""
    try:
        if least <= (value := float(text)) <= most:
            return value
    except ValueError:
        pass
    raise BadParameter(f"'{text}' is not a number from {least:,} to {most:,}")


def _turn_off_confinement(wanted: bool) -> None:
    if wanted:
        confinement.turn_off()


_NAMES = Argument(
    metavar="NAME",
    help="PRIMITIVE or PRIMITIVE/IMPLEMENTATION, with * as a wildcard; or a group: finalists.",
    autocompletion=completion.names,
)
_PLATFORM = Option(
    "-p",
    "--platform",
    metavar="NAME|DIR",
    help="One that `list` names, or the folder of your own.",
    rich_help_panel=TARGET,
    autocompletion=completion.platform_names,
)
_UART = Option(
    "-u", "--uart", metavar="PORT|URL", help="A board's serial port.", rich_help_panel=TARGET
)
_PROBE = Option(
    "--probe", metavar="USB_PATH|SERIAL", help="A board's probe.", rich_help_panel=TARGET
)
_OPENOCD = Option(
    "--openocd", metavar="HOST:PORT", help="A running OpenOCD's Tcl port.", rich_help_panel=TARGET
)
CodePlace = Annotated[
    CodeIn | None,
    Option(
        "--code-in",
        metavar="ram|flash",
        help="Where code runs, on a board whose only link is its debugger.",
        rich_help_panel=TARGET,
    ),
]
_COMPILER = Option(
    "--compiler",
    metavar="gcc|clang|PREFIX",
    help="Default: gcc.",
    show_default=False,
    rich_help_panel=BUILD,
)
_OPTIMISATION = Option(
    "-o",
    "--opt",
    metavar="|".join(Opt),
    help="-O2 (default), -Os or -O0.",
    show_default=False,
    rich_help_panel=BUILD,
)
_CFLAGS = Option("--cflags", metavar="FLAGS", help="Extra compiler flags.", rich_help_panel=BUILD)

# A command that takes the plural lets the flag be repeated.
Names = Annotated[list[str] | None, _NAMES]
PlatformName = Annotated[str | None, _PLATFORM]
PlatformNames = Annotated[list[str] | None, _PLATFORM]
Uart = Annotated[str | None, _UART]
Uarts = Annotated[list[str] | None, _UART]
Probe = Annotated[str | None, _PROBE]
Probes = Annotated[list[str] | None, _PROBE]
Openocd = Annotated[str | None, _OPENOCD]
Openocds = Annotated[list[str] | None, _OPENOCD]
Compiler = Annotated[str, _COMPILER]
Compilers = Annotated[list[str] | None, _COMPILER]
Optimisation = Annotated[Opt, _OPTIMISATION]
Optimisations = Annotated[list[Opt] | None, _OPTIMISATION]
Cflags = Annotated[str, _CFLAGS]
CflagSets = Annotated[list[str] | None, _CFLAGS]

Lto = Annotated[bool, Option("-l", "--lto", help="Optimise at link time.", rich_help_panel=BUILD)]
Exclude = Annotated[
    bool, Option("--exclude", help="Take all but those named.", rich_help_panel=SELECTION)
]
Trees = Annotated[
    list[Path] | None,
    Option(
        "--tree",
        metavar="DIR",
        help="Use this tree instead of the pack. Repeatable.",
        rich_help_panel=SELECTION,
    ),
]
Unconfined = Annotated[
    bool,
    Option(
        confinement.FLAG,
        callback=_turn_off_confinement,
        help="Let the code reach your files and the network. Only for code that you trust.",
        rich_help_panel=TARGET,
    ),
]
Timeout = Annotated[
    float,
    Option(
        "--timeout",
        metavar="SECONDS",
        parser=lambda text: number_between(text, SHORTEST_TIMEOUT, LONGEST_TIMEOUT),
        help="Silence that means a hang. At most a day.",
        rich_help_panel=TARGET,
    ),
]
