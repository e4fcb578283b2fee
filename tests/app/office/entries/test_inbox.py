import csv
import json
import unicodedata
from datetime import date

import openpyxl
import pytest

from app.office.arrival import dates
from app.office.dispatch import orders
from app.office.entries import editing, inbox, review
from app.office.entries.inbox import Query
from app.office.reports import exports, register
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, letter, only_sqlite

TODAY = date.today()


@pytest.fixture
def three(desk):
    due = "Ủy ban nhân dân các xã, phường gửi báo cáo về Sở Y tế trước ngày {}/3/2026."
    texts = (
        letter(11, body="Điều trị tại Đồng Tuyển, phối hợp với Sở KH&ĐT. " + due.format(20)),
        letter(12, body="Tuyển thêm người, hợp đồng theo Luật Đấu thầu năm 2023.", stamp="KHẨN"),
        letter(
            13,
            body="Tiếp theo Công văn số 11/SYT-NVY ngày 05/3/2026 và Công văn số 12/SYT-NVY. " + due.format(12),
            stamp="HỎA TỐC",
        ),
    )
    dates.confirm(desk.workspace, date(2026, 3, 6))
    return [desk.receive(text, arrived=date(2026, 3, 6)) for text in texts]


def test_filters_sorting_and_pages(desk, three):
    orders.confirm(desk.workspace, three[1], draw_slip, desk.order(ECONOMY))

    assert desk.found() == [3, 2, 1]
    assert desk.found(statuses=("dispatched",)) == desk.found(destination=desk.destination(ECONOMY).id) == [2]
    assert desk.found(urgency="khẩn", sort="urgency", descending=False) == [2, 3]
    assert desk.found(overdue=True) == [3, 1]
    assert desk.found(due_by=date(2026, 3, 15)) == [3]
    assert desk.found(sort="due", descending=False) == [3, 1, 2]
    assert desk.found(sort="due") == [1, 3, 2]
    assert desk.found(arrived_from=date(2026, 3, 7)) == desk.found(arrived_to=date(2026, 3, 5)) == []
    second = inbox.page(desk.workspace, Query(sort="number"), offset=1, limit=1)
    assert ([entry.number for entry in second.entries], second.total) == ([2], 3)
    assert inbox.counts(desk.workspace) == {"routed": 2, "dispatched": 1}
    assert list(inbox.leads(desk.workspace).values()) == [ECONOMY, CULTURE]


def test_search_ignores_accents_and_prefers_words_side_by_side(desk, three):
    for typed in ("Đồng Tuyển", "dong tuyen", "ĐỒNG  TUYỂN", unicodedata.normalize("NFD", "Đồng Tuyển")):
        assert desk.found(text=typed) == [1]
    assert desk.found(text="tuyển đồng") == [2, 1]
    assert desk.found(text='"đấu thầu" tuyển') == [2]
    assert desk.found(text='"thầu đấu"') == []
    assert desk.found(text="012/syt-nvy") == [3, 2]
    assert desk.found(cited="luat dau thau") == [2]
    assert desk.found(cited="Nghị định 117/2020") == [3, 2, 1]
    assert desk.found(cited="Đồng Tuyển") == []
    assert desk.found(agency="Sở KH&ĐT") == desk.found(agency="Sở Tài chính") == [1]


def test_a_search_is_only_ever_words(desk, three):
    for typed in (
        '"',
        "*",
        "NEAR(a b)",
        "xyz OR tuyển",
        "'; DROP TABLE entries; --",
        "%",
        "_",
        "\0zz",
        "٩٩٩",
        "z " * 9999,
    ):
        assert desk.found(text=typed) == []


def test_an_entry_links_to_the_earlier_letters_that_it_cites(desk, three):
    other_day = desk.receive(letter(11, day=9))

    assert [(link.entry.number, link.certain) for link in inbox.cited_by(desk.workspace, three[2])] == [
        (1, True),
        (2, False),
    ]
    assert [link.entry.number for link in inbox.citing(desk.workspace, three[0])] == [3]
    assert inbox.citing(desk.workspace, other_day) == []


def test_the_register_has_ten_columns_in_which_text_stays_text(desk, tmp_path):
    shown = review.load(desk.workspace, desk.receive(letter(1)).id)
    entry = editing.correct_header(desk.workspace, shown, {"issuer": '=HYPERLINK("x")'}).entry
    entry = orders.confirm(desk.workspace, entry, draw_slip, desk.order(CULTURE, ECONOMY))
    orders.annotate(desk.workspace, entry, received_by="Nguyễn Văn A", note="#N/A")
    desk.receive(letter(2))
    desk.receive(letter(2))
    dates.confirm(desk.workspace, long_ago := date(2020, 1, 1))
    desk.receive(letter(3), arrived=long_ago)

    path = tmp_path / "sổ.xlsx"
    assert register.export_xlsx(desk.workspace, TODAY, TODAY, path) == 2

    headings, first, second = openpyxl.load_workbook(path).active.iter_rows(min_row=4)
    assert [cell.value for cell in headings] == list(register.COLUMNS)
    assert [cell.value.date() if cell.is_date else cell.value for cell in first] == [
        *(TODAY, 1, '=HYPERLINK("x")', "1/SYT-NVY", date(2026, 3, 5)),
        "Công văn V/v tăng cường phòng, chống dịch bệnh sốt xuất huyết",
        *(f"{CULTURE}; {ECONOMY} (phối hợp)", TODAY, "Nguyễn Văn A", "#N/A"),
    ]
    assert first[2].data_type == first[9].data_type == "s"
    assert (second[1].value, second[6].value) == (2, None)


@only_sqlite
def test_a_document_without_a_header_stands_in_the_register_under_its_file_s_name(desk, tmp_path):
    desk.receive("Nộp hồ sơ tại Sở Tài chính.", name="ghi chú.txt")

    register.export_xlsx(desk.workspace, TODAY, TODAY, tmp_path / "sổ.xlsx")

    assert openpyxl.load_workbook(tmp_path / "sổ.xlsx").active["F5"].value == "ghi chú.txt"


@only_sqlite
def test_entities_and_decisions_are_exported(desk, tmp_path):
    orders.confirm(desk.workspace, desk.receive(name="=1+1.txt"), draw_slip, desk.order(ECONOMY))

    def rows(export):
        export(desk.workspace, TODAY, TODAY, path := tmp_path / "ra.csv")
        return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))

    [decision] = rows(exports.decisions_csv)
    assert (decision["file"], decision["suggested"], decision["lead"]) == ("'=1+1.txt", CULTURE, ECONOMY)
    assert ("VBPL", "Nghị định số 117/2020/NĐ-CP") in {
        (row["label"], row["text"]) for row in rows(exports.entities_csv)
    }
    exports.json_lines(desk.workspace, TODAY, TODAY, path := tmp_path / "ra.jsonl")
    document = json.loads(path.read_bytes())
    assert (document["file"], document["decision"]["lead"]["name"]) == ("=1+1.txt", CULTURE)
    assert document["entry"]["assignments"][0]["name"] == ECONOMY
