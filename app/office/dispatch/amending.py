"""Changes to an entry that may already have gone out. Its destinations then get a new slip, and word of the change."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from sqlalchemy import Connection, select, update

from app.office.dispatch.delivery import begin_recall, carry_out
from app.office.dispatch.division import DrawSlip, Order, Share, Slip, order_of, our_days, whole_piece
from app.office.dispatch.orders import assign
from app.office.entries.dossier import suggested_columns
from app.office.entries.editing import date_unclear_tasks
from app.office.entries.originals import keep_originals
from app.office.entries.review import Review, load
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows.assignments import send_again, standing
from app.store.rows.entries import check_unchanged, store
from app.store.rows.entry import UNDECIDED, Entry
from app.store.rows.history import record
from app.store.rows.piece import Piece
from app.store.rows.pieces import follow_pieces, pieces_of, replace_pieces
from app.store.tables import assignments
from nlp.assembly import tidy
from nlp.messages import UserError, joined, say
from nlp.records import replace


def set_due(workspace: Workspace, entry: Entry, day: date | None, draw_slip: DrawSlip) -> Entry:
    """Sets, extends or clears the entry's deadline, which is that of its first work. No later suggestion changes it."""
    text = say("Đặt hạn giải quyết là {day}", day=f"{day:%d/%m/%Y}") if day else say("Bỏ hạn giải quyết")
    waived = tuple(sorted({*entry.waived, "due"}))
    workspace.require(Action.SET_DUE, entry)
    if entry.status in UNDECIDED:
        with workspace.acting(Action.SET_DUE, entry) as connection:
            record(connection, entry.id, workspace.login, "due", text)
            store(connection, entry.id, due=day, waived=waived)
        earlier = entry.due if "due" in entry.waived else None
        return date_unclear_tasks(workspace, load(workspace, entry.id), day, earlier).entry
    pieces = current_pieces(workspace, entry)
    awaited = [piece for piece in pieces if piece.is_open and piece.is_awaited]
    first = [piece for piece in awaited if piece.due == entry.due] or awaited
    first = [piece for piece in first if piece.role == "lead"] or first
    if all(piece.due == day for piece in first):
        return entry
    pieces = [piece.with_due(day) if piece in first else piece for piece in pieces]
    change = f"{text} (đơn vị chủ trì: {', '.join(dict.fromkeys(piece.unit_name for piece in first))})"
    with reissuing(workspace, Action.SET_DUE, entry, pieces, change, draw_slip) as connection:
        store(connection, entry.id, waived=waived)
        record(connection, entry.id, workspace.login, "due", text)
    return carry_out(workspace, entry.id)


def release_due(workspace: Workspace, before: Review, after: Review) -> Review:
    """Lifts a deadline that was set by hand once a correction gives a task an earlier one, which it would postpone."""
    entry, decision = after.entry, after.analysis.decision
    if "due" not in entry.waived or entry.status not in UNDECIDED:
        return after
    new = our_days(decision.tasks, entry.arrived) - our_days(before.analysis.decision.tasks, before.entry.arrived)
    if not new or (entry.due and entry.due <= min(new)):
        return after
    waived = tuple(each for each in entry.waived if each != "due")
    due = suggested_columns(replace(entry, waived=waived), decision)["due"] or min(new)
    text = say("Hạn giải quyết đổi thành {day} theo việc vừa sửa", day=f"{due:%d/%m/%Y}")
    with workspace.acting(Action.CORRECT, entry) as connection:
        record(connection, entry.id, workspace.login, "due", text)
        entry = store(connection, entry.id, due=due, waived=waived)
    return replace(after, dossier=replace(after.dossier, entry=entry))


def supplement(
    workspace: Workspace,
    entry: Entry,
    draw_slip: DrawSlip,
    supporting: Sequence[Share] = (),
    leader: str = "",
    instruction: str = "",
) -> Entry:
    """Adds supporting units, or gives the leader's latest instruction, without a recall."""
    workspace.require(Action.SUPPLEMENT, entry)
    pieces = current_pieces(workspace, entry)
    given = {piece.unit_id for piece in pieces}
    added = {share.destination_id: share for share in supporting if share.destination_id not in given}.values()
    changes = [say("Thêm đơn vị phối hợp: {name}", name=share.name) for share in added]
    leader, instruction = tidy(leader), tidy(instruction)
    if instruction and (leader or None, instruction) != (entry.leader, entry.instruction):
        entry = replace(entry, leader=leader or None, instruction=instruction)
        changes.append(say("Ghi ý kiến chỉ đạo: {text}", text=instruction))
    if not changes:
        raise UserError(say("Hãy chọn một đơn vị chưa được giao, hoặc nhập ý kiến chỉ đạo mới."))
    pieces += [whole_piece(entry.id, share, "supporting") for share in added]
    text = joined("; ", changes)
    with reissuing(workspace, Action.SUPPLEMENT, entry, pieces, text, draw_slip) as connection:
        store(connection, entry.id, leader=entry.leader, instruction=entry.instruction)
        record(connection, entry.id, workspace.login, "supplemented", text)
    return carry_out(workspace, entry.id)


def send_on(workspace: Workspace, shown: Review) -> Review:
    """Delivers word of a header that was corrected after the dispatch, if any is waiting."""
    waiting = select(assignments.c.id).where(standing(shown.entry.id), assignments.c.state == "pending")
    with workspace.database.reading() as connection:
        if connection.scalar(waiting.where(assignments.c.host == workspace.host).limit(1)) is None:
            return shown
    carry_out(workspace, shown.entry.id)
    return load(workspace, shown.entry.id)


@contextmanager
def reissuing(
    workspace: Workspace, action: Action, entry: Entry, pieces: Sequence[Piece], change: str, draw_slip: DrawSlip
) -> Iterator[Connection]:
    """The transaction in which `pieces` become the entry's work and a new slip replaces the old one.

    A unit that is left with no piece has its packet recalled. Call `carry_out` afterwards.
    """
    order = order_of(entry.lead_id or "", pieces)
    slip = draw_slip(Slip(workspace.office_name(), entry, order, (), workspace.person.name, date.today(), change))
    with keep_originals(workspace, [slip], action, entry) as (connection, [checksum]):
        units = {share.destination_id for share, _ in order.roles()}
        begin_recall(connection, entry.id, workspace.host, spared=units)
        send_again(connection, entry.id, workspace.host, change, checksum)
        at_work = {piece.unit_id for piece in pieces if piece.is_open}
        _follow_order(connection, entry, order, at_work, checksum, workspace.host)
        replace_pieces(connection, entry.id, pieces)
        store(connection, entry.id, lead_id=order.lead.destination_id, lead_name=order.lead.name)
        follow_pieces(connection, entry.id)
        yield connection


def current_pieces(workspace: Workspace, entry: Entry) -> list[Piece]:
    """Raises Conflict where the entry has changed since it was shown, as it may then have none."""
    with workspace.database.reading() as connection:
        check_unchanged(connection, entry)
        return pieces_of(connection, entry.id)


def _follow_order(connection: Connection, entry: Entry, order: Order, at_work: set[str], slip: str, host: str) -> None:
    assigned = set(connection.scalars(select(assignments.c.destination_id).where(standing(entry.id))))
    for share, role in order.roles():
        if share.destination_id in assigned:
            its_own = standing(entry.id) & (assignments.c.destination_id == share.destination_id)
            connection.execute(update(assignments).where(its_own).values(role=role, due=share.due))
        elif share.destination_id in at_work:  # not one that finished its part before a recall
            assign(connection, entry, share, role, slip, host)
