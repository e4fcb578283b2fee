import io
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest
from reportlab.pdfgen.canvas import Canvas

from nlp.document import UnreadableFile
from nlp.reading.isolation import Cancelled, Readers
from nlp.reading.limits import MB
from tests.nlp.reading import misbehaving
from tests.nlp.reading.office_files import docx, paragraph

LETTER = docx(paragraph("Sở Y tế"))


@pytest.fixture
def readers():
    with Readers(2, memory_bytes=500 * MB) as pool:
        yield pool


def eventually(condition):
    deadline = time.monotonic() + 90
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


def hanging_processes(note):
    assert eventually(note.exists)
    return [int(pid) for pid in note.read_text().split()]


def three_pages():
    canvas = Canvas(buffer := io.BytesIO())
    for word in ("one", "two", "three"):
        canvas.drawString(72, 500, f"This is the text of page {word} of a short report about the office.")
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def test_one_light_process_serves_file_after_file(readers):
    pid = readers.call(os.getpid)
    with pytest.raises(UnreadableFile, match="hỏng"):
        readers.read(LETTER[:-60])

    assert readers.read(LETTER).text == "Sở Y tế"
    assert readers.call(misbehaving.chatter) == "answer"
    assert readers.call(os.getpid) == pid != os.getpid()
    assert not {"torch", "PySide6", "pytest"} & readers.call(misbehaving.loaded_modules)


@pytest.mark.parametrize(("job", "cause"), [((os.abort,), "dừng đột ngột"), ((bytearray, 1000 * MB), "bộ nhớ")])
def test_a_crash_or_a_greed_for_memory_costs_one_file(readers, job, cause):
    with pytest.raises(UnreadableFile, match=cause):
        readers.call(*job)
    assert readers.read(LETTER).text == "Sở Y tế"


def test_a_hang_is_given_up():
    with Readers(1, silent_seconds=0.3) as readers, pytest.raises(UnreadableFile, match="không tiến triển"):
        readers.call(time.sleep, 120)


@pytest.mark.parametrize("how", ["cancel", "close"])
def test_stopping_ends_the_process_and_its_children(readers, tmp_path, how):
    cancel = threading.Event()
    with ThreadPoolExecutor() as threads:
        job = threads.submit(readers.call, misbehaving.hang_with_a_child, tmp_path / "pids", cancel=cancel)
        pids = hanging_processes(tmp_path / "pids")
        cancel.set() if how == "cancel" else readers.close()
        assert isinstance(job.exception(), Cancelled)
    assert eventually(lambda: all(map(has_ended, pids)))


@pytest.mark.skipif(sys.platform == "darwin", reason="there a busy process ends only after its job")
def test_a_killed_parent_leaves_no_process_behind(tmp_path):
    code = (
        "import pathlib, sys; from nlp.reading.isolation import Readers; from tests.nlp.reading import misbehaving;"
        "Readers().call(misbehaving.hang_with_a_child, pathlib.Path(sys.argv[1]))"
    )
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, "-c", code, tmp_path / "pids"], env=environment) as parent:
        pids = hanging_processes(tmp_path / "pids")
        parent.kill()
    assert eventually(lambda: all(map(has_ended, pids)))


def test_a_batch_comes_in_order_with_its_failures_in_place(readers, tmp_path):
    paths = [tmp_path / f"{number}.doc" for number in range(12)]
    for number, path in enumerate(paths[1:], 1):
        path.write_bytes(docx(paragraph(f"Số {number}")) if number % 2 else f"Số {number}".encode())

    outcomes = dict(readers.read_all(paths))

    assert list(outcomes) == paths
    assert isinstance(outcomes.pop(paths[0]), UnreadableFile)
    assert [document.text for document in outcomes.values()] == [f"Số {number}" for number in range(1, 12)]


def test_the_first_page_comes_before_the_progress_of_the_rest(readers):
    events = []

    document = readers.read(three_pages(), progress=lambda *step: events.append(step), first_page=events.append)

    assert "page one" in events[0].text
    assert "page two" not in events[0].text
    assert events[-1] == (3, 3)
    assert "page three" in document.text


def test_a_callback_that_raises_leaves_no_stale_answer(readers):
    def give_up(done, total):
        raise KeyError

    with pytest.raises(KeyError):
        readers.read(three_pages(), progress=give_up)
    assert readers.read(LETTER).text == "Sở Y tế"


def test_a_module_in_the_current_folder_is_not_imported(readers, tmp_path, monkeypatch):
    (tmp_path / "zipfile.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert readers.read(LETTER).text == "Sở Y tế"
