"""Carries out what a person has confirmed or recalled. Every step can be repeated, so a crash costs nothing."""

import mimetypes
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from email.message import EmailMessage
from email.policy import SMTP
from pathlib import Path

from sqlalchemy import Connection, select, update

from app.office.entries.dossier import stored_decision, suggested_columns
from app.office.workspace import Workspace
from app.store.entries import fetch, store
from app.store.entry import Entry
from app.store.files import PARTIAL, StorageError, explained, make_folder, vanished, write_whole
from app.store.history import record
from app.store.location import OUTBOX
from app.store.originals import checksum_of
from app.store.tables import AnyRow, assignments, files
from nlp.assembly import tidy
from nlp.messages import say
from routing_rules.decision import Decision

SLIP = "Phiếu giải quyết.pdf"
DRAFT = "Thư nháp.eml"
NOTICE = "ĐÃ THU HỒI.txt"

_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\.|$)")
_OUTCOMES = {"pending": "delivered", "recalling": "recalled"}


@dataclass(frozen=True, slots=True)
class _Packet:
    """One document for one destination."""

    entry: Entry
    assignment: AnyRow
    contents: dict[str, str]  # name -> checksum; the slip comes last, as the sign that all is there


def file_name(text: str, longest: int = 60) -> str:
    """A name that is safe on Windows too, and short enough for its paths of 260 characters."""
    name = re.sub(r'[<>:"/\\|?*\x80-\x9f]', "_", tidy(text)).strip(". ")
    suffix = Path(name).suffix if len(Path(name).suffix) <= 6 else ""
    stem = name.removesuffix(suffix)[: longest - len(suffix)].encode()[:200].decode(errors="ignore").rstrip(". ")
    return ("_" if _DEVICES.match(name) or not stem else "") + stem + suffix


def carry_out(workspace: Workspace, entry_id: int) -> Entry:
    """What fails stays pending, with its cause."""
    while True:
        with workspace.database.reading() as connection:
            packets = _packets(connection, entry_id)
        causes = [_attempt(workspace, packet) for packet in packets]
        with workspace.database.writing() as connection:
            settled = [_note(connection, packet, cause) for packet, cause in zip(packets, causes, strict=True)]
            if all(settled):
                return _sum_up(connection, entry_id)


def resume(workspace: Workspace) -> None:
    """Finishes what was confirmed or recalled at this desk, and cut short or refused."""
    unfinished = select(assignments.c.entry_id).where(assignments.c.state.in_(_OUTCOMES)).distinct()
    with workspace.database.reading() as connection:
        ids = connection.scalars(unfinished.where(assignments.c.host == workspace.host)).all()
    for entry_id in ids:
        carry_out(workspace, entry_id)


def _packets(connection: Connection, entry_id: int) -> list[_Packet]:
    entry, contents = fetch(connection, entry_id), dict[str, str]()
    taken = {name.casefold() for name in (SLIP, DRAFT, NOTICE)}
    for file in connection.execute(select(files).where(files.c.entry_id == entry_id).order_by(files.c.position)):
        name = file_name(file.name)
        while name.casefold() in taken:
            name = f"{file.position + 1} {name}"
        taken.add(name.casefold())
        contents[name] = file.checksum
    rows = connection.execute(
        select(assignments).where(assignments.c.entry_id == entry_id, assignments.c.state.in_(_OUTCOMES))
    )
    return [_Packet(entry, row, contents | {SLIP: row.slip}) for row in rows]


def _attempt(workspace: Workspace, packet: _Packet) -> str | None:
    """The cause of a failure."""
    folder = workspace.folder / packet.assignment.folder
    try:
        with explained(folder):
            if folder.parent == workspace.folder / OUTBOX:
                make_folder(folder)
            if not folder.is_dir():  # never made here: it would hide that a drive is away
                raise StorageError(vanished(folder))
            step = _deliver if packet.assignment.state == "pending" else _take_back
            step(workspace, packet, folder / packet.assignment.packet)
    except StorageError as error:
        return str(error)
    return None


def _deliver(workspace: Workspace, packet: _Packet, folder: Path) -> None:
    contents = {name: workspace.originals.read(checksum) for name, checksum in packet.contents.items()}
    if packet.assignment.email:
        contents = {DRAFT: _draft(packet, contents)} | contents
    make_folder(folder)
    _tidy_up(folder)
    for name, data in contents.items():
        path = folder / name
        while path.exists() and name != DRAFT and path.read_bytes() != data:  # someone's work, or an earlier slip
            path = path.with_name(f"_{path.name}")
        if name == DRAFT or not path.exists():
            write_whole(path, data)


