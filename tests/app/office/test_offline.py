"""Reading, routing, correcting and retraining open no connection, in any of their processes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from app.office.dispatch import orders
from app.office.entries import editing, review
from app.office.workspace import Workspace
from nlp.reading.isolation import Readers
from nlp.spans import Span
from resources import RESOURCES
from tests.app.office.desks import OFFICE, Desk, draw_slip, letter

# Python runs this as it starts, in child processes too. An attempt is noted and refused before anything is sent.
GUARD = """
import os, sys

def note(text):
    with open(os.environ["GUARD_LOG"], "a") as log:
        print(text, file=log)

def guard(event, arguments):
    looks_up = event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")
    if looks_up or (event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple)):
        note(event)
        raise OSError("no network in this test")

sys.addaudithook(guard)
note("started")
"""


def a_days_work(tray):
    with Workspace.open() as workspace, Readers() as readers:
        workspace.set_office(OFFICE)
        desk = Desk(workspace, readers, tray)
        for entry in desk.take_in(RESOURCES / "samples"):
            shown = editing.correct_header(workspace, review.load(workspace, entry.id), {"urgency": "khẩn"})
            assert orders.confirm(workspace, shown.entry, draw_slip).status == "dispatched"


def retraining(tray):
    from app.office.models.training import retrain

    with Workspace.open() as workspace, Readers() as readers:
        for number in range(3):
            entry = Desk(workspace, readers, tray).receive(letter(number + 1, body=f"Thôn {number} có {number} ca."))
            shown = review.load(workspace, entry.id)
            start = shown.analysis.document.text.index("ca bệnh")
            review.mark_reviewed(workspace, editing.replace_spans(workspace, shown, add=[Span(start, start + 7, "ĐT")]))
        assert retrain(workspace, lambda *progress: None).candidate.card


def noted_during(program, folder):
    (folder / "sitecustomize.py").write_text(GUARD)
    environment = {name: value for name, value in os.environ.items() if not name.endswith("_OFFLINE")}
    environment |= {"PYTHONPATH": f"{folder}{os.pathsep}{Path(__file__).parents[3]}", "GUARD_LOG": str(folder / "log")}
    status = subprocess.run([sys.executable, "-c", program], env=environment, cwd=folder, check=False).returncode
    return status, (folder / "log").read_text().split()


@pytest.mark.parametrize("work", ["a_days_work", "retraining"])
def test_no_connection_is_opened(work, tmp_path):
    if work == "retraining":
        pytest.importorskip("torch")

    status, noted = noted_during(
        f"from tests.app.office.test_offline import *; {work}(Path('tray').absolute())", tmp_path
    )

    assert (status, set(noted)) == (0, {"started"})
    assert len(noted) > 1, "the child processes were not watched"


def test_the_guard_sees_a_connection(tmp_path):
    program = "import socket; own = socket.create_server(('127.0.0.1', 0)); socket.socket().connect(own.getsockname())"

    assert noted_during(program, tmp_path) == (1, ["started", "socket.connect"])
