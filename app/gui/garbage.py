"""Keeps Python's garbage collection in the window's thread.

Left alone, it runs in whichever thread happens to allocate, and a Qt object that is destroyed there can crash the
program.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_PAUSE_MS = 250
# A full collection stops every thread, and the words of one long PDF would set off several by Python's defaults.
_THRESHOLDS = (5_000, 10, 40)


class Collector(QObject):
    """Takes the place of automatic collection until it is stopped."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._collect)
        self._timer.start(_PAUSE_MS)
        gc.disable()

    def stop(self) -> None:
        self._timer.stop()
        gc.enable()

    def _collect(self) -> None:
        counts = gc.get_count()
        for generation in (2, 1, 0):
            if counts[generation] > _THRESHOLDS[generation]:
                gc.collect(generation)
                return
