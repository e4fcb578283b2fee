import os
import threading
from functools import partial

import psutil
import pytest

from nlp.messages import UserError
from tests.training.errands import die, refuse, report_and_wait
from training.child import Stopped, run_in_child


def test_a_cancel_ends_the_process():
    cancelled, children = threading.Event(), []

    def report(event):
        children.append(int(event))
        cancelled.set()

    with pytest.raises(Stopped, match="Đã dừng"):
        run_in_child(report_and_wait, report, cancelled)
    assert children[0] != os.getpid()
    assert not psutil.pid_exists(children[0])


def test_nothing_is_imported_from_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "multiprocessing.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match=r"^Không được$"):
        run_in_child(partial(refuse, "Không được"))


def test_a_crash_is_told_and_a_refusal_keeps_its_words():
    with pytest.raises(Stopped, match="đột ngột"):
        run_in_child(die)
    with pytest.raises(UserError, match=r"^Không được$"):
        run_in_child(partial(refuse, "Không được"))
