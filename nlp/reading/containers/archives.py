"""ZIP archives, and the pictures and files inside the packages of Office and OpenDocument."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from functools import partial

from nlp.reading import failures, limits
from nlp.reading.containers.enclosure import Enclosure

_LITTER = re.compile(r"(?i)(?:^|/)(?:__macosx/|\.ds_store$|thumbs\.db$|desktop\.ini$|~\$)")
_PICTURE = re.compile(r"(?i)\.(?:png|jpe?g|jfif|gif|bmp|tiff?|webp|svg|[ew]m[fz])$|(?:^|/)media/.*\.(?:bin|tmp|dat)$")
_PREVIEW = re.compile(r"(?i)^(?:docprops|thumbnails)/")
_EMBEDDED = re.compile(r"(?i)(?:^|/)embeddings/[^/]+$|^object \d+$|\.(?:pdf|docx?|xlsx?|rtf|mht|html?|zip|rar|7z)$")


def is_package(data: bytes) -> bool:
    """Whether a ZIP file is one document, such as a DOCX or an ODS, and no archive of files."""
    return bool({"[content_types].xml", "mimetype"} & {name.lower() for name in _opened(data).namelist()})


def members(data: bytes) -> Iterator[Enclosure]:
    """The files of an archive."""
    archive = _opened(data)
    for entry in archive.infolist():
        path = entry.filename.replace("\\", "/")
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
