"""Messages, questions and file dialogs. None of them blocks: each calls back, so tests can drive the real ones."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLayout, QLineEdit, QMessageBox, QWidget

from app.gui.language import tr
from app.gui.preferences import recall, remember
from app.gui.widgets.basic import Item, button, column, literal, row

DOCUMENTS = "*.pdf *.docx *.doc *.rtf *.odt *.html *.htm *.txt *.png *.jpg *.jpeg *.tif *.tiff *.webp *.bmp *.eml *.msg"


def tell(parent: QWidget, text: str, *, warning: bool = True) -> None:
    _present(_message(parent, text, QMessageBox.Icon.Warning if warning else QMessageBox.Icon.Information))


def ask(parent: QWidget, question: str, verb: str, then: Callable[[], object]) -> None:
    """`verb` is the text of the button that goes ahead, such as "Xóa". Cancel is the default."""
    box = _message(parent, question, QMessageBox.Icon.Question)
    box.addButton(literal(verb), QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: then())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    _present(box)


def show(parent: QWidget, title: str, body: Item) -> None:
    """Something to read. What is to be saved goes in a Form."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    dialog.setLayout(column(body, buttons, spacing=14, margin=18))
    dialog.setMinimumWidth(480)
    _present(dialog)


def choose_files(parent: QWidget, title: str, then: Callable[[list[Path]], object], kinds: str = "") -> None:
    """`kinds` is a Qt name filter. Without one, the documents that can be read are offered."""
    dialog = _file_dialog(parent, title, QFileDialog.FileMode.ExistingFiles, then)
    filters = (kinds or f"{tr('Văn bản')} ({DOCUMENTS})", f"{tr('Mọi tệp')} (*)")
    dialog.setNameFilters(list(dict.fromkeys(filters)))
    _present(dialog)


def choose_folder(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    _present(_file_dialog(parent, title, QFileDialog.FileMode.Directory, lambda paths: then(paths[0])))


def folder_row(line: QLineEdit, title: str) -> QLayout:
    """`line` with a button that fills it in."""

    def browse() -> None:
        choose_folder(line.window(), title, lambda path: line.setText(str(path)))

    def unquote(text: str) -> None:
        if len(text) > 1 and text[0] == text[-1] == '"':  # as Windows copies a path
            line.setText(text[1:-1])

    line.setAccessibleName(title)
    line.textEdited.connect(unquote)
    choose = button(tr("Chọn…"), browse)
    choose.setAutoDefault(False)
    return row(line, choose)


def choose_target(parent: QWidget, title: str, name: str, then: Callable[[Path], object]) -> None:
    """Ask where to save a file. `name` is the one proposed, and its suffix is added where the user types none."""
    suffix = Path(name).suffix.lstrip(".")
    dialog = _file_dialog(parent, title, QFileDialog.FileMode.AnyFile, lambda paths: then(paths[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.setNameFilter(f"{suffix.upper()} (*.{suffix})")
    dialog.selectFile(name)
    _present(dialog)


def _file_dialog(
    parent: QWidget, title: str, mode: QFileDialog.FileMode, then: Callable[[list[Path]], object]
) -> QFileDialog:
    def chosen(names: list[str]) -> None:
        if names:
            remember("folder", str(Path(names[0]).parent))
            then([Path(name) for name in names])

    dialog = QFileDialog(parent, title, recall("folder", str(Path.home())))
    dialog.setFileMode(mode)
    dialog.filesSelected.connect(chosen)
    return dialog


def _message(parent: QWidget, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setWindowTitle("Văn Thư")
    box.setIcon(icon)
    box.setText(text)
    return box


def _present(dialog: QDialog) -> None:
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
