"""What the computer that runs the driver has for a CPU."""

import platform
import struct
from dataclasses import dataclass
from pathlib import Path

from lwcbench.isa.catalogue import ARCHITECTURES
from lwcbench.support.host_cpu import usable_cpus

CPUINFO = Path("/proc/cpuinfo")


@dataclass(frozen=True)
class HostCpu:
    number: int
    model: str
    features: frozenset[str]
    flags: tuple[str, ...]
    """What the compiler needs to be told in order to use the features."""


def detect_cpu() -> HostCpu:
    """The last CPU that the driver may use. Where cores differ, that is usually a big one."""
    cpuinfo = CPUINFO.read_text(errors="replace") if CPUINFO.is_file() else ""
    # A 64-bit kernel may run a 32-bit system, whose compiler is what counts.
    return parse_cpu(cpuinfo, max(usable_cpus()), platform.machine(), struct.calcsize("P"))


def parse_cpu(cpuinfo: str, number: int, machine: str, pointer_bytes: int) -> HostCpu:
    blocks = [_fields(block) for block in cpuinfo.split("\n\n")]
    fields = next((block for block in blocks if block.get("processor") == str(number)), {})
    model = fields.get("model name", machine)
    if "CPU part" in fields:
        model += f" (implementer {fields.get('CPU implementer')}, part {fields['CPU part']})"
    words = fields.get("Features", fields.get("flags", "")).split()
    features = {"64bit"} if pointer_bytes == 8 else set()
    flags: list[str] = []
    for each in ARCHITECTURES.values():
        host = each.host
        if not host or each.convention.pointer_bytes != pointer_bytes:
            continue
        if machine.startswith(host.machines):
            features |= {
                each.name,
                *host.always,
                *(ours for word, ours in host.features.items() if word in words),
            }
            flags += [flag for name in host.flags if name in features for flag in host.flags[name]]
    return HostCpu(number, model, frozenset(features), tuple(flags))


def _fields(block: str) -> dict[str, str]:
    pairs = (line.partition(":") for line in block.splitlines())
    return {name.strip(): value.strip() for name, _, value in pairs}
