"""What the draft of an answer says. It leaves blank what only the one who signs or sends it can know."""

from datetime import date
from pathlib import Path

from app.office.dispatch.checking import unchecked
from app.office.entries import review
from app.office.reports.dating import spelt_out
from app.office.reports.drafts.letterhead import BLANK, initials, letterhead_of
from app.office.reports.drafts.word import Draft, write_docx
from app.office.workspace import Workspace
from app.store.rows.entry import Entry
from app.store.rows.pieces import pieces_of
from nlp.directory.directory import Directory
from nlp.extraction import Header

_ABOUT = ("về việc ", "v/v ", "về ")


def write_answer(workspace: Workspace, entry: Entry, path: Path) -> None:
    """Writes the draft of an answer to this entry. The one who asks has their own unit's tasks as its headings."""
    shown = review.load(workspace, entry.id)
    entry, directory, office = shown.entry, Directory.bundled(), workspace.context().office
    with workspace.database.reading() as connection:
        given = pieces_of(connection, entry.id)
    unfinished = [each for each in given if each.is_open] or given
    ours = [each for each in unfinished if each.unit_id == workspace.person.unit] or unfinished
    tasks = [each.task for each in ours if each.task] or [each.work.text for each in shown.analysis.decision.tasks]
    head, sender = letterhead_of(office, directory), _sender(entry, shown.analysis.extraction.header, directory)
    unit = initials(ours[0].unit_name) if ours else BLANK
    subject = _subject(entry)
    about = f" về việc {subject}" if subject else ""
    draft = Draft(
        head,
        number=f"/{head.code}-{unit}",
        subject=f"V/v {subject}" if subject else f"V/v {BLANK}",
        day=date.today(),
        addressee=sender,
        opening=f"Phúc đáp {_cited(entry)} của {sender}{about}, {head.name} có ý kiến như sau:",
        headings=tuple(dict.fromkeys(map(_heading, tasks))),
        closing=f"Trên đây là ý kiến của {head.name}, kính gửi {sender} tổng hợp./.",
        kept=f"Lưu: VT, {unit}.",
    )
    write_docx(path, draft)


def _cited(entry: Entry) -> str:
    """A number or a date that nobody has checked says so, as it would otherwise be signed unseen."""
    doubts = dict.fromkeys(unchecked(entry), " [chưa đối chiếu]")
    number = f"số {entry.symbol or BLANK}{doubts.get('number', '')}"
    day = spelt_out(entry.issued) if entry.issued else f"ngày {BLANK}"
    return f"{(entry.kind or 'văn bản').capitalize()} {number} {day}{doubts.get('issued', '')}"


def _subject(entry: Entry) -> str:
    """As it runs on after "về việc"."""
    subject = (entry.subject or "").rstrip(" .")
    for start in _ABOUT:
        if subject.lower().startswith(start):
            return subject[len(start) :]
    return subject


def _sender(entry: Entry, header: Header, directory: Directory) -> str:
    """The issuer as running text writes it, where the directory knows it beyond doubt, and else as it was read."""
    link = directory.link(entry.issuer) if entry.issuer else None
    above = directory.link(header.parent_body.text) if header.parent_body else None
    if link is None or len(link.text) < len(entry.issuer or ""):
        return entry.issuer or BLANK
    home = directory.today(above).settled if above else None
    today = directory.today(link, home=home)
    if today.settled is None or today.reasons:
        return entry.issuer or BLANK
    return today.settled.name


def _heading(task: str) -> str:
    words = " ".join(task.split()).rstrip(" .;:,")
    return words[:1].upper() + words[1:]
