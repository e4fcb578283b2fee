"""The routing slip, after annex IV of Nghị định 30/2020/NĐ-CP. A legal form, so always in Vietnamese."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from functools import partial
from html import escape

from app.gui.printing.paper import pdf, print_html, scale
from app.gui.widgets.days import day_text
from app.office.dispatch.checking import unchecked
from app.office.dispatch.orders import Share, Slip
from app.store.entry import Entry

TITLE = "PHIẾU GIẢI QUYẾT VĂN BẢN ĐẾN"
_UNDATED = "Ngày …… tháng …… năm ………"
_COMMITTEE = re.compile("^(ỦY BAN NHÂN DÂN) ")  # stands on a line of its own, above the place
_STYLE = "<style>p { margin: 2px 0 } td.blank { border-bottom: 1px dotted #555 }</style>"
_MOST_REASONS = 2
_SIZES = (13, 12, 11)  # smaller, if that keeps it on one sheet


def draw_slip(slip: Slip) -> bytes:
    """The slip that goes with a dispatch. Units and deadlines stand apart from the leader's words, as the clerk's."""
    parts = [*_head(slip.office, slip.entry, slip.day)]
    if slip.change:
        parts.append(_line("Phiếu này thay cho phiếu đã chuyển", slip.change, bold=True))
    parts += [_heading("Văn thư chuyển giao"), _line("- Đơn vị chủ trì", _share(slip.order.lead), bold=True)]
    parts += [_line("- Đơn vị phối hợp", _share(share)) for share in slip.order.supporting]
    notes = [f"Văn thư chuyển: {slip.clerk}."]
    if slip.reasons:
        notes.append("Căn cứ gợi ý của phần mềm: " + " ".join(each.text for each in slip.reasons[:_MOST_REASONS]))
    parts.append(f'<p style="{_size(9)}"><i>{"<br>".join(map(escape, notes))}</i></p>')
    return _draw((*parts, *_opinions(slip.entry)))


def draw_blank_slip(office: str | None, entry: Entry) -> bytes:
    """For the leader to fill in. It names no unit, as a suggestion on paper would pass for a decision."""
    parts = [*_head(office, entry, date.today())]
    if entry.due:
        source = "Hạn do văn thư ghi" if "due" in entry.waived else "Hạn do phần mềm gợi ý"
        parts.append(_line(source, day_text(entry.due)))
    return _draw((*parts, *_opinions(entry, ("- Đơn vị chủ trì", "- Đơn vị phối hợp", "- Thời hạn giải quyết"))))


def _draw(parts: Iterable[str]) -> bytes:
    return pdf(TITLE.capitalize(), partial(print_html, _STYLE + "".join(parts), sizes=_SIZES))


def _head(office: str | None, entry: Entry, today: date) -> Iterator[str]:
    name = _COMMITTEE.sub(r"\1<br>", escape((office or "").partition(",")[0].upper()))
    month = f"{today:%m}" if today.month < 3 else today.month  # as the decree writes it
    yield f"""<table width="100%" cellspacing="0"><tr>
        <td width="36%" align="center" style="{_size(12)}"><b>{name}</b></td>
        <td width="64%" align="center"><b><span style="{_size(12)}">CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM</span><br>
            <u>Độc lập - Tự do - Hạnh phúc</u></b></td></tr>
        <tr><td align="center">Số đến: <b>{escape(entry.incoming_number) or "………"}</b><br>
            Ngày đến: {day_text(entry.arrived)}</td>
        <td align="center"><i>Ngày {today:%d} tháng {month} năm {today.year}</i></td></tr></table>"""
    yield f'<p align="center" style="{_size(14)}; margin: 16px 0 8px 0"><b>{TITLE}</b></p>'
    if entry.urgency:
        yield _line("Độ khẩn", entry.urgency.upper(), bold=True)
    yield _line("Văn bản", _citation(entry))
    yield _line("Cơ quan ban hành", entry.issuer)
    yield _line("Trích yếu", entry.subject)
    if entry.meeting:
        yield _line("Ngày họp", day_text(entry.meeting), bold=True)


def _citation(entry: Entry) -> str:
    parts = [entry.kind.capitalize()] if entry.kind else []
    for field, word, value in (("number", "số", entry.symbol), ("issued", "ngày", day_text(entry.issued))):
        if value:
            parts.append(f"{word} {value} (chưa đối chiếu)" if field in unchecked(entry) else f"{word} {value}")
    return " ".join(parts)


def _opinions(entry: Entry, blanks: Iterable[str] = ()) -> Iterator[str]:
    yield _heading("1. Ý kiến của lãnh đạo cơ quan, tổ chức")
    yield from map(_line, blanks)
    yield _line("- Ý kiến chỉ đạo", entry.instruction) + _signed(entry.leader)
    yield _heading("2. Ý kiến của lãnh đạo đơn vị")
    yield _line("- Giao cho cá nhân") + _line("- Thời hạn giải quyết") + _signed()
    yield _heading("3. Ý kiến đề xuất của người giải quyết")
    yield _line("- Đề xuất") + _signed(last=True)


def _size(points: float) -> str:
    return f"font-size: {points * scale():.1f}pt"


def _heading(text: str) -> str:
    return f'<p style="margin-top: 10px"><b>{text}</b></p>'


def _line(name: str, value: str | None = None, *, bold: bool = False) -> str:
    """What is not known is left to be written by hand."""
    if not value:
        cells = f'<td style="white-space: nowrap">{name}:&nbsp;</td><td class="blank" width="100%"></td>'
        return f'<table width="100%" cellspacing="0" style="margin-top: 6px"><tr>{cells}</tr></table>'
    return f"<p>{name}: <b>{escape(value)}</b></p>" if bold else f"<p>{name}: {escape(value)}</p>"


def _share(share: Share) -> str:
    return f"{share.name}; hạn giải quyết: {day_text(share.due)}" if share.due else share.name


def _signed(name: str | None = None, *, last: bool = False) -> str:
    """The last one has the rest of the page to sign in: empty lines there could spill onto a blank sheet."""
    room = "" if last else f"<br><br>{escape(name or '')}"
    return f'<p align="right" style="margin-top: 6px"><i>{_UNDATED}</i>{room}</p>'
