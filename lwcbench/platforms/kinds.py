"""What a platform's figures count."""

from enum import StrEnum


class Kind(StrEnum):
    """What a platform's counter counts. Figures of different kinds are never compared."""

    RTL_CYCLES = "rtl-cycles"
    MODELLED_CYCLES = "modelled-cycles"
    INSTRUCTIONS = "instructions"
    SILICON_CYCLES = "silicon-cycles"
    STAND_IN = "stand-in-instructions"
    HOST_CLOCK = "host-clock"
    HOST_CYCLES = "host-cycles"

    @property
    def unit(self) -> str:
        if self.is_host:
            return "nanoseconds" if self is Kind.HOST_CLOCK else "host-cycles"
        return "instructions" if self in (Kind.INSTRUCTIONS, Kind.STAND_IN) else "cycles"

    @property
    def label(self) -> str:
        return {
            Kind.RTL_CYCLES: "RTL cycles",
            Kind.MODELLED_CYCLES: "modelled cycles",
            Kind.INSTRUCTIONS: "instruction count",
            Kind.SILICON_CYCLES: "silicon cycles",
            Kind.STAND_IN: "instruction count of a stand-in CPU, not the board's cycles",
            Kind.HOST_CLOCK: "host timer (a clock, in nanoseconds)",
            Kind.HOST_CYCLES: "host timer (the kernel's count of user-mode cycles)",
        }[self]

    @property
    def is_host(self) -> bool:
        """Whether an operating system shares the CPU, and disturbs some of the timings."""
        return self in (Kind.HOST_CLOCK, Kind.HOST_CYCLES)

    @property
    def repeats_exactly(self) -> bool:
        """If not, a call is warmed up and repeated."""
        return self is Kind.RTL_CYCLES or self.is_emulated

    @property
    def is_emulated(self) -> bool:
        return self in (Kind.INSTRUCTIONS, Kind.MODELLED_CYCLES)
