"""Puts back, from the ledger, the entries that neither the backup nor the live database knows."""

from sqlalchemy import Connection, insert, select

from app.office.arrival.numbering import counter_of
from app.office.arrival.secrecy import bare_line, unquote
from app.office.entries.deletion import drop_unregistered_copies, erase
from app.office.upkeep.merging import Named, Plan, forget
from app.store import queue, settings
from app.store.copies.transfer import reserve_ids
from app.store.ledger import ERASED, Issue, Past, highest_id, origin_of
from app.store.originals import Originals
from app.store.rows import stacks
from app.store.rows.entries import fetch, status_of
from app.store.rows.history import record
from app.store.rows.stacks import Stack
from app.store.tables import entries, events, files, secrets
from nlp.messages import say


def latest_issues(old: Connection, past: Past) -> list[Issue]:
    """Returns the last word on each entry of the backup's register. A crash may have given a number to another."""
    origin = origin_of(old)
    of_entry: dict[int, Issue] = {}
    owners: dict[tuple[int, int], int] = {}
    for issue in past.issues:
        stays_erased = issue.id in of_entry and of_entry[issue.id].erased and not issue.erased
        if issue.origin == origin and not stays_erased:
            of_entry[issue.id] = issue
            if issue.number:
                owners[issue.year, issue.number] = issue.id
    return [each for each in of_entry.values() if not each.number or owners[each.year, each.number] == each.id]


def add_to_plan(old: Connection, live: Connection | None, issues: list[Issue], plan: Plan) -> None:
    """Names the entries that only the ledger knows, or knows to be erased. `live` is of the same register, or None."""
    registered = select(entries.c.id, entries.c.year, entries.c.number, entries.c.status)
    statuses, taken = {}, set()
    last_given = {issue.id: (issue.year, issue.number) for issue in issues if issue.number}
    for connection in filter(None, (old, live)):
        for row in connection.execute(registered.where(entries.c.year.is_not(None))):
            was_renumbered = row.id in last_given and last_given[row.id] != (row.year, row.number)
            if was_renumbered and connection is old:
                continue
            statuses[row.id] = row.status
            if row.number:
                taken.add((row.year, row.number))
    for issue in issues:
        named = Named(issue.id, issue.arrived, str(issue.number or issue.their_number or ""), "")
        if issue.id in statuses:
            if issue.erased and statuses[issue.id] not in ERASED and not live:
                plan.erased.append(named)
        elif (issue.year, issue.number) not in taken:
            plan.recovered.append(named)
    recovered = {each.id for each in plan.recovered}
    for group in (plan.kept, plan.reverted):
        group[:] = [each for each in group if each.id not in recovered]


def recover(old: Connection, issues: list[Issue], plan: Plan, originals: Originals, login: str) -> None:
    """Carries out the ledger's share of the plan, after the live database's."""
    of_entry = {issue.id: issue for issue in issues}
    for each in plan.erased:
        if each.id in of_entry and status_of(old, each.id) not in (None, *ERASED):
            _erase_again(old, of_entry[each.id], login)
    forget(old, [each.id for each in plan.recovered])
    for each in plan.recovered:
        _put_back(old, of_entry[each.id], originals, login)


def advance_counters(old: Connection, past: Past) -> None:
    """Moves the counters past every number and id in the ledger, whichever register it was issued in."""
    highest: dict[int, int] = {}
    for issue in past.issues:
        highest[issue.year] = max(highest.get(issue.year, 0), issue.number or 0)
    for year, number in highest.items():
        settings.set_count(old, counter_of(year), max(number, settings.count(old, counter_of(year))))
    reserve_ids(old, max(highest_id(old), past.highest_id, *(issue.id for issue in past.issues)))


def _erase_again(old: Connection, issue: Issue, login: str) -> None:
    entry = fetch(old, issue.id)
    checksums = set(old.scalars(select(files.c.checksum).where(files.c.entry_id == issue.id)))
    drop_unregistered_copies(old, entry, checksums)
    erase(old, issue.id)
    if issue.secret:
        unquote(old, entry)
        bare_line(old, issue.id, login)
        for checksum in checksums:
            old.execute(insert(secrets).values(checksum=checksum))
    record(old, issue.id, login, "deleted", say("Xóa lại nội dung đã bị xóa sau lúc sao lưu"))


def _put_back(old: Connection, issue: Issue, originals: Originals, login: str) -> None:
    found = [(checksum, suffix) for checksum, suffix in issue.originals if originals.path(checksum).is_file()]
    names = [f"Số đến {issue.number or issue.id} ({place}){suffix}" for place, (_, suffix) in enumerate(found, 1)]
    status, note = "reading", "Vào sổ lại từ bản gốc sau khi khôi phục dữ liệu"  # the register is in Vietnamese
    if issue.erased:
        status = "deleted"
    elif not found:
        status, note = "review", "Mất nội dung khi khôi phục dữ liệu; cần nhập lại theo bản giấy"
    same = select(entries.c.id).where(entries.c.year == issue.year, entries.c.their_number == issue.their_number)
    their_number = None if issue.their_number and old.scalar(same) else issue.their_number
    line = {"arrived": issue.arrived, "year": issue.year, "number": issue.number, "their_number": their_number}
    state = {"status": status, "note": note, "file_name": names[0] if names else None}
    old.execute(insert(entries).values(id=issue.id, added_by=issue.added_by, **line, **state))
    for place, (name, (checksum, _)) in enumerate(zip(names, found, strict=True)):
        file = {"position": place, "name": name, "checksum": checksum, "size": originals.path(checksum).stat().st_size}
        old.execute(insert(files).values(entry_id=issue.id, **file))
    wholes = [Stack(f"Xấp văn bản{suffix}", checksum) for checksum, suffix in issue.stacks]
    stacks.add(old, issue.id, (each for each in wholes if originals.path(each.checksum).is_file()))
    text = say("Vào sổ, số đến {number}", number=issue.number or issue.their_number or "")
    old.execute(
        insert(events).values(entry_id=issue.id, at=issue.at, person=issue.added_by, action="registered", text=text)
    )
    record(old, issue.id, login, "restored", say("Lấy lại số đến sau khi mất cơ sở dữ liệu"))
    if issue.secret:
        bare_line(old, issue.id, login)
    if status == "reading":
        queue.put(old, issue.id, "read")
