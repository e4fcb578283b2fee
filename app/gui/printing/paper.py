"""A4 pages as PDF, in the type and margins that Nghị định 30/2020/NĐ-CP prescribes. Any thread may draw them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from PySide6.QtCore import QBuffer, QEventLoop, QIODevice, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextCursor,
    QTextDocument,
)

DOTS_PER_POINT = 10  # fine enough that glyphs are not rounded to uneven places
_FAMILIES = ("Times New Roman", "Tinos", "Liberation Serif", "Noto Serif", "DejaVu Serif")
_SAMPLE = "CỘNG HÒA XÃ HỘI Độc lập - Tự do - Hạnh phúc 25/03/2026"
_SAMPLE_IN_TIMES = 25.6  # its width in ems, rounded up


def font(points: float, *, bold: bool = False, italic: bool = False) -> QFont:
    """Type that takes no more room than Times of this size. The forms are laid out for Times, and some lack it."""
    made = _face()
    made.setPointSizeF(points * scale())
    made.setBold(bold)
    made.setItalic(italic)
    return made


@cache
def scale() -> float:
    """How much smaller this machine's type must be set to run as long as Times. A size in HTML is multiplied by it."""
    large = _face()
    large.setPixelSize(1000)
    ems = QFontMetricsF(large).horizontalAdvance(_SAMPLE) / large.pixelSize()
    return min(1.0, _SAMPLE_IN_TIMES / ems)


def _face() -> QFont:
    made = QFont(_family())
    made.setStyleHint(QFont.StyleHint.Serif)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


@cache
def _family() -> str:
    """One that has every Vietnamese letter. Some stand-ins for Times lack them, and would mix two types in a word."""
    whole = QFontDatabase.families(QFontDatabase.WritingSystem.Vietnamese)
    return next((name for name in _FAMILIES if name in whole), _FAMILIES[0])


def pdf(title: str, draw: Callable[[QPdfWriter], object], *, landscape: bool = False) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Văn Thư")
    writer.setResolution(72 * DOTS_PER_POINT)
    way = QPageLayout.Orientation.Landscape if landscape else QPageLayout.Orientation.Portrait
    margins = QMarginsF(15, 20, 15, 12) if landscape else QMarginsF(30, 20, 15, 20)
    writer.setPageLayout(QPageLayout(QPageSize(QPageSize.PageSizeId.A4), way, margins, QPageLayout.Unit.Millimeter))
    draw(writer)
    return bytes(buffer.data().data())


def print_html(html: str, device: QPagedPaintDevice, sizes: Sequence[float]) -> None:
    """In the first of `sizes` that keeps it on one page, or else in the last. The caller escapes a document's text."""
    print_sheets([html], device, sizes)


def print_sheets(sheets: Iterable[str], device: QPagedPaintDevice, sizes: Sequence[float]) -> None:
    """Prints as `print_html` does, each text from a new page and in the size that suits it."""
    is_first = True
    with QPainter(device) as painter:
        for html in sheets:
            document = _laid_out(html, device, sizes)
            for number in range(document.pageCount()):
                if not is_first:
                    device.newPage()
                is_first = False
                _paint_page(painter, document, number)


def _paint_page(painter: QPainter, document: QTextDocument, number: int) -> None:
    size = document.pageSize()
    context = QAbstractTextDocumentLayout.PaintContext()
    context.clip = QRectF(0, number * size.height(), size.width(), size.height())
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Text, "black")  # whatever the window's look
    context.palette = palette
    painter.save()
    painter.translate(0, -context.clip.top())
    painter.setClipRect(context.clip)
    document.documentLayout().draw(painter, context)
    painter.restore()


def _laid_out(html: str, device: QPagedPaintDevice, sizes: Sequence[float]) -> QTextDocument:
    QEventLoop()  # gives this thread the timers that the layout of a long text asks for
    document = QTextDocument()
    document.documentLayout().setPaintDevice(device)
    document.setDocumentMargin(1)  # a line that touches a page's edge would be drawn on its neighbour too
    document.setHtml(html)
    document.setPageSize(QSizeF(device.width(), device.height()))
    for points in sizes:
        document.setDefaultFont(font(points))
        if document.pageCount() == 1:
            break
    _part_at_page_breaks(document)
    return document


def _part_at_page_breaks(document: QTextDocument) -> None:
    """Qt draws the line before a break on the next page too, hidden from the eye but not from search or copying."""
    block, height = document.begin(), document.pageSize().height()
    while block.isValid():
        top, layout = document.documentLayout().blockBoundingRect(block).top(), block.layout()
        lines = [layout.lineAt(number) for number in range(layout.lineCount())]
        turned = (line for line in lines if (top + line.y()) // height > (top + lines[0].y()) // height)
        if line := next(turned, None):
            cursor = QTextCursor(document)
            cursor.setPosition(block.position() + line.textStart())
            cursor.insertBlock()
            document.markContentsDirty(0, document.characterCount())  # laid out in part, a line may straddle the edge
        block = block.next()
