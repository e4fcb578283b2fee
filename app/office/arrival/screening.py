"""Looks through all of a document's files for a stamp of secrecy, in memory. Every way in passes through `screen`."""

import threading
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection, select

from app.store.originals import checksum_of
from app.store.tables import secrets
from nlp.document import Document, UnreadableFile
from nlp.inspection.inspection import Stamp, Unseen, inspect, stamp_in
from nlp.messages import UserError, as_message, joined, say
from nlp.reading.delimited import delimited_rows
from nlp.reading.failures import NoDocument, Spreadsheet
from nlp.reading.formats import is_image, is_plain_text
from nlp.reading.isolation import Readers
from nlp.records import replace

Progress = Callable[[float], None]  # from 0 to 1; it may raise to stop the work

_INSPECTING_SHARE = 0.2  # of the time; reading takes the rest
_MOST_NAMED = 10


class Secret(UserError):
    """A file bears a stamp, or a clerk has marked it secret before. The waiver "secret" lets it in."""


class Unchecked(UnreadableFile):
    """Something could not be looked into, and may hide a stamp. The waiver "unreadable" lets it in."""


@dataclass(frozen=True, slots=True)
class Incoming:
    """A file in memory, with its text once that is read."""

    name: str
    data: bytes
    document: Document | None = None
    to_read: bool = True  # not so an e-mail, a portfolio or a stack, whose letter stands beside it

    @property
    def checksum(self) -> str:
        return checksum_of(self.data)


def screen(
    readers: Readers,
    files: Sequence[Incoming],
    waived: Collection[str] = (),
    *,
    first_is_main: bool = True,
    progress: Progress = lambda _: None,
    cancel: threading.Event | None = None,
) -> list[Incoming]:
    """Returns the files, each with its text if it has one. Raises Secret or Unchecked, unless that is `waived`.

    A main file must have a text. An attachment need only be looked through. One that should have had a text gets an
    empty one with an unread page, so that the decision asks about it.
    """

    def report(start: float, share: float, place: int, done: int, total: int) -> None:
        progress(start + share * (place + done / max(total, 1)) / len(files))

    inspections = [
        inspect(readers, file.data, file.name, partial(report, 0, _INSPECTING_SHARE, place), cancel)
        for place, file in enumerate(files)
    ]
    _refuse_stamps([each.stamp for each in inspections], waived)
    read: list[Incoming] = []
    unseen: list[Unseen] = []
    for place, (file, inspection) in enumerate(zip(files, inspections, strict=True)):
        reading = partial(report, _INSPECTING_SHARE, 1 - _INSPECTING_SHARE, place)
        missed = {each.name: each for each in inspection.unseen}
        is_main = place == 0 and first_is_main
        try:
            document = file.document
            if not document and file.to_read:
                read_one = readers.read if is_main else partial(_read_attachment, readers, file.name)
                document = read_one(file.data, progress=reading, cancel=cancel)
        except UnreadableFile as error:
            cause = as_message(str(error))
            if is_main:
                missed[file.name] = Unseen(file.name, cause)
            unread = Document("", (), unread_pages=(0,), warnings=(cause,))
            read.append(file if is_main else replace(file, document=unread))
        else:
            read.append(replace(file, document=document))
            if document and document.unread_pages and not missed and document.format != "workbook":
                missed[file.name] = Unseen(file.name, joined(" ", document.warnings))
        unseen += missed.values()
    texts = [(file.document, file.name) for file in read if file.document and file.document.format != "workbook"]
    _refuse_stamps([stamp_in(*each) for each in texts], waived)  # a workbook's stamp has places of its own
    if unseen and "unreadable" not in waived:
        raise Unchecked(_why_unchecked(unseen))
    return read


def refuse_marked(connection: Connection, files: Sequence[Incoming], twin_id: int | None = None) -> None:
    """Raises Secret for a file that a clerk has marked secret, or for another copy of such an entry."""
    for file in files:
        same = secrets.c.checksum == file.checksum
        if twin_id:
            same |= secrets.c.entry_id == twin_id
        if connection.scalar(select(secrets.c.id).where(same).limit(1)):
            raise Secret(
                say(
                    "Văn bản trong tệp {name} đã được đánh dấu mật, nên chương trình không nhận và không sao chép.",
                    name=file.name,
                )
            )


def _read_attachment(
    readers: Readers, name: str, data: bytes, progress: Callable[[int, int], None], cancel: threading.Event | None
) -> Document | None:
    """Returns None for what is no document: slides, a photograph, or a workbook that gives no work."""
    try:
        is_csv = is_plain_text(data) and delimited_rows(data) is not None
        if is_csv and ((sheets := _read_sheets(readers, data, cancel)) or name.lower().endswith(".csv")):
            return sheets  # under another name, it may be prose that only looks like rows
        return readers.read(data, progress=progress, cancel=cancel)
    except Spreadsheet:
        return _read_sheets(readers, data, cancel)
    except NoDocument:
        return None
    except UnreadableFile:
        from nlp.reading.parcels.glance import glance

        if is_image(data) and not ((seen := readers.call(glance, "", data, cancel=cancel)).kind or seen.broken):
            return None
        raise


def _read_sheets(readers: Readers, data: bytes, cancel: threading.Event | None) -> Document | None:
    from nlp.reading.task_sheets import read_task_sheets  # it loads the parsers

    return readers.call(read_task_sheets, data, cancel=cancel)


def _refuse_stamps(found: Sequence[Stamp | None], waived: Collection[str]) -> None:
    stamps = [stamp for stamp in found if stamp]
    if stamps and "secret" not in waived:
        advice = say(
            "Chương trình không nhận và không sao chép. Hãy vào sổ đăng ký bí mật nhà nước riêng. "
            "Nếu chương trình đọc nhầm dấu, hãy xác nhận để vào sổ như thường."
        )
        raise Secret(joined(" ", [*map(_where, stamps[:_MOST_NAMED]), advice]))


def _where(stamp: Stamp) -> str:
    mark = stamp.mark.upper()
    if stamp.cell and stamp.sheet:
        return say(
            "Tệp {name} có dấu {stamp} ở ô {cell} của trang tính “{sheet}”.",
            name=stamp.name,
            stamp=mark,
            cell=stamp.cell,
            sheet=stamp.sheet,
        )
    if stamp.cell:
        return say("Tệp {name} có dấu {stamp} ở ô {cell}.", name=stamp.name, stamp=mark, cell=stamp.cell)
    if stamp.sheet:
        return say(
            "Tệp {name} có dấu {stamp} ở tên trang tính “{sheet}”.", name=stamp.name, stamp=mark, sheet=stamp.sheet
        )
    if stamp.page is None:
        return say("Tệp {name} có dấu {stamp}.", name=stamp.name, stamp=mark)
    return say("Tệp {name} có dấu {stamp} ở trang {page}.", name=stamp.name, stamp=mark, page=stamp.page + 1)


def _why_unchecked(unseen: Sequence[Unseen]) -> str:
    lines: list[str] = [joined(": ", [each.name, each.cause]) for each in unseen[:_MOST_NAMED]]
    if len(unseen) > _MOST_NAMED:
        lines.append(say("Và {count} phần khác.", count=len(unseen) - _MOST_NAMED))
    return joined("\n", [*lines, say("Chương trình không xem được hết, nên chưa biết văn bản có dấu mật hay không.")])
