"""Whether an image ran as its platform is meant to: out of the cache, and at full speed."""

from lwcbench.building.elf import section_range
from lwcbench.building.images import Image
from lwcbench.platforms import OpenOcdConfig, Platform


def exceeds_cache(platform: Platform, image: Image) -> bool:
    """hal/layout.ld puts all that runs between timed calls right before the implementation."""
    if not platform.cache:
        return False
    first, last = (section_range(image.elf, name) for name in (".timing", ".implementation"))
    return not platform.cache.holds(range(first.start, last.stop))


def clock_fault(platform: Platform, clock_hz: int) -> str:
    """What is wrong with the clock that the firmware reported; empty if nothing is."""
    expected = platform.runner.clock_hz if isinstance(platform.runner, OpenOcdConfig) else None
    if expected is None or clock_hz == expected:
        return ""
    return (
        f"the board ran at {clock_hz / 1e6:g} MHz, not {expected / 1e6:g} MHz; "
        "its crystal or PLL may have failed"
    )
