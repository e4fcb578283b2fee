"""An attachment gives its tasks, or the decision says that it could not be read."""

import io
from datetime import date, datetime, time, timedelta
from pathlib import Path

import pytest
from openpyxl import Workbook
from PIL import Image

from app.office.arrival import intake
from app.office.entries import review
from tests.app.office.desks import letter
from tests.nlp.reading.office_files import docx, paragraph, table, zipped

HEADS = ("TT", "Nhiệm vụ", "Cơ quan chủ trì", "Thời hạn")
US, DAY = "UBND các xã, phường", date(2026, 4, 12)
COUNTING, ARRANGING = "Kiểm kê tài sản công", "Sắp xếp trụ sở dôi dư"
WORKBOOKS = Path(__file__).parent / "workbooks"


@pytest.fixture
def kind():
    return "sqlite"


def xlsx(*rows, change=lambda sheet: None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(data := io.BytesIO())
    return data.getvalue()


def merged_xlsx():
    def change(sheet):
        sheet.merge_cells("C7:C8")
        sheet["D8"].number_format = "mm/yyyy"
        hidden = sheet.parent.copy_worksheet(sheet)
        hidden["D7"], hidden.sheet_state = date(2026, 3, 30), "hidden"

    return xlsx(
        ("UBND TỈNH LÀO CAI", None, "CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM"),
        ("SỞ Y TẾ", None, "Độc lập - Tự do - Hạnh phúc"),
        ("PHỤ LỤC",),
        (),
        HEADS,
        (1, "Thực hiện nhiệm vụ tập huấn", "Sở Nội vụ chủ trì", date(2026, 3, 25)),
        (2, COUNTING, US, DAY),
        (3, ARRANGING, None, date(2026, 5, 1)),
        (None, "Người lập biểu", None, "Lào Cai, ngày 06 tháng 3 năm 2026"),
        change=change,
    )


def merged_ods():
    def cell(text, attributes=""):
        return f"<table-cell {attributes}><p>{text}</p></table-cell>"

    rows = (
        "".join(map(cell, HEADS)) + '<table-cell number-columns-repeated="16000"/>',
        cell(1) + cell(COUNTING) + cell(US, 'number-rows-spanned="2"') + cell("04/12/26", 'date-value="2026-04-12"'),
        cell(2) + cell(ARRANGING) + "<covered-table-cell/>" + cell("05/2026", 'date-value="2026-05-01"'),
    )
    table = "".join(f"<table-row>{row}</table-row>" for row in rows) + '<table-row number-rows-repeated="1000000"/>'
    content = f"<content><body><spreadsheet><table>{table}</table></spreadsheet></body></content>"
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})


def photograph():
    Image.linear_gradient("L").resize((800, 600)).save(data := io.BytesIO(), "JPEG")
    return data.getvalue()


def decided(desk, data, name="phụ lục.xlsx", **options):
    [entry] = desk.take_in(desk.file(letter()), desk.file(data, name), together=True, **options)
    return entry, review.load(desk.workspace, entry.id).analysis.decision


@pytest.mark.parametrize("make", [merged_xlsx, merged_ods, (WORKBOOKS / "tasks.xls").read_bytes])
def test_a_workbook_gives_its_tasks_with_merged_leads_and_real_dates(desk, make):
    entry, decision = decided(desk, make())

    annexed = [(task.work.text, task.due) for task in decision.tasks if task.attachment == "phụ lục.xlsx"]
    assert annexed == [(COUNTING, DAY), (ARRANGING, date(2026, 5, 31))]
    assert (entry.status, entry.due) == ("routed", DAY)


def test_the_hour_in_a_cell_is_kept(desk):
    _, decision = decided(desk, xlsx(HEADS, (1, COUNTING, US, datetime(2026, 4, 12, 16, 30))))
    assert [(each.day, each.at) for each in decision.deadlines] == [(DAY, time(16, 30))]


def test_a_note_under_a_form_gives_its_deadline(desk):
    note = "Đề nghị UBND các xã, phường gửi biểu này trước ngày 12/4/2026."
    assert decided(desk, xlsx(("TT", "Chỉ tiêu", "Số lượng"), (1, "Trụ sở"), (note,)))[0].due == DAY


UNLED = ("TT", "Nhiệm vụ", "Thời hạn")
THEIRS, OURS = (UNLED, ("1", ARRANGING, "25/3/2026")), (UNLED, ("1", COUNTING, "12/4/2026"))


