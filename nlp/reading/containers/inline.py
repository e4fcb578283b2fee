"""Pictures and files that are written into another file's own bytes, and are found by their signatures."""

import base64
import re
import struct
import zlib
from collections.abc import Iterator
from functools import partial

from nlp.reading import limits
from nlp.reading.containers.compound import MAGIC, native_file
from nlp.reading.containers.enclosure import Enclosure, holding

# PNG, JPEG, GIF, TIFF, WebP, SVG, PDF, ZIP, a compound file, RAR and 7z.
_BASE64 = re.compile(
    rb"[>,\"]\s*((?:iVBORw|/9j/|R0lGOD|SUkqA|TU0AK|UklGR|PHN2Zy|JVBERi|UEsDB|0M8R4|UmFyI|N3q8r)[A-Za-z0-9+/\s]{100,})"
)
_RTF_DATA = re.compile(rb"\\(pict|objdata)(?![a-z])")
_RTF_BYTES = re.compile(rb"\\bin(\d{1,9}) ?|(?<![\\a-z0-9-])([0-9a-fA-F]{2}[0-9a-fA-F\s]{100,})")
# A picture record of [MS-ODRAW]: its instance, type and size.
_BLIP = re.compile(
    rb"(?:[\x40\x50]\x3d\x1a|[\x60\x70]\x21\x1b|[\xa0\xb0]\x46\x1d|[\x20\x30]\x6e[\x1d\x2a]|[\x00\x10]\x6e\x1e"
    rb"|[\x80\x90]\x7a\x1f|[\x40\x50]\x6e\x29)\xf0"
)
_METAFILES, _DIB = (0xF01A, 0xF01B), 0xF01F
_BITMAP_HEADER = re.compile(
    rb"\x28\0\0\0..\0\0..(?:\0\0|\xff\xff)\x01\0[\x01\x04\x08\x10\x18\x20]\0[\0-\3]\0\0\0", re.DOTALL
)
_MOST_BITMAPS = 50  # of one metafile


def in_base64(markup: bytes) -> Iterator[Enclosure]:
    """Of HTML, of flat XML documents, and of the XML envelopes in which offices exchange letters."""
    for found in _BASE64.finditer(markup):
        yield Enclosure("", partial(base64.b64decode, found[1] + b"=="))


def in_rtf(data: bytes) -> Iterator[Enclosure]:
    """The pictures and objects."""
    reached = 0
    for start in _RTF_DATA.finditer(data):
        found = _RTF_BYTES.search(data, start.end()) if start.start() >= reached else None
        if not found:
            reached = reached if start.start() < reached else len(data)
            continue
        reached = found.end() + int(found[1] or 0)
        digits = b"".join((found[2] or b"").split())
        content = data[found.end() : reached] if found[1] else bytes.fromhex(digits[: len(digits) // 2 * 2].decode())
        if start[1] == b"objdata":
            yield from _rtf_object(content)
        elif content.startswith(b"\x28\0\0\0"):
            yield holding("", _as_bmp(content))
        else:
            yield holding("", content)


def _rtf_object(content: bytes) -> Iterator[Enclosure]:
    """OLE 1.0: a version and a kind, three counted strings, and the counted data."""
    place = 8
    for _ in range(3):
        place += 4 + int.from_bytes(content[place : place + 4], "little")
    native = content[place + 4 : place + 4 + int.from_bytes(content[place : place + 4], "little")]
    if content[4:8] == b"\2\0\0\0":  # else it is a link to a file elsewhere
        yield holding("", native) if native.startswith(MAGIC) else native_file(native)


def in_drawings(stream: bytes) -> Iterator[Enclosure]:
    """The pictures in a stream of a binary Office file."""
    place = 0
    while found := _BLIP.search(stream, place, len(stream) - 4):
        instance, kind, size = struct.unpack_from("<HHI", stream, found.start())
        start, end = found.end() + 4, found.end() + 4 + size
        place = found.end()
        if end <= len(stream):
            start += 32 if instance & 0x10 else 16  # checksums
            yield Enclosure("", partial(_blip, kind, stream[start:end]))
            place = end


def _blip(kind: int, record: bytes) -> bytes:
    if kind in _METAFILES:
        return inflated(record[34:]) if record[32] == 0 else record[34:]
    return _as_bmp(record[1:]) if kind == _DIB else record[1:]


def inflated(packed: bytes) -> bytes:
    """Unpacks zlib or gzip, up to the limit for a file."""
    data = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, limits.FILE_BYTES + 1)
    limits.check_size(len(data))
    return data


def is_metafile(data: bytes) -> bool:
    """Whether it is EMF or WMF."""
    return data[40:44] == b" EMF" or data.startswith((b"\xd7\xcd\xc6\x9a", b"\1\0\x09\0", b"\2\0\x09\0"))


def in_metafile(data: bytes) -> Iterator[Enclosure]:
    """The bitmaps that a metafile draws."""
    starts = [found.start() for found in _BITMAP_HEADER.finditer(data)]
    for start, end in list(zip(starts, [*starts[1:], len(data)], strict=False))[:_MOST_BITMAPS]:
        yield holding("", _as_bmp(data[start:end]))


def _as_bmp(bitmap: bytes) -> bytes:
    """Puts a file header before a device-independent bitmap."""
    depth, compression, colours = struct.unpack_from("<HI12xI", bitmap, 14)
    palette = 4 * (colours or (1 << depth if depth <= 8 else 0)) + (12 if compression == 3 else 0)
    return struct.pack("<2sI4xI", b"BM", 14 + len(bitmap), 54 + palette) + bitmap
