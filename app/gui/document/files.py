"""The reader with a tab for each of an entry's files, so that an attachment is read where its letter is."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QStackedLayout, QTabBar, QWidget

from app.gui.document.highlights import Highlights, Range
from app.gui.document.reader.reader import Reader
from app.gui.session import Session
from app.gui.widgets.basic import Label, action, button, column, frame, literal, row, tip

if TYPE_CHECKING:
    from app.office.entries.dossier import File
    from app.office.entries.matches import Match
    from app.office.entries.review import Review

_TAB_WIDTH = 190


class Files(QWidget):
    """The findings point into the main file, so it comes back into sight whenever one of them is chosen."""

    outside_wanted = Signal(int)  # to open the file at this place in another program

    def __init__(self, session: Session, main: Reader, highlights: Highlights) -> None:
        super().__init__()
        self._session, self._main = session, main
        self._review: Review | None = None
        self._marks = Highlights(self)  # in the attachment
        self._matches: dict[int, Match] = {}
        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setAccessibleName(self.tr("Các tệp của văn bản"))
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.hide()
        self._faces = QStackedLayout()
        self._faces.addWidget(main)
        self._whole_workbook = button(self.tr("Mở bằng chương trình khác"), self._open_outside, "open")
        self._whole_workbook.hide()
        self.setLayout(column(self.tabs, self._faces, self._whole_workbook, spacing=2))
        action(self, self.tr("Tệp tiếp theo của văn bản"), self._step, "Ctrl+Tab")
        self.tabs.currentChanged.connect(self._show_file)
        highlights.wanted.connect(self.show_main)

    @cached_property
    def attachment(self) -> Reader:
        """Built when the first one is opened."""
        reader = Reader(self._session, self._marks)
        reader.legend.hide()
        self._faces.addWidget(reader)
        return reader

    @cached_property
    def _unread(self) -> QWidget:
        hint = Label(self.tr("Không xem được tệp này trong cửa sổ."), "muted")
        outside = button(self.tr("Mở bằng chương trình khác"), self._open_outside, "open")
        face = frame(column(None, row(None, hint, None), row(None, outside, None), None), "card")
        self._faces.addWidget(face)
        return face

    def show_files(self, review: "Review | None") -> None:
        """The same files again stay as they are, with the chosen one in sight."""
        same = _listing(review) == _listing(self._review)
        self._review = review
        if same:
            return
        self._matches = {}
        with QSignalBlocker(self.tabs):
            while self.tabs.count():
                self.tabs.removeTab(0)
            for file in review.dossier.files if review else ():
                self.tabs.setTabToolTip(self.tabs.addTab(""), tip(file.name))
        self._name_tabs()
        self.tabs.setVisible(self.tabs.count() > 1)
        self._whole_workbook.hide()
        self._faces.setCurrentWidget(self._main)

    def show_main(self) -> None:
        self.tabs.setCurrentIndex(0)

    def selection(self) -> tuple[Range, "File | None"]:
        """Returns what is selected in the file in sight, and that file if it is an attachment."""
        number = self.tabs.currentIndex()
        if number <= 0 or self._review is None:
            return self._main.text.selection(), None
        file = self._review.dossier.files[number]
        return self.attachment.text.selection() if file.document and file.document.text else (0, 0), file

    def mark(self, matches: "Sequence[Match]") -> None:
        """Marks where a search matched, and goes to the first place. No matches take the marks off."""
        if not (matches or self._matches):
            return
        self._matches = {each.file: each for each in matches}
        self._name_tabs()
        self._mark(self._main, 0)
        first = next((each for each in matches if each.places), None)
        if first:
            self.point_at(first.file, first.places[0])
        elif self._faces.currentWidget() is not self._main:
            self._show_file(self.tabs.currentIndex())

    def point_at(self, file: int, place: Range) -> None:
        """Brings one of the marked places into sight."""
        self.tabs.setCurrentIndex(file)
        reader = self.attachment if file else self._main
        self._mark(reader, file)
        reader.find_bar.go_to(place)

    def point_into(self, name: str, place: Range) -> None:
        """Brings a stretch of the named attachment into sight."""
        for number, file in enumerate(self._review.dossier.files if self._review else ()):
            if number and file.name == name:
                self.tabs.setCurrentIndex(number)
                self._marks.point_at(*place)
                return

    def _name_tabs(self) -> None:
        for number, file in enumerate(self._review.dossier.files if self._review else ()):
            name = self.fontMetrics().elidedText(file.name, Qt.TextElideMode.ElideMiddle, _TAB_WIDTH)
            match = self._matches.get(number)
            self.tabs.setTabText(number, literal(f"{name} ({len(match.places)})" if match and match.places else name))

    def _show_file(self, number: int) -> None:
        self._whole_workbook.hide()
        if number <= 0 or self._review is None:
            self._faces.setCurrentWidget(self._main)
            return
        file = self._review.dossier.files[number]
        if not (file.document and file.document.text):
            self._faces.setCurrentWidget(self._unread)
            return
        original = self._session.workspace.originals.path(file.checksum) if file.checksum else None
        self._faces.setCurrentWidget(self.attachment)
        self._whole_workbook.setVisible(file.document.format == "workbook")  # only its tasks are shown here
        self.attachment.set_name(file.name)
        self._marks.clear()
        self.attachment.show_document(file.document, original)
        self._mark(self.attachment, number)

    def _mark(self, reader: Reader, file: int) -> None:
        reader.find_bar.mark(self._matches[file].places if file in self._matches else ())

    def _step(self) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + 1) % max(1, self.tabs.count()))

    def _open_outside(self) -> None:
        self.outside_wanted.emit(self.tabs.currentIndex())


def _listing(review: "Review | None") -> list[tuple[int, int | None]]:
    return [(file.id, file.reading_id) for file in review.dossier.files] if review else []
