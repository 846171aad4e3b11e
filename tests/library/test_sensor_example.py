"""The example's sensor on an emulated Cortex-M0+, and its gateway on the shared library."""

import random
import runpy
from pathlib import Path

import pytest

from tests.library.program import SDK, link
from tests.support.chips import Build

EXAMPLE = SDK / "examples/sensor"
GATEWAY = runpy.run_path(str(EXAMPLE / "gateway.py"))
SECRET, HEADER_BYTES, SEALED_CHUNK_BYTES = bytes(range(16)), 19, 272
FUNCTIONS = ("sensor_start", "sensor_seal", "sensor_update", "board_expect", "board_length")


class Sensor:
    def __init__(self, run):
        run.prefix, self.run, self.keys = "", run, run.context()
        assert run("sensor_start", self.keys, SECRET) == 0

    def seal(self, reading):
        packet = self.run.put(bytes(len(reading) + 16))
        assert self.run("sensor_seal", self.keys, packet, reading, len(reading)) == 0
        return self.run.read(packet, len(reading) + 16)

    def takes(self, update):
        self.run.write(self.run.emulator.symbols["radio"].address, update)
        self.run("board_expect", len(update))
        return self.run("sensor_update", self.keys) == 0

    @property
    def spare(self):
        return self.run.emulator.variable("spare")

    @property
    def firmware(self):
        return self.spare[: self.run("board_length")]


@pytest.fixture(scope="module")
def new_program(tmp_path_factory):
    own = (EXAMPLE / "sensor.c", Path(__file__).with_name("sensor_board.c"))
    flags = (f"-I{EXAMPLE}", f"-I{SDK / 'include'}", *(f"-Wl,-u,{name}" for name in FUNCTIONS))
    strict = ("-Wall", "-Wextra", "-Werror")
    return link(Build("m0", "gcc", "-Os"), tmp_path_factory.mktemp("sensor"), *own, *flags, *strict)


@pytest.fixture
def sensor(new_program):
    return Sensor(new_program())


@pytest.fixture
def gateway(installed):
    return GATEWAY["Gateway"](SECRET, library=str(installed / "lib/liblwc_ascon.so.2"))


def test_the_gateway_opens_each_packet_once(sensor, gateway):
    for reading in (b"21.5 C", b"", bytes(range(70))):
        packet = sensor.seal(reading)
        for bad, reason in [
            (packet[:-1] + bytes([packet[-1] ^ 1]), "forged"),
            (packet[:15], "cut"),
        ]:
            with pytest.raises(GATEWAY["RefusedError"], match=reason):
                gateway.open_packet(bad)
        assert gateway.open_packet(packet) == reading
        with pytest.raises(GATEWAY["RefusedError"], match="replayed"):
            gateway.open_packet(packet)
    assert gateway.forgeries == 3


def test_the_sensor_takes_each_newer_update_once(sensor, gateway):
    for version, length in enumerate((1000, 512, 0, 1), 2):
        firmware = random.Random(length).randbytes(length)
        update = gateway.seal_update(firmware, version)
        assert sensor.takes(update)
        assert sensor.firmware == firmware
        assert not sensor.takes(update)


def test_nothing_forged_is_written_or_run(sensor, gateway):
    firmware = random.Random(1).randbytes(700)
    update = gateway.seal_update(firmware, 2)

    def flipped(place):
        return update[:place] + bytes([update[place] ^ 1]) + update[place + 1 :]

    assert not any(sensor.takes(flipped(place)) for place in range(HEADER_BYTES + 1))
    assert not any(sensor.spare)
    assert not sensor.takes(flipped(HEADER_BYTES + SEALED_CHUNK_BYTES))
    assert sensor.spare.rstrip(b"\0") == firmware[:256]
    assert not sensor.takes(update[:-1])
    assert sensor.firmware == b""
    assert sensor.takes(update)
