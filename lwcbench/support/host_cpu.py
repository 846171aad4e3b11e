"""What the computer that runs the driver has for a CPU."""

import os
import platform
import sys
from dataclasses import dataclass
from pathlib import Path

CPUINFO = Path("/proc/cpuinfo")
ARMV7_NEON_FLAGS = ("-march=armv7-a", "-mfpu=neon")


@dataclass(frozen=True)
class HostCpu:
    number: int
    model: str
    features: frozenset[str]
    flags: tuple[str, ...]
    """What the compiler needs to be told in order to use the features."""


def usable_cpus() -> set[int]:
    """Only Linux says which the driver may use."""
    if hasattr(os, "sched_getaffinity"):
        return os.sched_getaffinity(0)
    return set(range(os.cpu_count() or 1))


def detect_cpu() -> HostCpu:
    """The last CPU that the driver may use. Where cores differ, that is usually a big one."""
    number = max(usable_cpus())
    cpuinfo = CPUINFO.read_text(errors="replace") if CPUINFO.is_file() else ""
    # A 64-bit kernel may run a 32-bit system, whose compiler is what counts.
    return parse_cpu(cpuinfo, number, platform.machine(), wide=sys.maxsize > 1 << 32)


def parse_cpu(cpuinfo: str, number: int, machine: str, *, wide: bool) -> HostCpu:
    blocks = [_fields(block) for block in cpuinfo.split("\n\n")]
    fields = next((block for block in blocks if block.get("processor") == str(number)), {})
    model = fields.get("model name", machine)
    if "CPU part" in fields:
        model += f" (implementer {fields.get('CPU implementer')}, part {fields['CPU part']})"
    neon = bool({"neon", "asimd"} & set(fields.get("Features", "").split()))
    features = frozenset(name for name, present in (("64bit", wide), ("neon", neon)) if present)
    return HostCpu(number, model, features, ARMV7_NEON_FLAGS if neon and not wide else ())


def _fields(block: str) -> dict[str, str]:
    pairs = (line.partition(":") for line in block.splitlines())
    return {name.strip(): value.strip() for name, _, value in pairs}
