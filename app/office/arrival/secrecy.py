"""A clerk marks an entry secret, stamp or no stamp. Its content goes at once; its number stays in the register."""

import json
import os
from collections.abc import Sequence

from sqlalchemy import Connection, Text, cast, insert, select, update

from app.office.dispatch import delivery
from app.office.entries import deletion
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.location import BACKUPS
from app.store.rows import precedents, stacks
from app.store.rows.entries import fetch, remove, store
from app.store.rows.entry import Entry
from app.store.rows.history import record
from app.store.tables import AnyRow, assignments, events, files, pieces, secrets, suggestions
from nlp.messages import joined, say

_REMARK = "Văn bản mật"  # in the register, which is always in Vietnamese


def mark_secret(workspace: Workspace, entry: Entry) -> list[str]:
    """Removes its content from the workspace and the destinations' folders. Returns what is left for a person to do.

    It does not ask whether the entry has changed since it was shown: no change makes a document less secret.
    """
    with workspace.acting(Action.MARK_SECRET) as connection:
        entry = fetch(connection, entry.id)
        checksums = _checksums(connection, entry.id)
        holding = checksums | stacks.checksums(connection, entry.id)
        marked, notes = [entry], deletion.stack_notes(connection, entry)
        notes += deletion.drop_unregistered_copies(connection, entry, holding)
        for other in deletion.registered_with(connection, entry, holding):
            name = deletion.register_name(other)
            if checksums <= _checksums(connection, other.id):
                marked.append(other)
                notes.append(say("{name} chứa cùng tệp này nên cũng đã được đánh dấu mật.", name=name))
            else:  # only a person knows which of the files is the secret one
                notes.append(say("{name} có chung một tệp. Nếu tệp đó mật, hãy đánh dấu cả văn bản ấy.", name=name))
        ids = [each.id for each in marked]
        sent = connection.execute(select(assignments).where(assignments.c.entry_id.in_(ids))).all()
        for checksum in holding:
            connection.execute(insert(secrets).values(checksum=checksum))
        as_answers = update(pieces).where(pieces.c.answer_checksum.in_(checksums))
        connection.execute(as_answers.values(answer_name=None, answer_checksum=None))
        for each in marked:
            notes += unquote(connection, each)
            _erase(connection, workspace, each)
    deletion.finish_deletions(workspace)
    for each in marked:
        if each.registered:
            delivery.carry_out(workspace, each.id)
    if not any(each.status == "pending" for each in marked):  # a desk may still be writing into those packets
        forget_packet_names(workspace)
    workspace.database.forget_old_pages()
    notes += _left_with_destinations(workspace, sent)
    for folder in sorted((workspace.folder / BACKUPS).glob("*-*")):
        if folder.is_dir() and folder.name.startswith(("damaged-", "before-restore-")):
            notes.append(say("Một lần khôi phục đã để lại {place}. Nếu văn bản có ở đó, hãy tự xóa.", place=folder))
    if any(each.reviewed for each in marked):
        notes.append(say("Văn bản đã được soát, nên có thể đã dùng để huấn luyện mô hình. Hãy báo quản trị viên."))
    notes.append(
        say(
            "Chương trình không xóa được: tệp ở nơi bạn đã lấy vào, bản đã in, đã xuất hay đã chép ra ngoài, "
            "và các bản sao lưu làm bằng tay."
        )
    )
    return notes


def forget_packet_names(workspace: Workspace) -> None:
    """A packet is named after the subject, and its name is needed only until it has been taken back."""
    named = select(assignments.c.id).where(
        assignments.c.entry_id.in_(select(secrets.c.entry_id)),
        assignments.c.state.in_(("recalled", "replaced")),
        assignments.c.packet != _REMARK,
    )
    with workspace.database.reading() as connection:
        ids = connection.scalars(named).all()
    if ids:
        with workspace.database.writing() as connection:
            connection.execute(update(assignments).where(assignments.c.id.in_(ids)).values(packet=_REMARK))


def _checksums(connection: Connection, entry_id: int) -> set[str]:
    """Those of a held entry's files too, which were looked at and never copied."""
    rows = connection.execute(select(files.c.checksum, files.c.screened).where(files.c.entry_id == entry_id))
    return {row.checksum or row.screened for row in rows} - {None}


