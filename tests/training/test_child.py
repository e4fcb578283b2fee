import json
import os
import threading
from functools import partial

import psutil
import pytest

from nlp.messages import UserError
from tests.training.errands import die, refuse, report_and_wait, save_when_told, train_for_ever
from training.child import run_in_child
from training.settings import Step
from training.stopping import Stopped


def test_a_cancel_ends_the_process():
    cancelled, children = threading.Event(), []

    def report(event):
        children.append(int(event))
        cancelled.set()

    with pytest.raises(Stopped, match="Đã dừng"):
        run_in_child(report_and_wait, report, cancelled)
    assert children[0] != os.getpid()
    assert not psutil.pid_exists(children[0])


def test_a_stop_saves_a_checkpoint_of_the_step_in_hand(tmp_path):
    cancelled, steps = threading.Event(), []

    def report(event):
        assert isinstance(event, Step)
        steps.append(event.step)
        cancelled.set()

    with pytest.raises(Stopped, match="Đã dừng"):
        run_in_child(partial(train_for_ever, tmp_path), report, cancelled)
    [checkpoint] = tmp_path.glob("step-*")
    assert json.loads((checkpoint / "position.json").read_bytes())["step"] > steps[-1]


def test_ctrl_c_lets_even_a_childs_child_save_its_work(tmp_path):
    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_in_child(partial(run_in_child, partial(save_when_told, tmp_path / "saved")), interrupt)
    assert (tmp_path / "saved").exists()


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
