"""The routing slip, after annex IV of Nghị định 30/2020/NĐ-CP. A legal form, so always in Vietnamese."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from functools import partial
from html import escape

from app.gui.printing.paper import pdf, print_html
from app.gui.widgets.days import day_text
from app.office.dispatch.orders import Order, Slip, Task
from app.store.entry import Entry

TITLE = "PHIẾU GIẢI QUYẾT VĂN BẢN ĐẾN"
_UNDATED = "Ngày …… tháng …… năm ………"
_COMMITTEE = re.compile("^(ỦY BAN NHÂN DÂN) ")  # stands on a line of its own, above the place
_STYLE = "<style>p { margin: 2px 0 } td.blank { border-bottom: 1px dotted #555 }</style>"
_MOST_REASONS = 2
_SIZES = (13, 12, 11)  # smaller, if that keeps it on one sheet


def draw_slip(slip: Slip) -> bytes:
    notes = [f"Văn thư chuyển: {slip.clerk}."]
    if slip.reasons:
        notes.append("Căn cứ gợi ý của phần mềm: " + " ".join(each.text for each in slip.reasons[:_MOST_REASONS]))
    foot = f'<p style="font-size: 9pt"><i>{"<br>".join(map(escape, notes))}</i></p>'
    return _draw((*_head(slip.office, slip.entry, slip.day), *_opinions(slip.entry, slip.order), foot))


def draw_blank_slip(office: str | None, entry: Entry) -> bytes:
    """For the leader to fill in. It names no unit, as a suggestion on paper would pass for a decision."""
    return _draw((*_head(office, entry, date.today()), *_opinions(entry, None)))


def _draw(parts: Iterable[str]) -> bytes:
    return pdf(TITLE.capitalize(), partial(print_html, _STYLE + "".join(parts), sizes=_SIZES))


def _head(office: str | None, entry: Entry, today: date) -> Iterator[str]:
    name = _COMMITTEE.sub(r"\1<br>", escape((office or "").partition(",")[0].upper()))
    yield f"""<table width="100%" cellspacing="0"><tr>
        <td width="36%" align="center" style="font-size: 12pt"><b>{name}</b></td>
        <td width="64%" align="center"><b><span style="font-size: 12pt">CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM</span><br>
            <u>Độc lập - Tự do - Hạnh phúc</u></b></td></tr>
        <tr><td align="center">Số đến: <b>{escape(entry.incoming_number) or "………"}</b><br>
            Ngày đến: {day_text(entry.arrived)}</td>
        <td align="center"><i>Ngày {today:%d} tháng {today.month} năm {today.year}</i></td></tr></table>"""
    yield f'<p align="center" style="font-size: 14pt; margin: 16px 0 8px 0"><b>{TITLE}</b></p>'
    if entry.urgency:
        yield _line("Độ khẩn", entry.urgency.upper(), bold=True)
    named = {"": (entry.kind or "").capitalize(), "số ": entry.symbol, "ngày ": day_text(entry.issued)}
    yield _line("Văn bản", " ".join(word + value for word, value in named.items() if value))
    yield _line("Cơ quan ban hành", entry.issuer)
    yield _line("Trích yếu", entry.subject)
    if entry.meeting:
        yield _line("Ngày họp", day_text(entry.meeting), bold=True)


def _opinions(entry: Entry, order: Order | None) -> Iterator[str]:
    yield _heading("1. Ý kiến của lãnh đạo cơ quan, tổ chức")
    if order:
        yield _line("- Đơn vị chủ trì", _task(order.lead), bold=True)
        yield from (_line("- Đơn vị phối hợp", _task(task)) for task in order.supporting)
    else:
        yield (
            _line("- Đơn vị chủ trì") + _line("- Đơn vị phối hợp") + _line("- Thời hạn giải quyết", day_text(entry.due))
        )
    yield _line("- Ý kiến chỉ đạo", entry.instruction) + _signed(entry.leader)
    yield _heading("2. Ý kiến của lãnh đạo đơn vị")
    yield _line("- Giao cho cá nhân") + _line("- Thời hạn giải quyết") + _signed()
    yield _heading("3. Ý kiến đề xuất của người giải quyết")
    yield _line("- Đề xuất") + _signed()


def _heading(text: str) -> str:
    return f'<p style="margin-top: 10px"><b>{text}</b></p>'


def _line(name: str, value: str | None = None, *, bold: bool = False) -> str:
    """What is not known is left to be written by hand."""
    if not value:
        cells = f'<td style="white-space: nowrap">{name}:&nbsp;</td><td class="blank" width="100%"></td>'
        return f'<table width="100%" cellspacing="0" style="margin-top: 6px"><tr>{cells}</tr></table>'
    return f"<p>{name}: <b>{escape(value)}</b></p>" if bold else f"<p>{name}: {escape(value)}</p>"


def _task(task: Task) -> str:
    return f"{task.name}; hạn giải quyết: {day_text(task.due)}" if task.due else task.name


def _signed(name: str | None = None) -> str:
    return f'<p align="right" style="margin-top: 6px"><i>{_UNDATED}</i><br><br>{escape(name or "")}</p>'
