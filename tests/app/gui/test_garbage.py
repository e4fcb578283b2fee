import threading
import weakref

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