def two_sheets(*names):
    def change(sheet):
        sheet.title, second = names[0], sheet.parent.create_sheet(names[1])
        for row in OURS:
            second.append(row)

    return xlsx(*THEIRS, change=change)


def outcome(desk, data):
    _, decision = decided(desk, data)
    return [each.day for each in decision.deadlines], [str(each.text).partition(" (Tệp")[0] for each in decision.doubts]


OWNED = {
    "tabs": lambda: two_sheets("1. Sở Nội vụ", US),
    "titles": lambda: xlsx(("NHIỆM VỤ CỦA SỞ NỘI VỤ NĂM 2026",), *THEIRS, (f"Đơn vị thực hiện: {US}",), *OURS),
    "titles in Word": lambda: docx(
        *(paragraph("NHIỆM VỤ CỦA SỞ NỘI VỤ"), paragraph("(Kèm theo Công văn)"), table(*THEIRS)),
        *(paragraph(f"Nhiệm vụ giao cho {US}"), table(*OURS)),
    ),
}


@pytest.mark.parametrize("by", OWNED)
def test_each_body_may_have_a_table_of_its_own(desk, by):
    assert outcome(desk, OWNED[by]()) == ([DAY], [])


def test_sheets_that_may_each_be_one_bodys_are_asked_about(desk):
    days, questions = outcome(desk, two_sheets("SNV", "Xã"))
    assert (days, len(questions)) == ([], 2)


@pytest.mark.parametrize("cell", ["2026-04-12", 46124])
def test_a_date_in_another_form_is_read(desk, cell):
    assert outcome(desk, xlsx(HEADS, (1, COUNTING, US, cell))) == ([DAY], [])


@pytest.mark.parametrize("cell", ["=DATE(2026,4,12)", "#REF!", "2026-04-31"])
def test_a_cell_that_gives_no_day_is_asked_about(desk, cell):
    days, [question] = outcome(desk, xlsx(HEADS, (1, COUNTING, US, cell)))
    assert not days
    assert question.startswith(f"Không rõ “{cell}” là ngày nào")


@pytest.mark.parametrize("mark", [",", ";", ", ", "; "])
def test_csv_gives_its_tasks(desk, mark):
    rows = [("PHỤ LỤC",), HEADS, ("1", COUNTING, f'"{US}"', "12/04/2026")]
    assert outcome(desk, "\r\n".join(map(mark.join, rows)).encode("utf-8-sig")) == ([DAY], [])


@pytest.mark.parametrize(("ticked", "is_asked"), [(None, True), (ARRANGING, True), (COUNTING, False)])
def test_a_hidden_row_is_asked_about_unless_a_filter_hides_it(desk, ticked, is_asked):
    def change(sheet):
        sheet.row_dimensions[3].hidden = True
        if ticked:
            sheet.auto_filter.ref = "A1:D3"
            sheet.auto_filter.add_filter_column(1, [COUNTING, ticked])

    early = date(2026, 3, 25)
    found = outcome(desk, xlsx(HEADS, (1, COUNTING, US, DAY), (2, ARRANGING, US, early), change=change))
    assert found == (([DAY], ["“25/03/2026” có phải hạn của cơ quan không?"]) if is_asked else ([early, DAY], []))


def test_a_hidden_column_gives_way_to_the_one_that_is_shown(desk):
    def change(sheet):
        sheet.column_dimensions["D"].hidden = True

    data = xlsx((*HEADS, "Thời hạn"), (1, COUNTING, US, date(2026, 3, 25), DAY), change=change)
    assert outcome(desk, data) == ([DAY], [])


@pytest.mark.parametrize("result", ["Hoàn thành", "Chưa hoàn thành", "Đã hoàn thành dự thảo"])
def test_a_row_under_a_finished_one_keeps_its_lead_and_its_date(desk, result):
    rows = (1, ARRANGING, US, DAY, "Đã hoàn thành đúng hạn"), (2, COUNTING, "nt", None, result)
    _, decision = decided(desk, xlsx((*HEADS, "Kết quả"), *rows, change=lambda sheet: sheet.merge_cells("D2:D3")))
    assert [(task.work.text, task.due) for task in decision.tasks if task.attachment] == [(COUNTING, DAY)]
    assert [each.day for each in decision.deadlines] == [DAY]


