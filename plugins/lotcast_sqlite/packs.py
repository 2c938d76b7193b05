"""The packed form of a finished room: its record, and runs of its entries, each as one Zstandard frame."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import DecodeError, Raw, msgpack

from lotcast.records import RoomRecord
from lotcast_sqlite.entries import entry_from

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAGIC = b"\x28\xb5\x2f\xfd"
"""Every Zstandard frame begins with it, and no MessagePack map does."""
OPTIONS: dict[int, int] = {
    zstd.CompressionParameter.compression_level: 9,
    zstd.CompressionParameter.checksum_flag: 1,
}
UNREADABLE = (DecodeError, zstd.ZstdError)

_record_from = msgpack.Decoder(RoomRecord).decode
_split = msgpack.Decoder(list[Raw]).decode


class Pack(NamedTuple):
    """Some entries in a row, byte for byte as they were stored."""

    entries: bytes
    latest: dict[int, int]
    """The last update of each audience that has any in it."""


def pack(entries: Sequence[bytes]) -> Pack:
    latest = {
        audience: entry.seqs[audience]
        for entry in map(entry_from, entries)
        for audience, frame in enumerate(entry.frames)
        if frame
    }
    return Pack(zstd.compress(msgpack.encode(list(map(Raw, entries))), options=OPTIONS), latest)


def unpack(entries: bytes) -> list[Raw]:
    return _split(zstd.decompress(entries))


def pack_record(stored: bytes) -> bytes:
    return stored if stored.startswith(MAGIC) else zstd.compress(stored, options=OPTIONS)


def record_from(stored: bytes) -> RoomRecord:
    return _record_from(zstd.decompress(stored) if stored.startswith(MAGIC) else stored)
