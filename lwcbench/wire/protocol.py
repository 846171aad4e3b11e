"""Frames on the byte stream. firmware/frame.c is the target's side."""

import struct
import zlib
from enum import IntEnum
from typing import NamedTuple

SYNC = b"\xa5\x5a"
MAX_PAYLOAD = 512
_HEADER = struct.Struct("<BBH")
_CRC_BYTES = 4


class Command(IntEnum):
    HELLO = 1
    WRITE = 2
    READ = 3
    FILL = 4
    CALL = 5
    CHECKSUM_ROUND = 6
    ALLOW_MISALIGNED = 7


class Reply(IntEnum):
    DONE = 0x80
    DAMAGED = 0x81
    REFUSED = 0x82
    TRAPPED = 0x83


class Frame(NamedTuple):
    sequence: int
    code: int
    payload: bytes

    def encode(self) -> bytes:
        body = _HEADER.pack(self.sequence, self.code, len(self.payload)) + self.payload
        return SYNC + body + zlib.crc32(body).to_bytes(_CRC_BYTES, "little")


class FrameDecoder:
    """Finds the intact frames in a stream, and skips noise and damaged ones."""

    def __init__(self) -> None:
        self._buffer = bytearray()

    def feed(self, data: bytes) -> list[Frame]:
        buffer = self._buffer
        buffer += data
        frames: list[Frame] = []
        while (start := buffer.find(SYNC)) >= 0:
            del buffer[:start]
            payload_start = len(SYNC) + _HEADER.size
            if len(buffer) < payload_start:
                return frames
            sequence, code, length = _HEADER.unpack_from(buffer, len(SYNC))
            end = payload_start + length
            if length <= MAX_PAYLOAD:
                if len(buffer) < end + _CRC_BYTES:
                    return frames
                crc = int.from_bytes(buffer[end : end + _CRC_BYTES], "little")
                if crc == zlib.crc32(buffer[len(SYNC) : end]):
                    frames.append(Frame(sequence, code, bytes(buffer[payload_start:end])))
                    del buffer[: end + _CRC_BYTES]
                    continue
            del buffer[: len(SYNC)]
        del buffer[:-1]  # The last byte may be the first of the next SYNC.
        return frames