def test_work_and_a_day_to_hand_it_in_are_enough(desk):
    assert outcome(desk, xlsx(("TT", "Công việc", "Hạn nộp"), (1, COUNTING, "Trước ngày 12/4/2026"))) == ([DAY], [])


DEBTS = [("TT", "Doanh nghiệp", "Hạn nộp", "Ghi chú"), *[("1", "An Phát", "12/4/2026", "Nộp trước ngày 12/4/2026")] * 3]


def test_data_in_csv_is_not_read_as_prose(desk):
    entry, decision = decided(desk, "\n".join(map(",".join, DEBTS)).encode(), "nợ.csv")
    assert (entry.status, entry.due, [task for task in decision.tasks if task.attachment]) == ("routed", None, [])


def test_a_hold_names_the_sheet_and_the_cell(desk):
    data = xlsx((*HEADS, "Độ mật"), (1, COUNTING, US, DAY, "Tối mật"))
    [entry] = desk.take_in(desk.file(letter()), desk.file(data, "a.xlsx"), together=True)
    assert entry.cause.startswith("Tệp a.xlsx có dấu TỐI MẬT ở ô E2 của trang tính “Sheet”.")


HARMLESS = {
    "a form's example": lambda: xlsx(UNLED, ("Ví dụ", COUNTING, DAY), ("Ví dụ:",), (1, ARRANGING, DAY)),
    "a blank form": lambda: xlsx(
        ("BÁO CÁO KẾT QUẢ",),
        ("Số liệu tính đến ngày 31/3/2026",),
        (*HEADS, "Kết quả"),
        ("A", "B", "(1)", "(2)", "(3)"),
        (1, "…"),
        (2,),
        (None, None, None, "……, ngày … tháng … năm 2026"),
    ),
    "a long ledger": lambda: xlsx(
        ("STT", "Nội dung", "Thời gian", "Số tiền"),
        *((number, "Chi mua mật ong", DAY + timedelta(number % 90), 5000) for number in range(5000)),
    ),
    "a list of leases": lambda: xlsx(("STT", "Người thuê", "Thời hạn"), (1, "Nguyễn Văn An", DAY)),
    "a list of debtors": lambda: xlsx(*DEBTS),
    "a list of staff": lambda: xlsx(("TT", "Cán bộ", "Nhiệm vụ được giao", "Thời hạn bổ nhiệm"), (1, "An", "Giá", DAY)),
    "a long budget": lambda: xlsx(
        ("TT", "Nhiệm vụ chi", "Đơn vị thực hiện", "Dự toán"), *((number, COUNTING, US, 100) for number in range(3000))
    ),
    "a report of results": lambda: xlsx((*HEADS, "Kết quả"), (1, COUNTING, US, DAY, "Đã hoàn thành")),
    "a report in Word": lambda: docx(table((*HEADS, "Tình trạng"), ("1", COUNTING, US, "12/4/2026", "Hoàn thành"))),
    "a photograph": photograph,
}


@pytest.mark.parametrize("name", HARMLESS)
def test_what_gives_no_work_changes_nothing(desk, name):
    entry, decision = decided(desk, HARMLESS[name]())
    assert (entry.status, entry.due, [task for task in decision.tasks if task.attachment]) == ("routed", None, [])


def test_tasks_past_the_limit_are_asked_about(desk):
    others = ((number, COUNTING, "Sở Nội vụ", DAY) for number in range(2600))
    entry, decision = decided(desk, xlsx(HEADS, (0, ARRANGING, US, DAY), *others))

    assert (entry.status, entry.due) == ("review", DAY)
    assert decision.doubts[0].text.startswith("Chưa đọc được hết tệp đính kèm “phụ lục.xlsx”")


def test_a_broken_attachment_is_asked_about_whenever_it_comes(desk):
    entry, decision = decided(desk, b"%PDF-1.4 cut short", "phụ lục.pdf", accept_unreadable=True)
    assert entry.status == "review"
    assert decision.doubts[0].text.startswith("Không đọc được tệp đính kèm “phụ lục.pdf”")

    other = desk.receive(letter(2))
    assert other.status == "routed"
    intake.attach(desk.workspace, desk.readers, other, [desk.file(b"%PDF-1.4 torn", "b.pdf")], waived=["unreadable"])
    assert desk.fresh(other).status == "review"
