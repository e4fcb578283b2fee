"""The files that a list of files, folders and ZIP archives stands for."""

import os
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path, PurePosixPath

from msgspec import Struct

from nlp.assembly import tidy
from nlp.document import UnreadableFile
from nlp.messages import say
from nlp.reading import limits
from nlp.reading.containers.archives import path_of
from nlp.reading.isolation import Readers
from nlp.reading.read import load

ARCHIVE_BYTES = 4096 * limits.MB

# What Windows, macOS, Word and browsers leave beside people's files.
_LITTER = re.compile(r"(?i)^(\.|~\$|__macosx$|thumbs\.db$|desktop\.ini$)|\.(tmp|part|crdownload|partial)$")
_DOCUMENT_MARKS = {"[Content_Types].xml", "mimetype"}  # DOCX, XLSX and ODT are ZIP files too


class Source(Struct, frozen=True):
    path: Path
    name: str
    member: int | None = None  # its place in the archive at `path`

    def load(self) -> bytes:
        """Members are unpacked in memory, so that one with a secrecy stamp never touches the disk."""
        if self.member is None:
            return load(self.path)
        try:
            with zipfile.ZipFile(self.path) as archive:
                info = archive.infolist()[self.member]
                limits.check_size(info.file_size)
                if info.flag_bits & 1:
                    raise UnreadableFile(say("Tệp nén có mật khẩu. Hãy giải nén rồi thêm lại."))
                if _member_name(info) == self.name:
                    with archive.open(info) as file:
                        return load(file.read(info.file_size))
        except UnreadableFile:
            raise
        except Exception:  # each compression method has its own errors
            load(self.path)  # names the cause where the archive itself is gone or locked
        raise UnreadableFile(say("Tệp nén bị hỏng hoặc đã thay đổi. Hãy giải nén rồi thêm lại."))


def files_in(paths: Iterable[Path]) -> Iterator[Path]:
    """Folders are walked in the order in which a person would list them. Anything else is passed on as it is."""
    for path in paths:
        if os.name == "nt" and "*" in path.name:  # its shells leave patterns to the program
            yield from files_in(matches) if (matches := sorted(path.parent.glob(path.name), key=_natural)) else [path]
            continue
        if not os.path.isdir(path):  # noqa: PTH112 (unlike Path.is_dir it never raises, and the reader names the cause)
            yield path
            continue
        try:
            inside = sorted((child for child in path.iterdir() if not _LITTER.search(child.name)), key=_natural)
        except OSError:
            yield path
        else:
            yield from files_in(child for child in inside if not child.is_symlink() or child.is_file())


def sources_in(paths: Iterable[Path]) -> Iterator[Source]:
    for path in files_in(path.absolute() for path in paths):
        members = _members(path)
        if members and (len(members) > limits.ARCHIVE_ENTRIES or sum(size for _, size in members) > ARCHIVE_BYTES):
            raise UnreadableFile(
                say("Tệp nén {name} quá lớn hoặc chứa quá nhiều tệp. Hãy giải nén rồi thêm từng phần.", name=path.name)
            )
        yield from [source for source, _ in members] or [Source(path, tidy(path.name))]


def documents_of(sources: Iterable[Source]) -> list[list[Source]]:
    """Each file is a document. An archive of one letter with its copies and annexes is one, with the letter first."""
    documents = []
    with Readers(1) as readers:  # it starts a process only for an archive
        for _, group in groupby(sources, lambda source: source.path):
            members, place = list(group), None
            if len(members) > 1 and members[0].member is not None:
                with suppress(UnreadableFile):  # each member's own entry will name its cause
                    place = readers.call(place_of_only_letter, members)
            if place is None:
                documents += [[member] for member in members]
            else:
                documents.append([members.pop(place), *members])
    return documents


def place_of_only_letter(members: list[Source]) -> int | None:
    """For a reading process: looks at the members' first pages until it meets a second letter."""
    from nlp.reading.parcels.glance import glance
    from nlp.reading.parcels.unwrapping import MOST_FILES, only_letter

    if len(members) > MOST_FILES:
        return None
    return only_letter(glance(member.name, member.load()) for member in members)


def _members(path: Path) -> list[tuple[Source, int]]:
    """With their sizes. Empty for what is no archive."""
    try:
        if not path.is_file():
            return []
        with path.open("rb") as file:
            if file.read(2) != b"PK":  # a PDF or a DOC may hold a ZIP file inside
                return []
            infos = zipfile.ZipFile(file).infolist()
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return []
    if _DOCUMENT_MARKS & {info.filename for info in infos}:
        return []
    return [
        (Source(path, _member_name(info), place), info.file_size)
        for place, info in sorted(enumerate(infos), key=lambda each: _natural(path_of(each[1])))
        if not info.is_dir() and not any(map(_LITTER.search, _parts(info)))
    ]


def _parts(info: zipfile.ZipInfo) -> list[str]:
    return [part for part in PurePosixPath(path_of(info)).parts if part != ".."] or ["?"]


def _member_name(info: zipfile.ZipInfo) -> str:
    return tidy(_parts(info)[-1])


def _natural(name: object) -> list[tuple[int, str]]:
    """Scan 2 comes before scan 10."""
    pieces = re.split(r"([0-9]+)", unicodedata.normalize("NFD", str(name)).casefold())
    return [
        (len(piece.lstrip("0")), piece.lstrip("0")) if place % 2 else (0, piece) for place, piece in enumerate(pieces)
    ]
