"""A file inside another."""

from collections.abc import Callable

from msgspec import Struct


class Enclosure(Struct, frozen=True):
    """It is unpacked in memory, and only when `load` is called, which may raise UnreadableFile."""

    name: str  # empty for what has none of its own: the text of an e-mail, or a picture in a page
    load: Callable[[], bytes]


def holding(name: str, data: bytes) -> Enclosure:
    """An enclosure whose bytes are at hand."""
    return Enclosure(name, lambda: data)
