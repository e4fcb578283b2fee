"""ZIP archives, and the pictures and files inside the packages of Office and OpenDocument."""

import io
import posixpath
import re
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from nlp.document import UnreadableFile
from nlp.reading import failures, limits
from nlp.reading.containers.enclosure import Enclosure
from nlp.reading.decoding import text_of
from nlp.text.patterns import deferred

_LITTER = re.compile(r"(?i)(?:^|/)(?:__macosx/|\.ds_store$|thumbs\.db$|desktop\.ini$|~\$)")
_IN_UTF8, _UNICODE_PATH = 0x800, 0x7075  # a flag, and an extra field
_PICTURE = deferred(r"(?i)\.(?:png|jpe?g|jfif|gif|bmp|tiff?|webp|svg|[ew]m[fz])$|(?:^|/)media/.*\.(?:bin|tmp|dat)$")
_PREVIEW = re.compile(r"(?i)^(?:docprops|thumbnails)/")
_EMBEDDED = deferred(r"(?i)(?:^|/)embeddings/[^/]+$|^object \d+$|\.(?:pdf|docx?|xlsx?|rtf|mht|html?|zip|rar|7z)$")


def is_package(data: bytes) -> bool:
    """Whether a ZIP file is one document, such as a DOCX or an ODS, and no archive of files."""
    return bool({"[content_types].xml", "mimetype"} & {name.lower() for name in _opened(data).namelist()})


def is_archive(data: bytes) -> bool:
    """Whether it is a ZIP archive of files."""
    return data.startswith(b"PK\3\4") and not is_package(data)


def path_of(entry: zipfile.ZipInfo) -> str:
    """Its path as it was typed. Many programs write UTF-8 or Windows-1258 and do not say so."""
    path = entry.filename
    if not entry.flag_bits & _IN_UTF8:
        with suppress(UnicodeError, UnreadableFile):
            written = path.encode("cp437")
            path = _unicode_path(entry.extra, written) or text_of(written)
    return unicodedata.normalize("NFC", path).replace("\\", "/")


def _unicode_path(extra: bytes, written: bytes) -> str | None:
    """WinRAR and 7-Zip give the true name beside one that has lost its accents."""
    while len(extra) >= 4:
        field, size = struct.unpack_from("<HH", extra)
        if field == _UNICODE_PATH and extra[5:9] == struct.pack("<I", zlib.crc32(written)):
            return extra[9 : 4 + size].decode()
        extra = extra[4 + size :]
    return None


def members(data: bytes) -> Iterator[Enclosure]:
    """The files of an archive."""
    archive = _opened(data)
    for entry in archive.infolist():
        path = path_of(entry)
        if not (entry.is_dir() or _LITTER.search(path)):
            yield Enclosure(posixpath.basename(path), partial(_unpacked, archive, entry))


def package_files(data: bytes) -> Iterator[Enclosure]:
    """The pictures of a package, wherever they are shown, and the files embedded in it."""
    archive = _opened(data)
    for entry in archive.infolist():
        path = entry.filename.replace("\\", "/")
        if _EMBEDDED.search(path):
            yield Enclosure(posixpath.basename(path), partial(_unpacked, archive, entry))
        elif _PICTURE.search(path) and not _PREVIEW.match(path):
            yield Enclosure("", partial(_unpacked, archive, entry))


def _opened(data: bytes) -> zipfile.ZipFile:
    limits.check_entries(data.count(b"PK\1\2"))  # before zipfile makes an object of each
    return zipfile.ZipFile(io.BytesIO(data))


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise failures.password_protected()
    if entry.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:  # the others unpack without a bound
        raise failures.archive()
    limits.check_size(entry.file_size)
    with archive.open(entry) as member:
        return member.read(entry.file_size)  # the stated size may be a lie
