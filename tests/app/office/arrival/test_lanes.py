"""A slow file holds up nobody's number, and a wrong clock nobody's job."""

from PIL import Image
from sqlalchemy import update

from app.office.arrival import intake, registering
from app.office.entries import inbox
from app.store import queue
from app.store.tables import jobs
from tests.app.office.desks import letter, only_sqlite
from tests.nlp.reading.pdf_files import LEFT, Page, pdf
from tests.nlp.reading.scans import needs_ocr, paper


def blank_scan(pages):
    return pdf(*(Page().picture(Image.new("L", (40, 60), "white")) for _ in range(pages)))


def work_off(desk, kind):
    while desk.worker.step((kind,)):
        pass


@needs_ocr
def test_a_letter_waits_for_no_scan_and_a_short_scan_for_no_long_one(desk):
    contents = blank_scan(registering.SHORT_SCAN_PAGES + 1), pdf(Page(595, 213).picture(paper())), letter()
    ids = intake.add(desk.workspace, map(desk.file, contents))

    def numbers():
        return [inbox.get(desk.workspace, each).number for each in ids]

    work_off(desk, "admit")
    assert numbers() == [None, None, 1]
    assert queue.take(desk.workspace.database, "may-1", 60, ("admit_long_scan",)).entry_id == ids[0]
    work_off(desk, "admit_scan")
    assert numbers() == [None, 2, 1]
    assert sum(path.is_file() for path in desk.workspace.originals.folder.rglob("*")) == 2


@only_sqlite
def test_a_file_that_turns_out_slow_steps_aside(desk, monkeypatch):
    slow, quick = intake.add(desk.workspace, [desk.file(pdf(Page().text(LEFT, 200, "Mục 1."))), desk.file(letter())])
    with monkeypatch.context() as patch:
        patch.setitem(registering.PATIENCE, "admit", -1)
        desk.worker.step(("admit",))

    assert desk.worker.see_through(quick).number == 1
    assert inbox.get(desk.workspace, slow).status == "queued"
    assert desk.worker.see_through(slow).number == 2


def test_a_lease_taken_under_a_fast_clock_blocks_nothing(desk):
    database = desk.workspace.database
    intake.add(desk.workspace, [desk.file(letter())])
    queue.take(database, "may-1", queue.LONGEST_LEASE, queue.KINDS)
    assert queue.take(database, "may-1", 30, queue.KINDS) is None

    with database.transaction() as connection:
        connection.execute(update(jobs).values(leased_until=jobs.c.leased_until + 7 * 3600))

    assert queue.take(database, "may-1", 30, queue.KINDS)
