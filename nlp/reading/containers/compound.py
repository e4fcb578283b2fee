"""Compound files (OLE): DOC, XLS, PPT, Outlook's MSG, and the objects that Office embeds."""

import io
import re
from collections.abc import Iterator

import olefile

from nlp.reading import failures
from nlp.reading.containers.enclosure import Enclosure, holding
from nlp.reading.containers.mail import as_markup, web_page

MAGIC = olefile.MAGIC
Storage = dict[str, bytes]  # its streams, by name

_NATIVE = "\x01Ole10Native"
_WHOLE_FILES = ("Package", "package_stream", "CONTENTS")  # OOXML, OpenDocument, PDF
_ATTACHMENT, _ATTACHMENT_NAME, _MAIL_TEXT = (f"__substg1.0_{tag}" for tag in ("37010102", "3707001F", "1000001F"))
_SUBJECT = "__substg1.0_0037001F"
_OF_A_MESSAGE = "__properties_version1.0".encode("utf-16-le")  # the name of a stream
# The Packager's header: a label and a path, then the path of a temporary copy and the file's size.
_PACKAGED = re.compile(rb"\x02\0(?P<name>[^\0]*)\0[^\0]*\0\0\0\x03\0.{4}[^\0]*\0(?P<size>.{4})", re.DOTALL)


def storages_of(data: bytes) -> list[Storage]:
    """The root, then each storage below it. Raises UnreadableFile."""
    storages: dict[tuple[str, ...], Storage] = {(): {}}
    with olefile.OleFileIO(io.BytesIO(data)) as container:
        paths = container.listdir()
        if sum(map(container.get_size, paths)) > len(data):
            raise failures.damaged()
        for *folders, name in paths:
            content = container.openstream([*folders, name]).read()
            if len(content) < container.get_size([*folders, name]):
                raise failures.damaged()
            storages.setdefault(tuple(folders), {})[name] = content
    if "EncryptedPackage" in storages[()] or "EncryptedSummary" in storages[()]:
        raise failures.password_protected()
    return list(storages.values())


def files_in(storage: Storage) -> Iterator[Enclosure]:
    """The whole files that a storage wraps. A binary Office object is no file, but the storage's own streams."""
    for name in _WHOLE_FILES:
        if name in storage:
            yield holding("", storage[name])
    if _NATIVE in storage:
        yield native_file(storage[_NATIVE][4:])
    if _ATTACHMENT in storage:
        yield _attachment(storage)
    if _MAIL_TEXT in storage:
        yield holding("", _wide(storage[_MAIL_TEXT]).encode())


def is_message(data: bytes) -> bool:
    """Whether it is an e-mail that Outlook saved. A document may hold one as an object, but not at its root."""
    if not data.startswith(MAGIC) or _OF_A_MESSAGE not in data:
        return False
    with olefile.OleFileIO(io.BytesIO(data)) as container:
        return bool(container.exists(_OF_A_MESSAGE.decode("utf-16-le")))


def message_in(data: bytes) -> tuple[bytes, list[Enclosure]]:
    """Its subject and text as a web page, and its attachments."""
    storages = storages_of(data)
    subject, text = (_wide(storages[0].get(stream, b"")) for stream in (_SUBJECT, _MAIL_TEXT))
    attachments = [_attachment(storage) for storage in storages if _ATTACHMENT in storage]
    return web_page(subject, as_markup(text)), attachments


def _attachment(storage: Storage) -> Enclosure:
    return holding(_wide(storage.get(_ATTACHMENT_NAME, b"")), storage[_ATTACHMENT])


def native_file(native: bytes) -> Enclosure:
    """The file that was dragged into a document, or else the object's data as it is."""
    packaged = _PACKAGED.match(native)
    if not packaged:
        return holding("", native)
    end = packaged.end() + int.from_bytes(packaged["size"], "little")
    return holding(packaged["name"].decode("cp1258", "replace"), native[packaged.end() : end])


def _wide(data: bytes) -> str:
    return data.decode("utf-16-le", "replace").rstrip("\0")