def _erase(connection: Connection, workspace: Workspace, entry: Entry) -> None:
    delivery.begin_recall(connection, entry.id, workspace.host)
    deletion.erase(connection, entry.id)
    if not entry.registered:
        remove(connection, entry.id)
        record(connection, None, workspace.login, "secret", say("Đánh dấu mật một tệp chưa vào sổ"))
        return
    bare_line(connection, entry.id, workspace.login)


def bare_line(connection: Connection, entry_id: int, login: str) -> None:
    """Leaves an erased entry's line and history without a word of its subject."""
    connection.execute(insert(secrets).values(entry_id=entry_id))
    quoting = (events.c.entry_id == entry_id) & events.c.action.not_in(deletion.BARE_ACTIONS)
    connection.execute(update(events).where(quoting).values(text=say("(nội dung đã xóa)")))
    cause = say("Đã đánh dấu mật và xóa nội dung")
    store(connection, entry_id, subject=None, note=_REMARK, cause=cause, doubtful=(), lead_id=None, lead_name=None)
    record(connection, entry_id, login, "secret", cause)


def unquote(connection: Connection, entry: Entry) -> list[str]:
    """Takes its subject out of the imported rows, and of the suggestions that gave it as a precedent.

    Returns sentences on those that went out on a slip.
    """
    if not entry.subject:
        return []
    learned = precedents.of_entry(connection, entry.id)
    spellings = {entry.subject, *precedents.forget_subject(connection, entry.subject)}
    if learned and learned[1].get("subject"):  # as it stood when it was dispatched
        spellings.add(str(learned[1]["subject"]))
    return [note for each in sorted(spellings) for note in _unquote(connection, entry, each)]


def _unquote(connection: Connection, entry: Entry, spelling: str) -> list[str]:
    subject = json.dumps(spelling, ensure_ascii=False)[1:-1]
    quoting = cast(suggestions.c.decision, Text).contains(subject, autoescape=True)
    notes: list[str] = []
    for row in connection.execute(select(suggestions).where(quoting, suggestions.c.entry_id != entry.id)).all():
        stored = json.dumps({"decision": row.decision, "parts": row.parts}, ensure_ascii=False)
        cleared = stored.replace(f'"title": "{subject}"', '"title": "…"').replace(f"“{subject}”", "“…”")
        if cleared == stored:
            continue
        this = suggestions.c.entry_id == row.entry_id
        connection.execute(update(suggestions).where(this).values(json.loads(cleared)))
        other = store(connection, row.entry_id)  # a new version, so that open windows load it again
        if other.sent_on:
            name = deletion.register_name(other)
            notes.append(say("{name}: phiếu giải quyết đã gửi có thể dẫn trích yếu của văn bản mật.", name=name))
    return notes


def _left_with_destinations(workspace: Workspace, sent: Sequence[AnyRow]) -> list[str]:
    """`sent` has the assignments as they were before the recall."""
    with workspace.database.reading() as connection:
        unfinished = set(connection.scalars(select(assignments.c.id).where(assignments.c.state == "recalling")))
    notes: list[str] = []
    for row in sent:
        packet = workspace.folder / row.folder / row.packet
        if row.id in unfinished:
            notes.append(
                say(
                    "Chưa xóa được tệp trong {place}. Chương trình sẽ thử lại khi mở lần sau; hãy báo ngay cho {name}.",
                    place=packet,
                    name=row.name,
                )
            )
        elif os.path.exists(packet):  # noqa: PTH110 (Path.exists raises for a share that is away)
            notes.append(
                say("{name} đã sửa, thêm hoặc chuyển tệp trong {place}. Hãy tự xóa ở đó.", name=row.name, place=packet)
            )
    reached = dict.fromkeys(row.name for row in sent if row.reached)
    if reached:
        notes.append(
            say(
                "Văn bản đã đến {names}. Hãy báo để họ xóa bản đã chép ra và thư điện tử đã nhận.",
                names=joined(", ", reached),
            )
        )
    return list(dict.fromkeys(notes))
