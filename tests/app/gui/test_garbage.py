import threading
import time
import weakref
from functools import partial

from PySide6.QtCore import Qt

from app.gui.background import Background


class Knot:
    def __init__(self):
        self.itself = self


def test_garbage_that_a_task_makes_is_collected_in_the_windows_thread(qtbot):
    background, threads = Background(), set()

    def litter(task):
        for _ in range(20_000):
            weakref.finalize(Knot(), lambda: threads.add(threading.current_thread()))

    background.start(litter)
    qtbot.waitUntil(lambda: bool(threads) and not background.tasks, timeout=120_000)
    background.close()
    assert threads == {threading.main_thread()}


def test_what_a_task_holds_is_released_in_the_windows_thread_even_if_its_own_is_slow_to_end(qtbot):
    class Held:
        def __del__(self):
            released_in.append(threading.current_thread())

    def linger():
        if threading.current_thread() is not threading.main_thread():
            time.sleep(0.2)

    released_in, background = [], Background()
    background.posted.connect(lambda _: linger(), Qt.ConnectionType.DirectConnection)
    background.start(partial(lambda held, task: None, Held()))
    qtbot.waitUntil(lambda: bool(released_in))
    background.close()
    assert released_in == [threading.main_thread()]
