"""The routing slip, after annex IV of Nghị định 30/2020/NĐ-CP. A legal form, so always in Vietnamese."""

from collections.abc import Iterator
from functools import partial
from html import escape

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPdfWriter, QTextDocument

from app.gui.desk.paper import font, pdf
from app.gui.desk.words import day
from app.office.dispatch import Slip, Task

TITLE = "PHIẾU GIẢI QUYẾT VĂN BẢN ĐẾN"
_BLANK = "…" * 34
_UNDATED = "Ngày …… tháng …… năm ………"
_MOST_REASONS = 2


def draw_slip(slip: Slip) -> bytes:
    return pdf(TITLE.capitalize(), partial(_print, "".join(_parts(slip))))


def _print(html: str, writer: QPdfWriter) -> None:
    document = QTextDocument()
    document.documentLayout().setPaintDevice(writer)
    document.setDefaultFont(font(13))
    document.setDefaultStyleSheet("p { margin: 3px 0 }")
    document.setDocumentMargin(0)
    document.setHtml(html)
    document.setPageSize(QSizeF(writer.width(), writer.height()))
    document.print_(writer)


def _parts(slip: Slip) -> Iterator[str]:
    entry = slip.entry
    yield f"""<table width="100%"><tr>
        <td width="41%" align="center" style="font-size: 12pt"><b>{escape((slip.office or "").upper())}</b></td>
        <td width="59%" align="center"><b><span style="font-size: 12pt">CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM</span><br>
            <u>Độc lập - Tự do - Hạnh phúc</u></b></td></tr>
        <tr><td align="center">Số đến: <b>{escape(entry.incoming_number) or "………"}</b><br>
            Ngày đến: {day(entry.arrived)}</td>
        <td align="center"><i>Ngày {slip.day:%d} tháng {slip.day.month} năm {slip.day.year}</i></td></tr></table>"""
    yield f'<p align="center" style="font-size: 14pt; margin: 20px 0 8px 0"><b>{TITLE}</b></p>'
    if entry.urgency:
        yield _line("Độ khẩn", entry.urgency.upper(), bold=True)
    named = ((entry.kind or "văn bản").capitalize(), entry.symbol and f"số {entry.symbol}")
    yield _line("Văn bản", " ".join(filter(None, (*named, entry.issued and f"ngày {day(entry.issued)}"))))
    yield _line("Cơ quan ban hành", entry.issuer)
    yield _line("Trích yếu", entry.subject)
    if entry.meeting:
        yield _line("Ngày họp", day(entry.meeting), bold=True)

    yield _heading("1. Ý kiến của lãnh đạo cơ quan, tổ chức")
    yield _line("- Đơn vị chủ trì", _task(slip.order.lead), bold=True)
    for task in slip.order.supporting:
        yield _line("- Đơn vị phối hợp", _task(task))
    yield _line("- Ý kiến chỉ đạo", entry.instruction)
    yield _signed(entry.leader)

    yield _heading("2. Ý kiến của lãnh đạo đơn vị")
    yield _line("- Giao cho cá nhân", None) + _line("- Thời hạn giải quyết", None) + _signed(None)
    yield _heading("3. Ý kiến đề xuất của người giải quyết")
    yield f"<p>{_BLANK}</p>" * 2 + _signed(None)

    notes = [f"Văn thư chuyển: {slip.clerk}."]
    if slip.reasons:
        notes.append("Căn cứ gợi ý của phần mềm: " + " ".join(each.text for each in slip.reasons[:_MOST_REASONS]))
    yield f'<p style="font-size: 10pt; margin-top: 12px"><i>{"<br>".join(map(escape, notes))}</i></p>'


def _heading(text: str) -> str:
    return f'<p style="margin-top: 12px"><b>{text}</b></p>'


def _line(name: str, value: str | None, *, bold: bool = False) -> str:
    """What is not known is left to be written by hand."""
    if not value:
        return f"<p>{name}: {_BLANK[len(name) // 2 :]}</p>"
    return f"<p>{name}: <b>{escape(value)}</b></p>" if bold else f"<p>{name}: {escape(value)}</p>"


def _task(task: Task) -> str:
    return f"{task.name}; hạn giải quyết: {day(task.due)}" if task.due else task.name


def _signed(name: str | None) -> str:
    return f'<p align="right" style="margin-bottom: 14px"><i>{_UNDATED}</i><br>{escape(name or "")}</p>'
