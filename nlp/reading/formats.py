"""Tells a file's format from its content. Portals serve DOCX and HTML as .doc, so the name is never asked."""

import io
import re
import zipfile
from typing import Literal

from nlp.reading import failures, limits
from nlp.reading.containers import mail

Kind = Literal["pdf", "image", "docx", "word-xml", "doc", "rtf", "odt", "html", "mhtml", "mail", "text"]

# PNG, JPEG, TIFF either way round, WebP and BMP.
_IMAGE = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|II\*\0|MM\0\*|RIFF.{4}WEBP|BM.{13}\0\0\0", re.DOTALL)
_OTHER_IMAGES = {"HEIC": rb"....ftyp(?:he[iv][cxms]|m[is]f1)", "AVIF": rb"....ftypavi[fs]", "GIF": rb"GIF8[79]a"}
_OTHER_ARCHIVES = {"RAR": b"Rar!\x1a", "7z": b"7z\xbc\xaf", "gzip": b"\x1f\x8b"}
_HTML = re.compile(rb"<(?:!doctype html|html|head|body|meta|div|table|p|h[1-6])[\s>]", re.IGNORECASE)
_MHTML = re.compile(rb"^content-type:\s*multipart/related", re.IGNORECASE | re.MULTILINE)


def kind_of(data: bytes) -> Kind:
    """Raises UnreadableFile for what is known not to be a document. The last resort is text."""
    if is_image(data):
        return "image"
    if mail.is_message(data):
        return "mail"
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return "doc"
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        return _kind_of_package(data)
    _refuse_by_name(data)
    if re.search(rb"%PDF-\d", data[:1024]):
        return "pdf"
    head = data[:8192].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")  # the same for UTF-8 and UTF-16
    if head.startswith(b"{\\rtf"):
        return "rtf"
    if head.startswith(b"<"):
        return _kind_of_markup(head)
    return "mhtml" if _MHTML.search(head) else "text"


def is_image(data: bytes) -> bool:
    """Whether it is a picture of a format that is read."""
    return bool(_IMAGE.match(data))


def _refuse_by_name(data: bytes) -> None:
    for name, signature in _OTHER_ARCHIVES.items():
        if data.startswith(signature):
            raise failures.other_archive(name)
    for name, signature in _OTHER_IMAGES.items():
        if re.match(signature, data, re.DOTALL):
            raise failures.other_picture(name)


def _kind_of_markup(head: bytes) -> Kind:
    if b"<w:wordDocument" in head or b"<pkg:package" in head:
        return "word-xml"
    if b"<Workbook" in head:
        raise failures.spreadsheet()
    if b"<office:document" in head:
        return "odt"
    return "html" if _HTML.search(head) else "text"


def _kind_of_package(data: bytes) -> Kind:
    limits.check_entries(data.count(b"PK\1\2"))  # before zipfile makes an object of each
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        folders = {name.replace("\\", "/").partition("/")[0].lower() for name in package.namelist()}
        media_type = package.open("mimetype").read(100) if "mimetype" in folders else b""
    if "xl" in folders or b"opendocument.spreadsheet" in media_type:
        raise failures.spreadsheet()
    if "ppt" in folders or b"opendocument.presentation" in media_type:
        raise failures.presentation()
    if {"word", "[content_types].xml"} <= folders:
        return "docx"
    if {"mimetype", "content.xml"} <= folders:
        return "odt"
    raise failures.archive()


def is_plain_text(data: bytes) -> bool:
    """Decided without opening any container, so that it is safe outside a reading process."""
    return not data.startswith(b"PK") and kind_of(data) == "text"
