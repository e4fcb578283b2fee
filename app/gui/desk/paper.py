"""A4 pages as PDF, in the type and margins that Nghị định 30/2020/NĐ-CP prescribes. Any thread may draw them."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QFont, QFontDatabase, QPageLayout, QPageSize, QPdfWriter

DOTS_PER_POINT = 10  # fine enough that glyphs are not rounded to uneven places
_FAMILIES = ("Times New Roman", "Tinos", "Liberation Serif", "Noto Serif", "DejaVu Serif")


def font(points: float, *, bold: bool = False, italic: bool = False) -> QFont:
    made = QFont(_family())
    made.setStyleHint(QFont.StyleHint.Serif)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setPointSizeF(points)
    made.setBold(bold)
    made.setItalic(italic)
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
