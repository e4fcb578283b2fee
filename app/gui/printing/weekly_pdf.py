"""What goes on the table at the weekly meeting: the overview, and the week's calendar. Always in Vietnamese."""

from collections.abc import Sequence
from datetime import date, timedelta

from app.gui.printing.tables_pdf import Table, draw_tables
from app.gui.widgets.days import day_text
from app.office.reports import follow_up, matters, overview, register
from app.office.reports.agenda import Appointment
from app.office.reports.matters import Matter
from app.office.reports.overview import Figure, Overview, Pick
from app.office.workspace import Workspace

OVERVIEW = "TÌNH HÌNH GIẢI QUYẾT VĂN BẢN ĐẾN"
WEEK = "LỊCH HỌP VÀ THỜI HẠN GIẢI QUYẾT"
_WEEKDAYS = ("Thứ Hai", "Thứ Ba", "Thứ Tư", "Thứ Năm", "Thứ Sáu", "Thứ Bảy", "Chủ nhật")
_UNIT_FIGURES: dict[Figure, str] = {
    "open": "Đang giải quyết",
    "overdue": "Quá hạn",
    "soon": "Đến hạn trong 7 ngày",
    "closed": "Xong trong kỳ",
    "on_time": "Xong đúng hạn",
    "late": "Xong trễ hạn",
}


def draw_overview(workspace: Workspace, first: date, last: date) -> bytes:
    """Returns the units' figures, then all that is overdue and all that falls due within a week."""
    whole = overview.overview(workspace, first, last)
    *above, period = register.titles(workspace, first, last, OVERVIEW)
    standing = f"Hôm nay, {day_text(date.today())}, còn {whole.figures['desk']} văn bản chưa chuyển"
    above += [f"{period} có {whole.figures['arrived']} văn bản đến. {standing}."]
    tables = [_units(whole)]
    lists: dict[Figure, str] = {"overdue": "2. Việc quá hạn", "soon": "3. Việc đến hạn trong 7 ngày tới"}
    for figure, caption in lists.items():
        tables.append(_work(caption, overview.listed(workspace, Pick(figure, first, last))))
    return draw_tables(OVERVIEW, above, tables)


def draw_week(workspace: Workspace, monday: date, week: Sequence[Appointment], unit_name: str = "") -> bytes:
    """Returns the week's calendar, with a row for each meeting and each deadline."""
    above = register.titles(workspace, monday, monday + timedelta(6), WEEK)
    if unit_name:
        above.insert(-2, unit_name.upper())
    rows = []
    for each in week:
        entry = each.entry
        rows.append(
            [
                f"{_WEEKDAYS[each.day.weekday()]}\n{day_text(each.day)}",
                f"{each.at:%H:%M}" if each.at else "",
                each.headed(each.words) + _several(each),
                each.place or "",
                "\n".join(each.holders) or "Chưa giao",
                matters.described(entry),
                matters.number_in(entry, date.today().year),
            ]
        )
    columns = {"Ngày": 62.0, "Giờ": 38, "Nội dung": 195, "Địa điểm": 115, "Đơn vị": 125, "Văn bản": 172, "Số đến": 50}
    return draw_tables(WEEK, above, [Table(columns, rows, centred=(0, 1, 6))])


def _several(appointment: Appointment) -> str:
    return "".join(f"\n- {task}" for task in appointment.tasks) if len(appointment.tasks) > 1 else ""


def _units(whole: Overview) -> Table:
    def line(name: str, figures: dict[Figure, int]) -> list[str]:
        return [name, *(str(figures[key]) for key in _UNIT_FIGURES), overview.on_time_rate(figures)]

    rows = [line(load.name, load.figures) for load in whole.by_unit]
    if any(whole.unassigned.values()):
        rows.append(["Chưa giao đơn vị nào", *(str(whole.unassigned.get(key, "")) for key in _UNIT_FIGURES), ""])
    rows.append(line("CỘNG", whole.figures))
    columns = {"Đơn vị": 4.0, **dict.fromkeys(_UNIT_FIGURES.values(), 1.0), "Tỷ lệ đúng hạn": 1.4}
    return Table(columns, rows, tuple(range(1, len(columns))), "1. Số việc của từng đơn vị", points=11)


def _work(caption: str, found: list[Matter]) -> Table:
    today, rows = date.today(), []
    for each in found:
        entry = each.entry
        progress = [follow_up.progress(each, today), each.piece.note if each.piece else None]
        rows.append(
            [
                matters.number_in(entry, today.year),
                matters.described(entry),
                each.words,
                each.holder,
                day_text(each.due),
                "\n".join(filter(None, progress)),
            ]
        )
    columns = {"Số đến": 50.0, "Văn bản": 200, "Việc": 190, "Đơn vị": 122, "Thời hạn": 60, "Tiến độ": 135}
    return Table(columns, rows or [["", "Không có.", "", "", "", ""]], (0, 4), f"{caption} ({len(found)})")
