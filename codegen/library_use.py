"""When the firmware library builds a back end."""

from dataclasses import dataclass

SMALL, FAST, PORTABLE = "LWC_ASCON_SMALL", "LWC_ASCON_FAST", "LWC_ASCON_PORTABLE"


@dataclass(frozen=True, kw_only=True)
class LibraryUse:
    rank: int
    """Of the back ends whose conditions hold, the lowest is built. The highest is the fallback."""
    conditions: tuple[str, ...] = ()
    """For the preprocessor."""
    switch: str = ""
    """What the user defines to ask for it."""
    implied_if: str = ""
    """When it is built without the switch too."""
    measured_as: str = ""
    """Its name under --sdk, if not the back end's."""
