"""Choosing the serial port and the probe, among made-up USB devices."""

import errno
import os
from types import SimpleNamespace

import pytest
import serial

from lwcbench.boards import discovery
from lwcbench.boards.access import BoardAccess
from lwcbench.boards.discovery import Connection, find_connection
from lwcbench.boards.serial_port import open_port
from lwcbench.errors import BenchError
from lwcbench.platforms import find_platform
from lwcbench.runners import make_runner

RVSTAR = find_platform("rvstar")


def two_channels(vendor, product, usb_path, *devices):
    return [
        SimpleNamespace(
            device=device,
            vid=vendor,
            pid=product,
            location=f"{usb_path}:1.{interface}",
            serial_number=f"SN{usb_path[-1]}",
            product="probe",
        )
        for interface, device in enumerate(devices)
    ]


FIRST = two_channels(0x0403, 0x6010, "1-2", "/dev/ttyUSB0", "/dev/ttyUSB1")
SECOND = two_channels(0x0403, 0x6010, "1-4.3", "/dev/ttyUSB2", "/dev/ttyUSB3")
JLINK = two_channels(0x1366, 0x1061, "2-1", "/dev/ttyACM0", "/dev/ttyACM1")


@pytest.fixture
def find(monkeypatch):
    def among(ports, board="rvstar", **given):
        monkeypatch.setattr(discovery.list_ports, "comports", lambda: ports)
        return find_connection(board, find_platform(board).runner.usb, BoardAccess(**given))

    return among


def test_a_lone_board_is_found_beside_other_devices(find):
    assert find(FIRST + JLINK) == Connection("/dev/ttyUSB1", "1-2")
    assert find(FIRST + JLINK, "hifive1-revb") == Connection("/dev/ttyACM0", "2-1")


@pytest.mark.parametrize("given", [{"uart": "/dev/ttyUSB3"}, {"probe": "1-4.3"}, {"probe": "SN3"}])
def test_the_port_tells_the_probe_and_the_probe_the_port(find, given):
    assert find(FIRST + SECOND, **given) == Connection("/dev/ttyUSB3", "1-4.3")


@pytest.mark.parametrize("given", [{"uart": "/dev/ttyUSB3"}, {"probe": "1-4.3"}])
def test_the_probes_serial_number_is_found(find, given):
    assert find(FIRST + SECOND, **given).serial_number == "SN3"


def test_a_separate_serial_adapter_goes_with_the_only_probe(find):
    assert find(FIRST, uart="/dev/ttyS9") == Connection("/dev/ttyS9", "1-2")


@pytest.mark.parametrize(
    ("ports", "given", "message"),
    [
        (FIRST + SECOND, {}, r"choose with -u\n.*ttyUSB1.*1-2.*\n.*ttyUSB3.*1-4\.3"),
        (FIRST + SECOND, {"uart": "/dev/ttyS9"}, "choose with --probe"),
        (FIRST, {"uart": "/dev/ttyUSB0"}, r"another channel.*\n.*ttyUSB1"),
        (FIRST + SECOND, {"uart": "/dev/ttyUSB1", "probe": "SN3"}, "belongs to the probe 1-2"),
        (JLINK, {}, "found no rvstar.*ttyACM0"),
        (FIRST, {"probe": "9-9"}, "found no rvstar at --probe 9-9"),
        (FIRST, {"openocd": "localhost:6666"}, "needs -u"),
    ],
)
def test_anything_unclear_is_explained(find, ports, given, message):
    with pytest.raises(BenchError, match=message):
        find(ports, **given)


def test_a_permissions_error_gives_the_udev_rule(monkeypatch):
    def refuse(port):
        raise serial.SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr(serial.Serial, "open", refuse)
    with pytest.raises(BenchError, match=r'(?s)permission denied.*udev.*idVendor\}=="0403"'):
        open_port("/dev/ttyUSB1", RVSTAR.runner)


def test_a_missing_port_is_named(tmp_path):
    with pytest.raises(BenchError, match="absent: it does not exist"):
        open_port(str(tmp_path / "absent"), RVSTAR.runner)


@pytest.mark.parametrize(
    ("second_port", "second_probe", "message"),
    [(1, "1-2", "probe 1-2 is in use"), (0, "1-3", "another program is using it")],
)
def test_two_runs_cannot_share_a_probe_or_a_port(
    monkeypatch, tmp_path, second_port, second_probe, message
):
    monkeypatch.setenv("LWCBENCH_CACHE", str(tmp_path))
    monkeypatch.setattr(discovery.list_ports, "comports", list)
    terminals = [os.openpty(), os.openpty()]
    ports = [os.ttyname(terminal) for _, terminal in terminals]
    first = make_runner(RVSTAR, BoardAccess(ports[0], "1-2"))
    second = make_runner(RVSTAR, BoardAccess(ports[second_port], second_probe))
    first.prepare()
    with pytest.raises(BenchError, match=message):
        second.prepare()
    first.close()
    second.prepare()
    second.close()
    for descriptor in (*terminals[0], *terminals[1]):
        os.close(descriptor)
