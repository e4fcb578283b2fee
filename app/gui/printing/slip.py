"""The routing slip, after annex IV of Nghị định 30/2020/NĐ-CP. A legal form, so always in Vietnamese."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import partial
from html import escape

from app.gui.printing.paper import pdf, print_sheets, scale
from app.gui.widgets.days import day_text
from app.office.dispatch.checking import unchecked
from app.office.dispatch.division import Order, Share, Slip, TaskShare, shortened_task
from app.office.reports.dating import spelt_out
from app.store.rows.entry import Entry

TITLE = "PHIẾU GIẢI QUYẾT VĂN BẢN ĐẾN"
_UNDATED = "Ngày …… tháng …… năm ………"
_COMMITTEE = re.compile("^(ỦY BAN NHÂN DÂN) ")  # stands on a line of its own, above the place
_STYLE = "<style>p { margin: 2px 0 } td.blank { border-bottom: 1px dotted #555 }</style>"
_MOST_REASONS = 2
_LONGEST_TASK = 300
_SIZES = (13, 12, 11)  # smaller, if that keeps it on one sheet


def draw_slip(slip: Slip) -> bytes:
    """The slip that goes with a dispatch. Only what the leader gave stands under the leader's heading."""
    parts = [*_head(slip.office, slip.entry, slip.day)]
    if slip.change:
        parts.append(_line("Phiếu này thay cho phiếu đã chuyển", slip.change, bold=True))
    if slip.by_leader:
        note = _small([f"{slip.clerk} đã duyệt trên phần mềm ngày {day_text(slip.day)}."])
        return _draw([(*parts, *_opinions(slip.entry, (*_order(slip.order), note), slip.day))])
    notes = [f"{'Người chuyển' if slip.change else 'Văn thư chuyển'}: {slip.clerk}."]
    if slip.reasons:
        notes.append("Căn cứ gợi ý của phần mềm: " + " ".join(each.text for each in slip.reasons[:_MOST_REASONS]))
    parts += [_heading("Văn thư chuyển giao"), *_order(slip.order), _small(notes)]
    return _draw([(*parts, *_opinions(slip.entry))])


def draw_leaders_slips(office: str | None, submitted: Sequence[tuple[Entry, Order | None]]) -> bytes:
    """For a leader to fill in, each entry on a sheet of its own. The suggestion is named as one, and can be ticked."""
    sheets = []
    for entry, order in submitted:
        parts = [*_head(office, entry, date.today())]
        blanks = [_line(name) for name in ("- Đơn vị chủ trì", "- Đơn vị phối hợp", "- Thời hạn giải quyết")]
        if order:
            parts += [_heading("Gợi ý của phần mềm (chưa phải quyết định)"), *_order(order)]
            blanks.insert(0, "<p>[&nbsp;&nbsp;&nbsp;] Đồng ý như gợi ý. Nếu giao khác, xin ghi dưới đây:</p>")
        if entry.due and "due" in entry.waived:
            parts.append(_line("Hạn do văn thư ghi", day_text(entry.due)))
        elif entry.due and not order:
            parts.append(_line("Hạn do phần mềm gợi ý", day_text(entry.due)))
        sheets.append((*parts, *_opinions(entry, blanks)))
    return _draw(sheets)


def _draw(sheets: Sequence[Iterable[str]]) -> bytes:
    texts = [_STYLE + "".join(parts) for parts in sheets]
    return pdf(TITLE.capitalize(), partial(print_sheets, texts, sizes=_SIZES))


def _order(order: Order) -> Iterator[str]:
    yield _line("- Đơn vị chủ trì", _share(order.lead), bold=True)
    for share in order.supporting:
        yield _line("- Đơn vị phối hợp", _share(share))
    for number, task in enumerate(order.tasks, 1):
        name = f"Việc {number}" if len(order.tasks) > 1 else "Việc"
        words = shortened_task(task.words, _LONGEST_TASK)
        yield f'<p style="margin-left: 120px">{name}: {escape(words)} <b>{escape(_terms(task, order))}</b></p>'


def _terms(task: TaskShare, order: Order) -> str:
    """Who does a task and by when, unless the lead's line has said all that."""
    if len(order.tasks) == 1 and task.share == order.lead and not task.cycle:
        return ""
    terms = [task.share.name] if order.supporting else []
    if task.share.due:
        terms.append(f"hạn\xa0{day_text(task.share.due)}")
    if task.cycle:
        terms.append("định kỳ" if task.cycle.words in task.words else f"định kỳ: {task.cycle.words}")
    return f"({'; '.join(terms)})" if terms else ""


def _small(notes: Iterable[str]) -> str:
    return f'<p style="{_size(9)}"><i>{"<br>".join(map(escape, notes))}</i></p>'


def _head(office: str | None, entry: Entry, today: date) -> Iterator[str]:
    name = _COMMITTEE.sub(r"\1<br>", escape((office or "").partition(",")[0].upper()))
    yield f"""<table width="100%" cellspacing="0"><tr>
        <td width="36%" align="center" style="{_size(12)}"><b>{name}</b></td>
        <td width="64%" align="center"><b><span style="{_size(12)}">CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM</span><br>
            <u>Độc lập - Tự do - Hạnh phúc</u></b></td></tr>
        <tr><td align="center">Số đến: <b>{escape(entry.incoming_number) or "………"}</b><br>
            Ngày đến: {day_text(entry.arrived)}</td>
        <td align="center"><i>{_dated(today)}</i></td></tr></table>"""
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


def _opinions(entry: Entry, lines: Iterable[str] = (), signed_on: date | None = None) -> Iterator[str]:
    yield _heading("1. Ý kiến của lãnh đạo cơ quan, tổ chức")
    yield from lines
    yield _line("- Ý kiến chỉ đạo", entry.instruction) + _signed(entry.leader, signed_on)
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


def _dated(day: date) -> str:
    return spelt_out(day).capitalize()


def _signed(name: str | None = None, day: date | None = None, *, last: bool = False) -> str:
    """The last one has the rest of the page to sign in: empty lines there could spill onto a blank sheet."""
    room = "" if last else f"<br><br>{escape(name or '')}"
    return f'<p align="right" style="margin-top: 6px"><i>{_dated(day) if day else _UNDATED}</i>{room}</p>'
