"""The gateway of the sensor, on the shared library. sensor.h gives the formats."""

import ctypes
import secrets
import struct
from ctypes import c_char_p, c_int, c_size_t, c_uint, create_string_buffer

KEY_BYTES = NONCE_BYTES = TAG_BYTES = 16
COUNT_BYTES = SHORT_TAG_BYTES = 8
PREFIX_BYTES, CHUNK_BYTES = 11, 256
CHUNKS_CONTEXT_BYTES = 17
MOST_FORGERIES = 1 << 32  # for a tag of 64 bits, by SP 800-232

SIZED = (c_char_p, c_size_t)
PARAMETERS = {
    "lwc_asconcxof128": SIZED * 3,
    "lwc_asconaead128_decrypt_detached": (c_char_p, c_char_p, c_uint, *SIZED * 2, *[c_char_p] * 3),
    "lwc_ascon_chunks_init": (c_char_p, c_char_p),
    "lwc_ascon_seal_chunk": (c_char_p, *SIZED * 2, c_char_p, c_char_p, c_int),
}


class RefusedError(Exception):
    pass


class Gateway:
    """For one sensor. Store `last_count` and `forgeries`, and give them back after a restart."""

    def __init__(
        self,
        secret: bytes,
        last_count: int = -1,
        forgeries: int = 0,
        library: str = "liblwc_ascon.so.2",
    ) -> None:
        if len(secret) != KEY_BYTES:
            raise ValueError(f"the secret has {len(secret)} bytes, not {KEY_BYTES}")
        self.last_count, self.forgeries = last_count, forgeries
        self._library = ctypes.CDLL(library)
        for name, parameters in PARAMETERS.items():
            getattr(self._library, name).argtypes = parameters
        self._packet_key = self._derive(secret, b"packets")
        self._update_key = self._derive(secret, b"updates")

    def open_packet(self, packet: bytes) -> bytes:
        """The reading."""
        if len(packet) < COUNT_BYTES + SHORT_TAG_BYTES:
            raise RefusedError("the packet is cut short")
        if self.forgeries >= MOST_FORGERIES:
            raise RefusedError("too many forgeries: give the sensor a new secret")
        head, body = packet[:COUNT_BYTES], packet[COUNT_BYTES:-SHORT_TAG_BYTES]
        if (count := int.from_bytes(head, "big")) <= self.last_count:
            raise RefusedError("the packet is replayed")
        reading, tag = create_string_buffer(len(body)), packet[-SHORT_TAG_BYTES:]
        nonce = head.ljust(NONCE_BYTES, b"\0")
        if self._library.lwc_asconaead128_decrypt_detached(
            reading, tag, 8 * len(tag), body, len(body), None, 0, nonce, self._packet_key, None
        ):
            self.forgeries += 1
            raise RefusedError("the packet is forged")
        self.last_count = count
        return reading.raw

    def seal_update(self, firmware: bytes, version: int) -> bytes:
        prefix, chunks = (
            secrets.token_bytes(PREFIX_BYTES),
            create_string_buffer(CHUNKS_CONTEXT_BYTES),
        )
        header = struct.pack(">II", version, len(firmware)) + prefix
        self._library.lwc_ascon_chunks_init(chunks, prefix)
        parts = [header]
        for start in range(0, len(firmware) or 1, CHUNK_BYTES):
            chunk = firmware[start : start + CHUNK_BYTES]
            out = create_string_buffer(len(chunk) + TAG_BYTES)
            is_last = start + CHUNK_BYTES >= len(firmware)
            if status := self._library.lwc_ascon_seal_chunk(
                out, chunk, len(chunk), header, len(header), chunks, self._update_key, is_last
            ):
                raise RefusedError(f"sealing failed with {status}")
            parts.append(out.raw)
        return b"".join(parts)

    def _derive(self, secret: bytes, purpose: bytes) -> bytes:
        key = create_string_buffer(KEY_BYTES)
        if status := self._library.lwc_asconcxof128(
            key, len(key), secret, len(secret), purpose, len(purpose)
        ):
            raise RefusedError(f"deriving a key failed with {status}")
        return key.raw