def _take_back(workspace: Workspace, packet: _Packet, folder: Path) -> None:
    """What someone has changed or added stays, beside a notice."""
    if not folder.exists():
        return
    _tidy_up(folder)
    for path in list(folder.iterdir()):
        if path.name == DRAFT or (path.is_file() and checksum_of(path.read_bytes()) in packet.contents.values()):
            path.unlink(missing_ok=True)
    if any(folder.iterdir()):
        write_whole(folder / NOTICE, say("Văn thư đã thu hồi văn bản này. Xin ngừng xử lý.").encode("utf-8-sig"))
    else:
        with suppress(OSError):  # Windows keeps a folder that someone is looking at
            folder.rmdir()


def _tidy_up(folder: Path) -> None:
    for path in (*folder.glob(f".*{PARTIAL}"), folder / NOTICE):
        path.unlink(missing_ok=True)


def _draft(packet: _Packet, contents: dict[str, bytes]) -> bytes:
    entry, assignment = packet.entry, packet.assignment
    message = EmailMessage(SMTP)
    message["To"] = assignment.email
    title = " ".join(filter(None, (entry.urgency and f"[{entry.urgency.upper()}]", entry.symbol, entry.subject)))
    # A mail program would decode "=?...?=" in a header, so the document's own text must not look like that.
    message["Subject"] = tidy(title or entry.file_name or assignment.packet).replace("=?", "= ?")[:250]
    message["X-Unsent"] = "1"  # opens as a draft
    lines = (
        f"Kính gửi: {assignment.name} ({'chủ trì' if assignment.role == 'lead' else 'phối hợp'})",
        f"Văn thư chuyển văn bản đến ngày {entry.arrived:%d/%m/%Y}, kèm phiếu giải quyết.",
        entry.incoming_number and f"Số đến: {entry.incoming_number}",
        entry.issuer and f"Tác giả: {entry.issuer}",
        entry.subject and f"Trích yếu: {entry.subject}",
        entry.instruction and f"Ý kiến chỉ đạo: {entry.instruction}",
        assignment.due and f"Hạn giải quyết: {assignment.due:%d/%m/%Y}",
    )
    message.set_content("\n".join(filter(None, lines)), cte="base64")
    for name, data in contents.items():
        kind = mimetypes.guess_type(name)[0] or ""
        # Other main types would have their line ends changed on the way.
        main, _, sub = (kind if kind.startswith(("application/", "image/")) else "application/octet-stream").partition(
            "/"
        )
        message.add_attachment(data, maintype=main, subtype=sub, filename=name)
    return message.as_bytes()


def _note(connection: Connection, packet: _Packet, cause: str | None) -> bool:
    """False where another desk recalled it while we delivered, so that our files must come out again."""
    row = packet.assignment
    this = assignments.c.id == row.id
    state = connection.scalar(select(assignments.c.state).where(this))
    if row.state == "pending" and state in ("recalling", "recalled") and not cause:
        connection.execute(update(assignments).where(this).values(state="recalling", reached=True))
        return False
    if state == row.state:
        if state == "recalling" and not row.reached:
            cause = None
        outcome = {"cause": cause} if cause else {"cause": None, "state": _OUTCOMES[state], "reached": True}
        connection.execute(update(assignments).where(this).values(**outcome))
        if cause and cause != row.cause:
            record(connection, row.entry_id, None, "undelivered", cause)
        elif not cause and state == "pending":
            record(connection, row.entry_id, None, "delivered", say("Đã chuyển đến {name}", name=row.name))
    return True


def _sum_up(connection: Connection, entry_id: int) -> Entry:
    entry = fetch(connection, entry_id)
    left = connection.execute(
        select(assignments.c.cause).where(assignments.c.entry_id == entry_id, assignments.c.state.in_(_OUTCOMES))
    ).first()
    if entry.status not in _OUTCOMES or (left and left.cause == entry.cause):
        return entry
    if left:
        return store(connection, entry_id, cause=left.cause)
    if entry.status == "pending":
        return store(connection, entry_id, status="dispatched", cause=None, sent_on=date.today())
    columns = suggested_columns(entry, stored_decision(connection, entry_id) or Decision())
    return store(connection, entry_id, **columns, cause=None, sent_on=None, received_by=None)
