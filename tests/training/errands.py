"""Work for a child process, which must be able to import it."""

import os
import threading

from nlp.messages import UserError


def report_and_wait(report):
    report(str(os.getpid()))
    threading.Event().wait()


def die(_):
    os._exit(9)


def refuse(words, _):
    raise UserError(words)
