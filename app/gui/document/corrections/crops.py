"""The part of the page that a doubtful number or date was read from, to be shown beside the box that it is typed in."""

import re
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QLineEdit

from app.gui.language import tr
from app.gui.session import Session
from app.gui.widgets.basic import Label
from app.office.dispatch.checking import page_of, place_of
from nlp.document import Box
from nlp.extraction import Extraction
from nlp.messages import UserError

UNREAD = re.compile(r"…+|\.{3,}")  # stands for digits that could not be read
_BY_HAND = re.compile(r"[^/]*?(?=-[^\W\d]+/|/)")  # the serial of a number, or the day of a date
_PAGE_PIXELS = 1700
_CROP_WIDTH, _CROP_HEIGHT = 520, 260


def crops_of(session: Session, path: Path | None, extraction: Extraction, fields: Iterable[str]) -> dict[str, QImage]:
    """By field; none where the file has no pages, or they cannot be drawn. For a background thread."""
    from app.gui.document.reader import original

    document, header = extraction.document, extraction.header
    if not path or document.format not in ("pdf", "image"):
        return {}
    try:
        drawn = session.readers.call(original.picture, path, document.format, page_of(document, header), _PAGE_PIXELS)
    except UserError:  # the clerk still has the paper
        return {}
    page = QImage(drawn.rgb, drawn.width, drawn.height, 3 * drawn.width, QImage.Format.Format_RGB888)
    return {field: _crop(page, place_of(field, document, header, drawn.width / drawn.height)) for field in fields}


def _crop(page: QImage, box: Box) -> QImage:
    width, height = page.width(), page.height()
    corner = int(box.left * width), int(box.top * height)
    return page.copy(QRect(*corner, int((box.right - box.left) * width), int((box.bottom - box.top) * height)))


def crop_label(crop: QImage | None) -> Label:
    if crop is None:
        return Label(tr("Không hiện được trang ở đây. Hãy xem bản giấy hoặc tệp gốc."), "muted", wrap=True)
    label = Label()
    ratio = label.devicePixelRatioF()
    how = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    picture = QPixmap.fromImage(crop.scaled(int(_CROP_WIDTH * ratio), int(_CROP_HEIGHT * ratio), *how))
    picture.setDevicePixelRatio(ratio)
    label.setPixmap(picture)
    label.setAccessibleName(tr("Ảnh chụp từ bản gốc"))
    return label


def enter(editor: QLineEdit) -> None:
    """Puts the keyboard in the field, with the part selected that is most likely to be wrong."""
    editor.setFocus()
    found = UNREAD.search(editor.text()) or _BY_HAND.match(editor.text())
    if found:
        editor.setSelection(found.start(), len(found[0]))
    else:
        editor.selectAll()
