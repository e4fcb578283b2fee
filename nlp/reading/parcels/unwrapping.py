"""Finds the letter in an e-mail, a PDF portfolio or an archive. Nothing is written to disk."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct

from nlp.assembly import tidy
from nlp.document import UnreadableFile
from nlp.messages import say
from nlp.reading import limits
from nlp.reading.containers import archives, compound, mail
from nlp.reading.containers.enclosure import Enclosure
from nlp.reading.parcels.glance import Glance, glance

MOST_FILES = 100  # that belong to one letter


class File(NamedTuple):
    name: str
    data: bytes


class Parcel(Struct, frozen=True):
    """What an e-mail or a portfolio holds."""

    letter: File | None  # None where the e-mail's own text is the letter
    attachments: tuple[File, ...]
    text: bytes = b""  # of an e-mail, as a web page


def unwrap(data: bytes) -> Parcel | None:
    """None for a file that is its own letter. Raises as the parsers do."""
    if mail.is_message(data):
        message = mail.mail_of(data)
        return _of_mail(mail.page_of(message), _loaded(mail.attachments_of(message)))
    if compound.is_message(data):
        page, attachments = compound.message_in(data)
        return _of_mail(page, _loaded(attachments))
    return _of_portfolio(data) if b"%PDF-" in data[:1024] else None


def letter_in(data: bytes) -> bytes:
    """The file that is to be read and shown for this one: mostly itself."""
    for _ in range(limits.NESTING):
        if archives.is_archive(data):
            files = _loaded(archives.members(data))
            place = only_letter(glance(*file) for file in files)
            if place is None:
                break
            data = files[place].data
        elif parcel := unwrap(data):
            data = parcel.letter.data if parcel.letter else parcel.text
        else:
            break
    return data


def only_letter(glances: Iterable[Glance]) -> int | None:
    """The place of the one letter among files that are otherwise its copies and annexes. None if there are more.

    In doubt they are more: a spare entry is seen and mended, and a letter among another's attachments is not.
    """
    seen: list[Glance] = []
    for each in glances:
        seen.append(each)
        if len({other.number for other in seen if other.number}) > 1:
            return None
    if not seen:
        return None
    place = _highest(seen)
    letter, others = seen[place], seen[:place] + seen[place + 1 :]
    strangers = [other for other in others if not _goes_with(other, letter)]
    if len(strangers) == 1 and _may_be_its_draft(strangers[0], letter):
        strangers = []
    return place if letter.is_letter and not strangers else None


def _goes_with(other: Glance, letter: Glance) -> bool:
    if other.broken:
        return False
    if other.kind is None or other.annex:
        return True
    if other.kind != letter.kind and other.stem == letter.stem:
        return True
    if other.number:
        return other.number == letter.number and other.subject == letter.subject
    if other.official:
        return bool(other.subject) and other.subject == letter.subject and not other.signed
    return not (other.scanned or other.procedure)


def _may_be_its_draft(other: Glance, letter: Glance) -> bool:
    """The Word file from which a signed PDF was made has a blank for its number, and may be named anyhow."""
    is_typed = other.official and other.kind not in ("pdf", "image")
    if other.number:
        return is_typed and other.number == letter.number
    return is_typed and letter.kind == "pdf" and (letter.signed or letter.scanned)


def _highest(glances: list[Glance]) -> int:
    """The first of equals."""
    return max(range(len(glances)), key=lambda place: glances[place].rank)


def _of_mail(page: bytes, files: list[File]) -> Parcel:
    files = [inner for file in files for inner in _unpacked(file)]
    glances = [glance(*file) for file in files]
    if glances:
        place = _highest(glances)
        best = glances[place]
        if (best.kind or best.broken) and (best.is_letter or not glance("", page).number):
            return Parcel(files[place], (*files[:place], *files[place + 1 :]), page)
    return Parcel(None, tuple(files), page)


def _of_portfolio(data: bytes) -> Parcel | None:
    """A letter with files attached to it is no portfolio. A cover is one typed page with no letterhead."""
    from nlp.reading.containers.attachments import attached_files
    from nlp.reading.pdf.opening import open_pdf

    with open_pdf(data) as pdf:
        if len(pdf) > 1 or not pdf.count_attachments():
            return None
        cover = glance("", data)
        files = [] if cover.official or cover.procedure else _loaded(attached_files(pdf))
    if not files:
        return None
    glances = [glance(*file) for file in files]
    place = _highest(glances)
    best = glances[place]
    if b"/Collection" in data or (not cover.scanned and (best.is_letter or best.official)):
        return Parcel(files[place], (*files[:place], *files[place + 1 :]))
    return None


def _unpacked(file: File) -> list[File]:
    """The files of an attached archive. One that cannot be unpacked whole stays as it is."""
    with suppress(Exception):  # the inspection names the cause
        if archives.is_archive(file.data):
            return _loaded(archives.members(file.data)) or [file]
    return [file]


def _loaded(enclosures: Iterable[Enclosure]) -> list[File]:
    files: list[File] = []
    for enclosure in enclosures:
        if data := enclosure.load():
            files.append(File(tidy(enclosure.name) or f"tệp {len(files) + 1}", data))
        limits.check_size(sum(len(file.data) for file in files))
        if len(files) > MOST_FILES:
            raise UnreadableFile(
                say("Tệp chứa hơn {limit} tệp khác. Hãy lưu các tệp bên trong ra rồi thêm lại.", limit=MOST_FILES)
            )
    return files
