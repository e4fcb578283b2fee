"""Saves a small workspace of today's format and its backup, at each release: python -m tests.app.office.released"""

import tempfile
import zipfile
from datetime import date
from pathlib import Path

from app.office.arrival import intake
from app.office.dispatch import orders
from app.office.entries import editing, review
from app.office.setup import routing_tables
from app.office.upkeep import backup
from app.office.workspace import Workspace
from app.store.rows.routing_tables import CALENDAR, RULES, Saved
from app.store.schema import REVISIONS
from nlp.reading.isolation import Readers
from nlp.spans import Span
from resources import RESOURCES
from routing_rules.office.settings import CalendarDay, Rule
from tests.app.office.desks import CULTURE, ECONOMY, OFFICE, Desk, draw_slip, letter

FOLDER = Path(__file__).with_name("released_workspaces")
DAY = date(2026, 3, 9)


def fill(desk):
    workspace = desk.workspace
    workspace.set_office(OFFICE)
    desk.destination(CULTURE, email="vhxh@example.org")
    routing_tables.save(workspace, RULES, [Saved(Rule("cho", desk.destination(ECONOMY).id, keyword="chợ phiên"))])
    routing_tables.save(workspace, CALENDAR, [Saved(CalendarDay(date(2026, 3, 13), name="Nghỉ thêm"))])

    shown = review.load(workspace, desk.receive(letter(1, body="Ổ dịch ở thôn Làng Giàng."), arrived=DAY).id)
    start = shown.analysis.document.text.index("ca bệnh")
    shown = editing.replace_spans(workspace, shown, add=[Span(start, start + 7, "ĐT")])
    shown = editing.correct_header(workspace, shown, {"urgency": "khẩn", "issued": date(2026, 3, 6)})
    shown = editing.undo(workspace, editing.correct_header(workspace, shown, {"subject": "đã hoàn tác"}))
    orders.confirm(workspace, review.mark_reviewed(workspace, shown).entry, draw_slip, desk.order(CULTURE, ECONOMY))

    desk.take_in(RESOURCES / "samples" / "ba-thu-tuc.pdf", arrived=DAY)
    intake.add_without_file(workspace, {"subject": "giấy mời họp"}, arrived=DAY)
    desk.receive(letter(1, body="Ổ dịch ở thôn Làng Giàng."), arrived=DAY)
    # Numbered but not yet read: a later version must take its job up.
    desk.worker.see_through(intake.add(workspace, [desk.file(letter(5))], arrived=DAY)[0], read=False)


def main():
    with tempfile.TemporaryDirectory() as name, Readers() as readers:
        home = Path(name, "home")
        with Workspace.open(home, login="quantri", host="may-1") as workspace:
            fill(Desk(workspace, readers, Path(name, "tray")))
            backup.back_up(workspace, FOLDER / f"{REVISIONS[-1]}-backup.zip")
        with zipfile.ZipFile(FOLDER / f"{REVISIONS[-1]}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for path in sorted(home.rglob("*")):
                archive.write(path, path.relative_to(home))


if __name__ == "__main__":
    main()
