"""Inputs that several of the page's forms have."""

from PySide6.QtWidgets import QLineEdit, QWidget

from app.gui import dialogs
from app.gui.widgets import button, row


class FolderField(QWidget):
    def __init__(self, title: str, hint: str = "", text: str = "") -> None:
        super().__init__()
        self.edit = QLineEdit(text)
        self.edit.setPlaceholderText(hint)
        self.edit.setAccessibleName(title)
        choose = button(
            self.tr("Chọn…"), lambda: dialogs.choose_folder(self, title, lambda at: self.edit.setText(str(at)))
        )
        choose.setAutoDefault(False)
        self.setLayout(row(self.edit, choose))

    @property
    def text(self) -> str:
        return self.edit.text().strip().strip('"')  # Windows copies a path with quotes
