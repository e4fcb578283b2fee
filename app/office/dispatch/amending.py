"""Changes to an entry that may already have gone out. Its destinations then get a new slip, and word of the change."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date

from sqlalchemy import Connection, update

from app.office.dispatch.delivery import carry_out, live, send_again
from app.office.dispatch.orders import DrawSlip, Order, Share, Slip, assign, assignments_of
from app.office.entries.originals import keep_originals
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.entries import check_unchanged, store
from app.store.entry import UNDECIDED, Entry
from app.store.history import record
from app.store.tables import assignments
from nlp.assembly import tidy
from nlp.messages import UserError, joined, say


def set_due(workspace: Workspace, entry: Entry, day: date | None, draw_slip: DrawSlip) -> Entry:
    """Sets, extends or clears the lead's deadline. No later suggestion changes it."""
    text = say("Đặt hạn giải quyết là {day}", day=f"{day:%d/%m/%Y}") if day else say("Bỏ hạn giải quyết")
    waived = tuple(sorted({*entry.waived, "due"}))
    workspace.require(Action.SET_DUE, entry)
    if entry.status in UNDECIDED:
        with workspace.acting(Action.SET_DUE, entry) as connection:
            record(connection, entry.id, workspace.login, "due", text)
            return store(connection, entry.id, due=day, waived=waived)
    order = _order_of(workspace, entry)
    if day == entry.due == order.lead.due:
        return entry
    order = replace(order, lead=replace(order.lead, due=day))
    change = f"{text} (đơn vị chủ trì: {order.lead.name})"
    with _reissuing(workspace, Action.SET_DUE, entry, order, change, draw_slip) as (connection, _):
        store(connection, entry.id, due=day, waived=waived)
        connection.execute(update(assignments).where(live(entry.id), assignments.c.role == "lead").values(due=day))
        record(connection, entry.id, workspace.login, "due", text)
    return carry_out(workspace, entry.id)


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
    order = _order_of(workspace, entry)
    given = {share.destination_id for share in (order.lead, *order.supporting)}
    added = {share.destination_id: share for share in supporting if share.destination_id not in given}.values()
    changes = [say("Thêm đơn vị phối hợp: {name}", name=share.name) for share in added]
    leader, instruction = tidy(leader), tidy(instruction)
    if instruction and (leader or None, instruction) != (entry.leader, entry.instruction):
        entry = replace(entry, leader=leader or None, instruction=instruction)
        changes.append(say("Ghi ý kiến chỉ đạo: {text}", text=instruction))
    if not changes:
        raise UserError(say("Hãy chọn một đơn vị chưa được giao, hoặc nhập ý kiến chỉ đạo mới."))
    order, text = replace(order, supporting=(*order.supporting, *added)), joined("; ", changes)
    with _reissuing(workspace, Action.SUPPLEMENT, entry, order, text, draw_slip) as (connection, slip):
        store(connection, entry.id, leader=entry.leader, instruction=entry.instruction)
        for share in added:
            assign(connection, entry, share, "supporting", slip, workspace.host)
        record(connection, entry.id, workspace.login, "supplemented", text)
    return carry_out(workspace, entry.id)


def _order_of(workspace: Workspace, entry: Entry) -> Order:
    """As it stands. Raises Conflict where the entry has changed since it was shown, as it may then have none."""
    shares = [each.share for each in assignments_of(workspace, entry)]
    with workspace.database.reading() as connection:
        check_unchanged(connection, entry)
    return Order(shares[0], tuple(shares[1:]))


@contextmanager
def _reissuing(
    workspace: Workspace, action: Action, entry: Entry, order: Order, change: str, draw_slip: DrawSlip
) -> Iterator[tuple[Connection, str]]:
    """The transaction in which a new slip replaces the old one, and that slip's checksum."""
    slip = draw_slip(Slip(workspace.office_name(), entry, order, (), workspace.person.name, date.today(), change))
    with keep_originals(workspace, [slip], action, entry) as (connection, [checksum]):
        send_again(connection, entry.id, workspace.host, change, checksum)
        yield connection, checksum
