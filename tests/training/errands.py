"""Work for a child process, which must be able to import it."""

import os
import threading
import time

from nlp.messages import UserError
from training import stopping


def report_and_wait(report):
    report(str(os.getpid()))
    threading.Event().wait()


def save_when_told(file, report):
    with stopping.deferred() as told_to_stop:
        report("working")
        told_to_stop.wait()
        time.sleep(0.2)
        file.touch()


def train_for_ever(folder, report):
    import numpy as np

    from training.loop.batches import Row
    from training.loop.trainer import fit
    from training.model.bilstm import BiLstm
    from training.model.network import Network
    from training.settings import Settings

    rows = [Row(np.arange(4), np.arange(4), np.arange(4) % 3)] * 8
    fit(Network(BiLstm(12, 8, 2), "softmax", 3), rows, Settings(10**9, 4), folder, report=report)


def die(_):
    os._exit(9)


def refuse(words, _):
    raise UserError(words)
