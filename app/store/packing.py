"""Large values, as compressed JSON. Their fields' names are part of the workspace's format."""

import zlib
from typing import TypeVar

import msgspec

T = TypeVar("T")


def pack(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value), level=3)


def unpack(data: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(zlib.decompress(data), type=kind)
