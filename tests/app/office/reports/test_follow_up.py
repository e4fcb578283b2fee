import openpyxl

from app.office.dispatch import orders
from app.office.entries import deletion, inbox
from app.office.reports import follow_up, overview
from app.office.reports.overview import NOBODY, Pick
from app.office.work import closing
from app.office.work.closing import Reply
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, letter, only_sqlite
from tests.app.office.reports.plans import TASKS, TODAY, day, give_plan


def test_each_piece_has_a_line_with_its_progress_and_answer(desk, tmp_path):
    late, _, early = give_plan(desk)
    closing.close(desk.workspace, [late], Reply("=7/UBND", TODAY))
    closing.close(desk.workspace, [early], None)
    desk.receive(letter(2))
    orders.file_for_information(desk.workspace, desk.receive(letter(3)))

    assert follow_up.export_xlsx(desk.workspace, TODAY, TODAY, tmp_path / "sổ.xlsx") == 4
    sheet = openpyxl.load_workbook(tmp_path / "sổ.xlsx").active
    headings, *rows = sheet.iter_rows(min_row=4, values_only=True)
    assert list(headings) == list(follow_up.COLUMNS)
    assert rows[0][1].startswith("Công văn số 1/SYT-NVY ngày 05/03/2026 của SỞ Y TẾ")
    assert [(row[0], row[2], row[4], row[5]) for row in rows] == [
        (1, CULTURE, f"Xong ngày {TODAY:%d/%m/%Y}, trễ 3 ngày", f"=7/UBND ngày {TODAY:%d/%m/%Y}"),
        (1, CULTURE, "Chưa nhận việc", None),
        (1, ECONOMY, f"Xong ngày {TODAY:%d/%m/%Y}, đúng hạn", None),
        (2, None, "Chưa giao", None),  # a suggestion is no recipient
    ]
    assert rows[1][3].date() == day(2)
    assert rows[2][6] == f"Việc: {TASKS[2]}\nKhông cần văn bản trả lời"
    assert not [cell for row in sheet for cell in row if cell.data_type == "f"]


@only_sqlite
def test_unfinished_work_is_carried_into_the_next_year_with_its_own(desk):
    first, *others = give_plan(desk)
    closing.close(desk.workspace, others, None)
    next_year = TODAY.replace(year=TODAY.year + 1, day=1)

    assert follow_up.lines(desk.workspace, next_year, next_year) == []
    [line] = follow_up.lines(desk.workspace, next_year, next_year, carried=True)
    assert (line.number, line.progress) == (f"1/{TODAY.year}", "Chưa nhận việc; quá hạn 3 ngày")

    deletion.delete_document(desk.workspace, inbox.get(desk.workspace, first.entry_id))
    assert follow_up.lines(desk.workspace, TODAY, TODAY, carried=True) == []


def test_the_overview_counts_what_it_lists_and_what_is_overdue_whenever_it_came(desk):
    workspace = desk.workspace
    late, soon, early = give_plan(desk)
    closing.close(workspace, [late, early], None)
    closing.close(workspace, [soon], None)
    give_plan(desk, 2)
    supported = orders.confirm(workspace, desk.receive(letter(3)), draw_slip, desk.order(ECONOMY, CULTURE, due=day(-1)))
    closing.finish(workspace, supported)  # Culture's support lapses, and is neither on time nor late
    desk.receive(letter(4, body="Đề nghị báo cáo kết quả về Sở Y tế trước ngày 20/3/2026."))

    whole = overview.overview(workspace, TODAY, TODAY)
    rates = {load.name: overview.on_time_rate(load.figures) for load in whole.by_unit}
    assert rates == {CULTURE: "50% (1/2)", ECONOMY: "50% (1/2)"}
    assert [whole.figures[key] for key in ("overdue", "soon", "open", "desk", "arrived")] == [2, 1, 3, 1, 4]
    counted = [(None, whole.figures), (NOBODY, whole.unassigned)]
    counted += [(load.unit_id, load.figures) for load in (*whole.by_unit, *whole.by_lead)]
    for unit, figures in counted:
        for figure, count in figures.items():
            assert len(overview.listed(workspace, Pick(figure, TODAY, TODAY, unit))) == count, (unit, figure)

    later = overview.overview(workspace, day(40), day(70))
    assert [later.figures[key] for key in ("overdue", "closed", "arrived")] == [2, 0, 0]
    assert [each.entry.number for each in overview.listed(workspace, Pick("overdue", day(40), day(70)))] == [4, 2]
