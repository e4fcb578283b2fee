"""XML and the ZIP packages that hold it, opened so that they can neither reach outside nor swell past the limits."""

import fnmatch
import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from lxml import etree

from nlp.reading import failures, limits

Element = Any  # lxml has no type annotations

_POINTS = {"pt": 1, "pc": 12, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "px": 0.75, "": 0.75}
_LENGTH = re.compile(rf"(\d{{1,6}}(?:\.\d+)?)({'|'.join(_POINTS)})")


def parse_xml(data: bytes) -> Element:
    limits.check_unpacked(len(data))
    # huge_tree is for pictures kept inline. Entities are never expanded, so it lets no bomb in.
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, huge_tree=True, remove_comments=True, remove_pis=True
    )
    root = etree.fromstring(data.lstrip(), parser)
    if root.getroottree().docinfo.internalDTD is not None and any(root.getroottree().docinfo.internalDTD.entities()):
        raise failures.damaged()  # no word processor writes them, and their text would be missing
    return root


def name_of(element: Element) -> str:
    """Without its namespace, which differs between the editions of one format."""
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element | None, name: str, default: str = "") -> str:
    if element is not None:
        for key, value in element.items():
            if key.rpartition("}")[2] == name:
                return str(value)
    return default


def whole_number(text: str, default: int) -> int:
    try:
        return int(text)
    except ValueError:
        return default


def shown_size(element: Element) -> tuple[float, float]:
    """The width and height in points, from its style or its attributes; 0 for one that is not given."""

    def length(name: str) -> float:
        styled = re.search(rf"(?:^|;)\s*{name}:\s*([^;\s]+)", element.get("style", ""))
        found = _LENGTH.fullmatch(styled[1] if styled else attribute(element, name))
        return float(found[1]) * _POINTS[found[2]] if found else 0

    return length("width"), length("height")


class Package:
    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._entries = {entry.filename.replace("\\", "/").lower(): entry for entry in self._archive.infolist()}
        self._unpacked = 0

    def read(self, name: str, *, is_picture: bool = False) -> bytes | None:
        entry = self._entries.get(name.lower())
        if entry is None:
            return None
        if entry.flag_bits & 1:
            raise failures.password_protected()
        if entry.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:  # the others unpack without a bound
            raise failures.damaged()
        if is_picture:  # held one at a time
            limits.check_size(entry.file_size)
        else:
            self._unpacked += entry.file_size
            limits.check_unpacked(self._unpacked)
        with self._archive.open(entry) as part:
            return part.read(entry.file_size)  # the stated size may be a lie

    def has(self, pattern: str) -> bool:
        return bool(fnmatch.filter(self._entries, pattern))

    def xml(self, name: str) -> Element | None:
        data = self.read(name)
        return parse_xml(data) if data else None

    def elements(self, pattern: str, *names: str) -> Iterator[Element]:
        """Those with these names, in all the parts that a pattern such as `xl/drawings/*.xml` finds."""
        for part in fnmatch.filter(self._entries, pattern):
            if (root := self.xml(part)) is not None:
                yield from root.iter(*(f"{{*}}{name}" for name in names))
