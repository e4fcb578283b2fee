import threading
import time

import pytest
from sqlalchemy import select

from app.office.arrival import intake, registering, suggesting, watching
from app.office.arrival.watching import Watcher
from app.office.arrival.worker import Worker
from app.office.entries import inbox
from app.store import queue
from app.store.tables import jobs
from nlp.messages import UserError
from tests.app.office.desks import CULTURE, letter, only_postgresql, only_sqlite


def test_a_dead_workers_document_is_taken_up_again_and_numbered_once(desk):
    [entry_id] = intake.add(desk.workspace, [desk.file(letter())])
    dead = queue.take(desk.workspace.database, "may-1", 0, queue.KINDS)

    desk.worker.drain()

    with pytest.raises(queue.Withdrawn):
        registering.admit(desk.workspace, desk.readers, dead, lambda _: None, threading.Event())
    assert desk.found() == [1]
    assert inbox.get(desk.workspace, entry_id).status == "routed"


def test_a_file_is_checked_where_it_lies_and_read_by_any_machine(desk, open_desk):
    elsewhere = open_desk(host="may-chu").worker
    [entry_id] = intake.add(desk.workspace, [path := desk.file(letter())])

    assert not elsewhere.step()
    assert desk.worker.see_through(entry_id, read=False).number == 1
    path.unlink()
    assert elsewhere.see_through(entry_id).status == "routed"


def test_files_added_together_are_never_numbered_out_of_order(desk):
    first, _ = intake.add(desk.workspace, [desk.file(letter(1)), desk.file(letter(2))])
    [alone] = intake.add(desk.workspace, [desk.file(letter(3))])

    taken = [queue.take(desk.workspace.database, "may-1", 60, queue.KINDS) for _ in range(3)]

    assert [job and job.entry_id for job in taken] == [first, alone, None]


@only_postgresql
def test_a_worker_skips_the_job_that_another_is_taking(desk):
    first, second = (intake.add(desk.workspace, [desk.file(letter(number))])[0] for number in (1, 2))

    with desk.workspace.database.transaction() as connection:
        connection.execute(select(jobs).where(jobs.c.entry_id == first).with_for_update())
        assert queue.take(desk.workspace.database, "may-1", 60, queue.KINDS).entry_id == second


@only_sqlite
def test_a_document_that_keeps_killing_its_worker_is_set_aside(desk):
    [entry_id] = intake.add(desk.workspace, [desk.file(letter())])
    for _ in range(5):
        queue.take(desk.workspace.database, "may-1", 0, queue.KINDS)

    assert "dừng đột ngột" in desk.worker.see_through(entry_id).cause


@only_sqlite
def test_a_fault_of_ours_costs_one_document_and_logs_none_of_its_text(desk, monkeypatch, caplog):
    settle = suggesting.settle

    def failing(connection, dossier, *rest, **values):
        if dossier.entry.number == 1:
            raise KeyError(dossier.document.text)
        return settle(connection, dossier, *rest, **values)

    monkeypatch.setattr(suggesting, "settle", failing)

    failed, fine = desk.take_in(desk.file(letter(1)), desk.file(letter(2)))

    assert (failed.status, failed.number, fine.status) == ("unreadable", 1, "routed")
    assert "KeyError" in caplog.text
    assert "sốt xuất huyết" not in caplog.text + failed.cause


def test_a_running_worker_takes_new_work_and_stops_when_told(desk):
    stop, troubles = threading.Event(), []
    thread = threading.Thread(target=Worker(desk.workspace, desk.readers).run, args=(stop, troubles.append))
    thread.start()
    try:
        [entry_id] = intake.add(desk.workspace, [desk.file(letter())])
        give_up = time.monotonic() + 120
        while inbox.get(desk.workspace, entry_id).status != "routed" and time.monotonic() < give_up:
            time.sleep(0.1)
    finally:
        stop.set()
        thread.join()

    assert (desk.found(statuses=("routed",)), troubles) == ([1], [])


def test_a_watched_file_is_taken_once_it_has_stopped_changing_and_only_once(desk):
    path, now = desk.file(letter()[:100]), [0]
    desk.file(b"x", "đang tải.pdf.crdownload")
    watching.watch(desk.workspace, desk.tray)

    def look(watcher):
        now[0] += watching.QUIET_SECONDS
        return watcher.poll()

    watcher = Watcher(desk.workspace, lambda: now[0])
    assert look(watcher) == []
    path.write_text(letter(), encoding="utf-8")
    assert look(watcher) == []
    [entry_id] = look(watcher)
    assert desk.worker.see_through(entry_id).number == 1

    restarted = Watcher(desk.workspace, lambda: now[0])
    assert look(restarted) == look(restarted) == look(watcher) == []
    assert path.exists()
    desk.tray.rename(desk.tray.with_name("đi vắng"))
    with pytest.raises(UserError, match="Không tìm thấy"):
        look(watcher)


@only_sqlite
def test_no_folder_that_we_write_to_can_be_watched(desk, workspace):
    desk.destination(CULTURE, folder=str(desk.file(b"").parent / "văn hóa"))
    with pytest.raises(UserError, match=CULTURE):
        watching.watch(workspace, desk.tray)
    with pytest.raises(UserError, match="thư mục dữ liệu"):
        watching.watch(workspace, workspace.folder / "outbox")
