"""The text that the readers pass over: every header and footer, watermarks, slides and drawings."""

import re
import struct
import unicodedata
from collections.abc import Iterator

from nlp.reading.containers.compound import Storage
from nlp.reading.markup import Element, Package, attribute, name_of

_PARAGRAPHS = ("{*}p", "{*}h")
_WORD_ART = re.compile(rb"(?:[ -~]\0|[\xc0-\xff]\0|[\x00-\xf9]\x1e){3,24}(?=\0\0)")
_SLIDE_TEXT = re.compile(rb"\0\0\xa0\x0f(..)\0\0", re.DOTALL)  # a TextCharsAtom of [MS-PPT]
_EMF_TEXT = 84  # EMR_EXTTEXTOUTW
_WMF_TEXT, _WMF_PLACED_TEXT = 0x0521, 0x0A32  # META_TEXTOUT and META_EXTTEXTOUT
_WMF_HAS_RECTANGLE = 6  # ETO_OPAQUE or ETO_CLIPPED


def in_package(package: Package) -> Iterator[str]:
    """Of OOXML or OpenDocument, apart from a text document's body and a workbook's cells."""
    for pattern in ("word/header*.xml", "word/footer*.xml"):
        yield from map(_text, package.elements(pattern, "hdr", "ftr"))
    yield from map(_text, package.elements("ppt/slide*/*.xml", "txBody"))
    yield from map(_text, package.elements("word/diagrams/data*.xml", "pt"))
    yield from map(_text, package.elements("object */content.xml", "body"))
    yield from map(_text, package.elements("styles.xml", "master-page"))
    if b"opendocument.text" not in (package.read("mimetype") or b"opendocument.text"):
        yield from map(_text, package.elements("content.xml", "text-box", "custom-shape"))


def in_flat_xml(root: Element) -> Iterator[str]:
    """Of Word's and OpenDocument's single XML files, and the text of an SVG drawing."""
    yield from map(_text, root.iter("{*}hdr", "{*}ftr", "{*}master-page"))
    if name_of(root) == "svg":
        yield "\n".join("".join(text.itertext()) for text in root.iter("{*}text"))


def _text(element: Element) -> str:
    """Each paragraph on a line, with its tabs."""
    for tab in element.iter("{*}tab", "{*}ptab", "{*}br", "{*}line-break"):
        tab.text = "\t"
    for code in element.iter("{*}instrText", "{*}delText", "{*}posOffset", "{*}align"):
        code.text = ""
    for paragraph in element.iter(*_PARAGRAPHS):
        paragraph.text, paragraph.tail = "\n" + (paragraph.text or ""), "\n"
    watermarks = [attribute(path, "string") for path in element.iter("{*}textpath")]
    return "\n".join(["".join(element.itertext()), *watermarks])


def word_art(drawings: bytes) -> Iterator[str]:
    """The short strings among the shapes of a binary Office file. Word's watermark is one."""
    for found in _WORD_ART.finditer(drawings):
        text = found[0].decode("utf-16-le")
        yield from (text, text[1:])  # the number before it may end like a letter


def in_slides(storage: Storage) -> Iterator[str]:
    """Of PPT."""
    stream = storage["PowerPoint Document"]
    for found in _SLIDE_TEXT.finditer(stream):
        yield stream[found.end() : found.end() + int.from_bytes(found[1], "little")].decode("utf-16-le", "replace")


def in_emf(data: bytes) -> str:
    """The strings that an enhanced metafile draws, one on each line."""
    strings, place = [], 0
    while data[40:44] == b" EMF" and place + 52 <= len(data):
        kind, size, count, offset = struct.unpack_from("<II36xII", data, place)
        if kind == _EMF_TEXT:
            strings.append(data[place + offset : place + min(size, offset + 2 * count)].decode("utf-16-le", "replace"))
        place += max(size, 8)
    return "\n".join(strings)


def in_wmf(data: bytes) -> list[str]:
    """The strings that a Windows metafile draws, a line each, read as an old Vietnamese font and as Windows-1258."""
    strings, place = [], 40 if data.startswith(b"\xd7\xcd\xc6\x9a") else 18
    while data[40:44] != b" EMF" and place + 14 <= len(data):
        words, kind, length, _, placed_length, options = struct.unpack_from("<I5H", data, place)
        end = place + max(2 * words, 6)
        if kind == _WMF_TEXT:
            strings.append(data[place + 8 : min(end, place + 8 + length)])
        elif kind == _WMF_PLACED_TEXT:
            start = place + (22 if options & _WMF_HAS_RECTANGLE else 14)
            strings.append(data[start : min(end, start + placed_length)])
        place = end
    text = b"\n".join(strings)
    return [text.decode("cp1252", "replace"), unicodedata.normalize("NFC", text.decode("cp1258", "replace"))]
