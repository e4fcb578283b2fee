"""Find in the document, with or without accents."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from app.gui.document.highlights import Highlights, Range
from app.gui.widgets.basic import Label, action, row, tool
from nlp.assembly import tidy
from nlp.text.spelling import unaccented

_MOST_MATCHES = 10_000


def find(text: str, bare_text: str, query: str) -> list[Range]:
    """`bare_text` is `unaccented(text)`. Accents that are typed must match, wherever the tone mark stands."""
    query = tidy(query)
    if not query:
        return []
    found = (match.span() for match in re.finditer(re.escape(unaccented(query)).replace(r"\ ", r"\s"), bare_text))
    if unaccented(query) != query.lower():
        wanted = _letters_and_accents(query)
        found = (match for match in found if _letters_and_accents(text[match[0] : match[1]]) == wanted)
    return list(islice(found, _MOST_MATCHES))


def _letters_and_accents(text: str) -> list[list[str]]:
    return [sorted(word) for word in unicodedata.normalize("NFD", text.lower()).split()]


class FindBar(QWidget):
    def __init__(self, highlights: Highlights, top_offset: Callable[[], int], closed: Callable[[], object]) -> None:
        super().__init__()
        self._highlights, self._top_offset, self._closed = highlights, top_offset, closed
        self._text = ""
        self._bare_text: str | None = None
        self._index = 0
        self.field = QLineEdit()
        self.field.setPlaceholderText(self.tr("Tìm trong văn bản, có dấu hoặc không dấu"))
        self.field.textChanged.connect(self._search)
        self.count = Label(kind="muted")
        back = action(self, self.tr("Kết quả trước"), lambda: self._step(-1), "Shift+F3", "up")
        onward = action(self, self.tr("Kết quả sau"), lambda: self._step(1), "F3", "down")
        close = action(self, self.tr("Đóng ô tìm kiếm"), self.dismiss, icon="close")
        self.setLayout(row(self.field, self.count, tool(back), tool(onward), tool(close), spacing=4, margin=6))
        self.hide()

    def set_text(self, text: str) -> None:
        self._text, self._bare_text = text, None
        self.field.clear()
        self.hide()

    def begin(self, query: str = "") -> None:
        self.show()
        self.field.setText(query or self.field.text())
        self.field.selectAll()
        self.field.setFocus()

    def mark(self, places: Sequence[Range]) -> None:
        """Shows what a search of the inbox found, to be stepped through like the bar's own matches."""
        self.field.clear()
        self._highlights.set_matches(list(places))
        self._index = -1
        self.count.setText(self.tr("{count} chỗ khớp").format(count=len(places)) if places else "")
        self.setVisible(bool(places))

    def go_to(self, place: Range) -> None:
        """Points at one of the matches."""
        self._index = bisect_left(self._highlights.matches, place)
        self._step(0)

    def dismiss(self) -> None:
        self.mark(())
        self._closed()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)

    def _search(self, query: str) -> None:
        if self._bare_text is None and query:
            self._bare_text = unaccented(self._text)
        matches = find(self._text, self._bare_text or "", query)
        self._highlights.set_matches(matches)
        self.count.setText(self.tr("Không thấy") if query.strip() else "")
        if matches:
            self._index = bisect_left(matches, (self._top_offset(), 0))
            self._step(0)

    def _step(self, step: int) -> None:
        if matches := self._highlights.matches:
            self._index = (self._index + step) % len(matches)
            self.count.setText(f"{self._index + 1}/{len(matches)}{'+' if len(matches) == _MOST_MATCHES else ''}")
            self._highlights.point_at(*matches[self._index])
