"""Sets a draft as a Word file, in the form that annex I of Nghị định 30/2020/NĐ-CP gives a công văn."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path

import docx
from docx.document import Document
from docx.enum.table import WD_TABLE_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor
from docx.table import _Cell
from docx.text.paragraph import Paragraph

from app.office.reports.dating import month_and_year
from app.office.reports.drafts.letterhead import BLANK, Letterhead
from app.office.reports.spreadsheets import printable
from app.store.files import replacing

_TYPE = "Times New Roman"
_LEFT, _RIGHT = 66, 104  # the letterhead's columns in millimetres. With their padding they reach into the margins
_PADDING = 4
_GAP = "\xa0" * 8  # for the number and the day, which the clerk gives when the letter goes out


@dataclass(frozen=True, slots=True)
class Draft:
    head: Letterhead
    number: str  # from the stroke on: "/UBND-VHXH"
    subject: str
    day: date
    addressee: str
    opening: str
    headings: tuple[str, ...]
    closing: str
    kept: str  # the last line of Nơi nhận


def write_docx(path: Path, draft: Draft) -> None:
    """Writes the file whole, or not at all."""
    document = docx.Document()
    _set_up(document, draft)
    _letterhead(document, draft)
    greeting = document.add_paragraph(printable(f"Kính gửi: {draft.addressee}."))
    greeting.alignment = WD_ALIGN_PARAGRAPH.CENTER
    greeting.paragraph_format.space_before = greeting.paragraph_format.space_after = Pt(18)
    document.add_paragraph(printable(draft.opening), "Body Text")
    for number, heading in enumerate(draft.headings, 1):
        document.add_paragraph(printable(f"{number}. {heading}"), "Heading 1")
        document.add_paragraph(BLANK, "Body Text")
    if not draft.headings:
        document.add_paragraph(BLANK, "Body Text")
    closing = document.add_paragraph(printable(draft.closing), "Body Text").paragraph_format
    closing.keep_with_next, closing.space_after = True, Pt(12)  # a signature must not stand alone on a page
    _signature(document, draft)
    with replacing(path) as partial, partial.open("wb") as file:
        document.save(file)


def _set_up(document: Document, draft: Draft) -> None:
    """The page, the styles, and page numbers from the second page on."""
    about = document.core_properties
    about.title, about.author, about.comments, about.language = printable(draft.subject)[:255], "", "", "vi-VN"
    about.created = about.modified = datetime.now(UTC)
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.top_margin, page.bottom_margin, page.left_margin, page.right_margin = Mm(20), Mm(20), Mm(30), Mm(15)
    page.header_distance = Mm(10)
    for language in document.styles.element.iter(qn("w:lang")):
        language.set(qn("w:val"), "vi-VN")
    for mode in document.settings.element.iter(qn("w:compatSetting")):
        if mode.get(qn("w:name")) == "compatibilityMode":
            mode.set(qn("w:val"), "15")  # or Word opens it as a file of an old version
    for name in ("Normal", "Body Text", "Heading 1"):
        style = document.styles[name]
        style.element.get_or_add_rPr()._remove_rFonts()  # the theme's type would win over ours
        style.font.name, style.font.size, style.font.color.rgb = _TYPE, Pt(14), RGBColor(0, 0, 0)
        form = style.paragraph_format
        form.space_before, form.space_after, form.line_spacing = Pt(0), Pt(0), 1.0
        if name != "Normal":
            form.alignment, form.first_line_indent, form.space_after = WD_ALIGN_PARAGRAPH.JUSTIFY, Mm(10), Pt(6)
    page.different_first_page_header_footer = True
    number = page.header.paragraphs[0]
    number.style, number.alignment = "Normal", WD_ALIGN_PARAGRAPH.CENTER
    number._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))


def _letterhead(document: Document, draft: Draft) -> None:
    head = draft.head
    (name, motto), (number, day) = _two_columns(document, rows=2)
    if head.parent:
        _line(name, head.parent, 12)
    for line in head.lines:
        _line(name, line, 13, bold=True)
    _rule(name, 24, _LEFT)
    _line(number, f"Số: {_GAP}{draft.number}", 13)
    _line(number, draft.subject, 12).paragraph_format.space_before = Pt(6)
    _line(motto, "CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM", 13, bold=True)
    _line(motto, "Độc lập - Tự do - Hạnh phúc", 14, bold=True)
    _rule(motto, 60, _RIGHT)
    _line(day, f"{head.place}, ngày{_GAP}{month_and_year(draft.day)}", 14, italic=True)


def _signature(document: Document, draft: Draft) -> None:
    [(copies, signer)] = _two_columns(document, rows=1, widths=(82, 83))
    _line(copies, "Nơi nhận:", 12, bold=True, italic=True)
    for line in ("Như trên;", draft.kept):
        _line(copies, f"- {line}", 11)
    for paragraph in copies.paragraphs:
        paragraph.alignment = WD_ALIGN_PARAGRAPH.LEFT
    for line in draft.head.signer:
        _line(signer, line, 14, bold=True)
    _line(signer, BLANK, 14, bold=True).paragraph_format.space_before = Pt(72)


def _two_columns(document: Document, rows: int, widths: tuple[int, int] = (_LEFT, _RIGHT)) -> list[tuple[_Cell, ...]]:
    """A table without borders, whose rows stay on one page. Returns the cells of each row."""
    table = document.add_table(rows, 2)
    table.autofit, table.alignment = False, WD_TABLE_ALIGNMENT.CENTER
    for column, width in zip(table.columns, widths, strict=True):
        column.width = Mm(width)
        for cell in column.cells:
            cell.width = Mm(width)
    for row in table.rows:
        row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
    return [row.cells for row in table.rows]


def _line(cell: _Cell, text: str, points: float, *, bold: bool = False, italic: bool = False) -> Paragraph:
    paragraph: Paragraph = cell.add_paragraph() if cell.text else cell.paragraphs[0]
    paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
    run = paragraph.add_run(printable(text))
    run.font.size, run.bold, run.italic = Pt(points), bold, italic
    return paragraph


def _rule(cell: _Cell, length: int, width: int) -> None:
    """The short line under a name: the lower border of a low, empty paragraph."""
    paragraph = cell.add_paragraph()
    borders = OxmlElement("w:pBdr")
    borders.append(OxmlElement("w:bottom", {qn("w:val"): "single", qn("w:sz"): "6", qn("w:color"): "000000"}))
    paragraph._p.get_or_add_pPr().append(borders)
    form = paragraph.paragraph_format
    form.left_indent = form.right_indent = Mm((width - _PADDING - length) / 2)
    form.line_spacing, form.space_after = Pt(3), Pt(8)
