"""Values as they are stored: JSON by their fields' names, which are thus part of the workspace's format.

A message is stored as its template and its values. Plain text, such as a line that format 0001 wrote, stays a string.
"""

import json
import zlib
from typing import Any, TypeVar

import msgspec
from sqlalchemy import Dialect, Text, TypeDecorator

from nlp.messages import Message, as_message

T = TypeVar("T")


def pack(value: object) -> bytes:
    """Returns a large value as compressed JSON."""
    return zlib.compress(msgspec.json.encode(value, enc_hook=_encode_message), level=3)


def unpack(data: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(zlib.decompress(data), type=kind, dec_hook=_decode_message)


def to_json(value: object) -> Any:
    """Returns a value as the lists and dictionaries that a JSON column takes."""
    return msgspec.to_builtins(value, enc_hook=_encode_message)


def from_json(stored: object, kind: type[T]) -> T:
    return msgspec.convert(stored, kind, dec_hook=_decode_message)


class MessageText(TypeDecorator[str]):
    """A column that holds a message or plain text, as JSON."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return None if value is None else json.dumps(to_json(value), ensure_ascii=False)

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        return None if value is None else _restored(json.loads(value))


def _encode_message(value: object) -> dict[str, object]:
    if not isinstance(value, Message):
        raise NotImplementedError(f"{type(value).__name__} cannot be stored")
    return {"template": value.template, "values": value.values}


def _decode_message(kind: type, stored: Any) -> Message:
    return as_message(_restored(stored))


def _restored(stored: Any) -> str:
    if isinstance(stored, str):
        return stored
    return Message(stored["template"], {name: _restored(value) for name, value in stored["values"].items()})
