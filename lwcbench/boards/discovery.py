"""Finds a board's serial port and probe among the USB devices."""

import os
import re
from dataclasses import dataclass, field

from serial.tools import list_ports

from lwcbench.boards.access import BoardAccess
from lwcbench.errors import BenchError
from lwcbench.platforms import UsbConfig


@dataclass(frozen=True)
class Connection:
    uart: str
    probe: str | None
    """A USB path or serial number; None leaves the choice to OpenOCD."""
    serial_number: str | None = field(default=None, compare=False)


@dataclass(frozen=True)
class _UsbPort:
    device: str
    usb_path: str
    interface: int | None
    serial_number: str | None
    product: str | None

    def __str__(self) -> str:
        return (
            f"-u {self.device}  (--probe {self.usb_path}, "
            f"serial number {self.serial_number or 'none'}, {self.product or 'no product name'})"
        )


def is_usb_path(probe: str) -> bool:
    return bool(re.fullmatch(r"\d+-\d+(\.\d+)*", probe))


def find_connection(board: str, usb: UsbConfig | None, access: BoardAccess) -> Connection:
    """Fills in what the user left out, if that can be done in only one way."""
    ports = _ports_of(usb) if usb else []
    boards = [port for port in ports if usb and port.interface in (usb.serial_interface, None)]
    if access.probe:
        boards = [port for port in boards if access.probe in (port.usb_path, port.serial_number)]

    if access.uart:
        named = next((p for p in ports if p.device == os.path.realpath(access.uart)), None)
        if named and named in boards:
            return Connection(access.uart, named.usb_path or access.probe, named.serial_number)
        if named and access.probe not in (None, named.usb_path, named.serial_number):
            raise BenchError(
                f"{access.uart} belongs to the probe {named.usb_path}, not to {access.probe}"
            )
        if named:
            raise BenchError(
                f"{access.uart} is another channel of the probe, not the serial port of {board}"
                + _listing(boards)
            )
        if access.openocd or not boards:
            return Connection(access.uart, access.probe)
    elif access.openocd:
        raise BenchError("--openocd needs -u too, with the board's serial port or its URL")
    elif not boards:
        at = f" at --probe {access.probe}" if access.probe else ""
        others = ", ".join(port.device for port in list_ports.comports()) or "none"
        raise BenchError(
            f"found no {board}{at} on USB. Plug it in, or name its serial port with -u "
            f"(serial ports here: {others})"
        )
    if len(boards) > 1:
        flag = "--probe" if access.uart else "-u"
        raise BenchError(
            f"more than one device may be {board}; choose with {flag}{_listing(boards)}"
        )
    (only,) = boards
    return Connection(access.uart or only.device, only.usb_path or access.probe, only.serial_number)


def find_probe(board: str, usb: UsbConfig | None, access: BoardAccess) -> str | None:
    """The serial number of a probe; None leaves the choice to OpenOCD.

    A USB path will not do, since some of OpenOCD's drivers ignore it and take any probe.
    """
    if access.openocd or (access.probe and not is_usb_path(access.probe)):
        return access.probe
    probes = {port.usb_path: port.serial_number for port in (_ports_of(usb) if usb else ())}
    if access.probe:
        if not probes.get(access.probe):
            raise BenchError(f"found no probe of {board} at {access.probe}; give its serial number")
        return probes[access.probe]
    if len(probes) > 1:
        choices = "".join(f"\n  --probe {number}  (at {path})" for path, number in probes.items())
        raise BenchError(f"more than one probe may lead to {board}; choose one:{choices}")
    return next(iter(probes.values()), None)


def permission_advice(usb: UsbConfig | None) -> str:
    vendor = f"{usb.vendor:04x}" if usb else "<the vendor id from lsusb>"
    return (
        "Put this line in /etc/udev/rules.d/60-lwcbench.rules, join the group plugdev, log in "
        "again and replug the board:\n"
        f'  SUBSYSTEMS=="usb", ATTRS{{idVendor}}=="{vendor}", MODE="0660", GROUP="plugdev", '
        'TAG+="uaccess"'
    )


def _ports_of(usb: UsbConfig) -> list[_UsbPort]:
    found = []
    for port in sorted(list_ports.comports(), key=lambda port: port.device):
        if usb.matches(port.vid, port.pid):
            # Linux writes <USB path>:<configuration>.<interface>.
            path, _, rest = (port.location or "").partition(":")
            interface = int(rest.rpartition(".")[2]) if rest else None
            found.append(_UsbPort(port.device, path, interface, port.serial_number, port.product))
    return found


def _listing(ports: list[_UsbPort]) -> str:
    return "".join(f"\n  {port}" for port in ports)
