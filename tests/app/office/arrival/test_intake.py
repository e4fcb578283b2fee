import io
import os
import zipfile
from datetime import date, timedelta
from pathlib import Path

import pytest
from openpyxl import Workbook

from app.office.arrival import dates, holds, intake, numbering
from app.office.arrival.screening import Secret
from app.office.entries import editing, inbox, review
from app.office.reports import copying
from app.store.rows.history import history
from nlp.messages import UserError
from tests.app.office.desks import CULTURE, holding, letter, only_sqlite
from tests.nlp.reading.office_files import docx, paragraph, run, zipped

TODAY = date.today()


def as_docx(text):
    return docx(*(paragraph(run(line)) for line in text.splitlines()))


def originals(workspace):
    return [path for path in workspace.originals.folder.rglob("*") if path.is_file()]


def test_a_letter_is_numbered_read_and_given_a_destination(desk):
    path = desk.file(letter(123, stamp="HỎA TỐC"), "công văn.txt")
    [entry] = desk.take_in(path)

    assert (entry.number, entry.year, entry.arrived) == (1, TODAY.year, TODAY)
    assert (entry.symbol, entry.issued, entry.urgency) == ("123/SYT-NVY", date(2026, 3, 5), "hỏa tốc")
    assert (entry.status, entry.lead_name) == ("routed", CULTURE)
    assert review.load(desk.workspace, entry.id).original.read_bytes() == path.read_bytes()
    suggested, registered = history(desk.workspace.database, entry.id)
    assert (registered.action, registered.login) == ("registered", "quantri")
    assert suggested.model == desk.workspace.tagger().card.id
    assert suggested.rules in {event.rules for event in history(desk.workspace.database) if event.action == "routing"}


def test_folders_and_archives_are_numbered_in_a_persons_order_without_their_litter(desk):
    desk.file(letter(10), "quét 10.txt")
    desk.file(letter(2), "quét 2.txt")
    desk.file(b"x", "Thumbs.db")
    desk.file(b"x", "~$nháp.docx")
    members = {"b/hai.docx": as_docx(letter(22)), "../một.txt": letter(21), "__MACOSX/._một.txt": "x"}
    desk.file(zipped(members), "tệp nén.zip")

    entries = desk.take_in(desk.tray)

    assert [(entry.number, entry.file_name, entry.symbol) for entry in entries] == [
        (1, "quét 2.txt", "2/SYT-NVY"),
        (2, "quét 10.txt", "10/SYT-NVY"),
        (3, "một.txt", "21/SYT-NVY"),
        (4, "hai.docx", "22/SYT-NVY"),
    ]


@only_sqlite
def test_a_damaged_member_costs_only_itself(desk):
    with zipfile.ZipFile(path := desk.file(b"", "nén.zip"), "w") as archive:
        archive.writestr("1.txt", letter(1, body="AAAA"))
        archive.writestr("2.txt", letter(2))
    path.write_bytes(path.read_bytes().replace(b"AAAA", b"BBBB"))

    damaged, whole = desk.take_in(path)

    assert (damaged.status, "Tệp nén bị hỏng" in damaged.cause) == ("unreadable", True)
    assert whole.number == 1


@only_sqlite
@pytest.mark.skipif(os.name != "posix", reason="names are always Unicode elsewhere")
def test_a_file_whose_name_is_not_unicode_is_taken_in(desk):
    assert desk.receive(name=os.fsdecode(b"c\xf4ng v\xa8n.txt")).number == 1


def test_the_same_document_twice_gets_one_number_unless_the_clerk_insists(desk):
    first = desk.receive(letter(7))
    same_file = desk.receive(letter(7))
    same_letter = desk.receive(as_docx(letter("07")), "bản word.docx")
    another_day = desk.receive(letter(7, day=6))

    for entry in (same_file, same_letter):
        assert (entry.status, entry.duplicate_of, entry.number) == ("duplicate", first.id, None)
    assert another_day.number == 2
    assert desk.fresh(holds.overrule(desk.workspace, same_letter)).number == 3
    holds.dismiss(desk.workspace, same_file)
    assert desk.found() == [2, 3, 1]
    assert review.load(desk.workspace, first.id).original.exists()


def test_a_duplicate_in_another_format_can_join_its_twin(desk):
    desk.receive(letter(7), "ký.txt")

    twin = holds.merge(desk.workspace, desk.receive(as_docx(letter(7)), "sửa được.docx"))

    assert [each.name for each in review.load(desk.workspace, twin.id).originals] == ["ký.txt", "sửa được.docx"]
    assert (desk.found(), desk.fresh(twin).status) == ([1], "routed")


def test_a_stamped_document_leaves_no_copy_text_or_number(desk):
    path = desk.file(letter(subject="kế hoạch zulu", stamp="MẬT"))
    [entry] = desk.take_in(path)

    assert (entry.status, entry.number, entry.subject, entry.symbol) == ("secret", None, None, None)
    assert "sổ đăng ký bí mật" in entry.cause
    assert path.exists()
    assert not originals(desk.workspace)
    assert not holding(desk.workspace.folder, "zulu")
    assert desk.found(text="zulu") == []

    entry = desk.fresh(holds.overrule(desk.workspace, entry))

    assert (entry.number, entry.subject) == (1, "V/v kế hoạch zulu")
    assert review.load(desk.workspace, entry.id).analysis.extraction.header.secrecy is None


@only_sqlite
def test_the_word_secret_in_the_body_is_no_stamp(desk):
    assert desk.receive(letter(body="Giữ bí mật thông tin, không gửi tài liệu Mật qua mạng.")).number == 1


@only_sqlite
def test_a_stamped_attachment_keeps_the_whole_document_out(desk):
    stamped = desk.file(letter(2, stamp="TỐI MẬT"), "phụ lục.txt")
    [entry] = desk.take_in(desk.file(letter(1)), stamped, together=True)

    assert (entry.status, "phụ lục.txt" in entry.cause) == ("secret", True)
    assert not originals(desk.workspace)
    with pytest.raises(Secret):
        intake.attach(desk.workspace, desk.readers, desk.receive(letter(3)), [stamped])
    assert len(originals(desk.workspace)) == 1


def workbook(cell="Danh sách hộ", header=None, box=None):
    book = Workbook()
    book.active.append(["Mặt hàng", "Mật", "BẢNG KÊ SẢN LƯỢNG ONG VÀ MẬT"])
    sheet = book.create_sheet()
    sheet["B2"] = cell
    sheet.oddHeader.right.text, sheet.oddHeader.right.font, sheet.oddHeader.right.size = header, "Arial,Bold", 14
    book.save(data := io.BytesIO())
    if box:
        with zipfile.ZipFile(data, "a") as package:
            package.writestr("xl/drawings/drawing1.xml", f'<wsDr xmlns:a="a"><a:p><a:t>{box}</a:t></a:p></wsDr>')
    return data.getvalue()


@pytest.mark.parametrize(
    ("marks", "held"),
    [
        ({"cell": "UBND XÃ BẢO THẮNG\nMẬT"}, True),
        ({"cell": "Độ mật: Tối mật"}, True),
        ({"header": "TUYỆT MẬT"}, True),
        ({"box": "MẬT"}, True),
        ({"cell": "MẬT ĐỘ DÂN SỐ", "header": "KHẨN"}, False),
    ],
)
def test_a_stamp_on_an_attached_workbook_is_seen(desk, marks, held):
    [entry] = desk.take_in(desk.file(letter()), desk.file(workbook(**marks), "phụ lục.xlsx"), together=True)

    assert (entry.status == "secret") is held
    assert len(originals(desk.workspace)) == (0 if held else 2)


@pytest.mark.parametrize("name", ["stamped.xls", "stamped.ods"])
def test_a_stamp_is_seen_in_the_other_kinds_of_workbook(desk, name):
    data = (Path(__file__).parent / "workbooks" / name).read_bytes()  # as LibreOffice saves them
    [entry] = desk.take_in(desk.file(letter()), desk.file(data, name), together=True)
    assert (entry.status, originals(desk.workspace)) == ("secret", [])


def test_attachments_are_kept_and_searched_even_if_some_cannot_be_read(desk):
    paths = (
        desk.file(letter(), "chính.txt"),
        desk.file("Danh sách thôn Làng Giàng", "ds.txt"),
        desk.file(b"\0\1", "b.dwg"),
    )
    [entry] = desk.take_in(*paths, together=True, accept_unreadable=True)
    entry = desk.fresh(
        intake.attach(desk.workspace, desk.readers, entry, [desk.file("Bổ sung thôn Phú Cường", "bs.txt")])
    )

    names = [each.name for each in review.load(desk.workspace, entry.id).originals]
    assert names == ["chính.txt", "ds.txt", "b.dwg", "bs.txt"]
    assert desk.found(text="lang giang") == desk.found(text="phu cuong") == [1]


def test_an_unreadable_file_stays_listed_and_can_be_retried_or_registered_by_hand(desk):
    empty, broken = desk.take_in(later_whole := desk.file(b""), desk.file(b"%PDF-1.7 hong", "hỏng.pdf"))
    assert (empty.status, empty.number, "Tệp trống" in empty.cause) == ("unreadable", None, True)

    later_whole.write_text(letter(), encoding="utf-8")
    assert desk.fresh(holds.retry(desk.workspace, empty)).number == 1

    broken = desk.fresh(holds.overrule(desk.workspace, broken))
    assert (broken.number, broken.status) == (2, "review")
    typed = editing.correct_header(desk.workspace, review.load(desk.workspace, broken.id), {"subject": "đất đai"})
    assert (typed.entry.subject, typed.original.read_bytes()) == ("đất đai", b"%PDF-1.7 hong")


def test_a_paper_is_registered_without_a_file_and_may_get_one_later(desk):
    header = {"number": "9/SYT-NVY", "issued": date(2026, 3, 5), "issuer": "Sở Y tế", "subject": "tiêm chủng mở rộng"}
    entry = intake.add_without_file(desk.workspace, header)

    assert (entry.number, entry.status, entry.file_name) == (1, "review", None)
    assert desk.found(text="tiem chung") == [1]
    assert editing.undo(desk.workspace, review.load(desk.workspace, entry.id)).entry == entry
    with pytest.raises(intake.AlreadyRegistered):
        intake.add_without_file(desk.workspace, header)
    assert desk.receive(letter(9)).duplicate_of == entry.id

    entry = desk.fresh(intake.attach(desk.workspace, desk.readers, entry, [desk.file(letter(9), "quét.txt")]))
    assert (entry.file_name, entry.subject, entry.kind) == ("quét.txt", "tiêm chủng mở rộng", "công văn")


def test_cancelling_drops_what_has_no_number_and_keeps_what_has(desk):
    numbered, _ = intake.add(desk.workspace, [desk.file(letter(1)), desk.file(letter(2))])
    desk.worker.step(("admit",))

    assert holds.cancel(desk.workspace) == 2
    assert intake.backlog(desk.workspace) == intake.Backlog(0, 0, 0)
    assert desk.found() == [1]
    assert desk.fresh(holds.retry(desk.workspace, inbox.get(desk.workspace, numbered))).status == "routed"
    with pytest.raises(UserError, match="đã vào sổ"):
        holds.dismiss(desk.workspace, inbox.get(desk.workspace, numbered))


def test_numbers_start_where_the_clerk_says_and_restart_each_year(desk):
    numbering.set_next_number(desk.workspace, TODAY.year, 501)
    entry = desk.receive(letter(1))
    last_year = desk.receive(letter(2), arrived=date(TODAY.year - 1, 12, 30))

    assert (entry.number, last_year.number) == (501, 1)
    with pytest.raises(UserError, match="502"):
        numbering.set_next_number(desk.workspace, TODAY.year, 501)
    with pytest.raises(UserError, match="trong năm đó"):
        numbering.set_arrival(desk.workspace, entry, last_year.arrived)
    with pytest.raises(UserError, match="hôm nay"):
        numbering.set_arrival(desk.workspace, entry, TODAY + timedelta(1))


@only_sqlite
def test_a_deadline_follows_the_arrival_date(desk):
    duty = (
        "Ủy ban nhân dân các xã, phường gửi báo cáo về Sở Y tế trong thời hạn 07 ngày kể từ ngày nhận được văn bản này."
    )
    dates.confirm(desk.workspace, date(2026, 3, 9))
    entry = desk.receive(letter(body=duty), arrived=date(2026, 3, 9))
    assert entry.due == date(2026, 3, 16)

    assert desk.fresh(numbering.set_arrival(desk.workspace, entry, date(2026, 3, 10))).due == date(2026, 3, 17)


def test_companion_mode_issues_no_number_and_takes_the_official_systems(desk):
    numbering.set_companion(desk.workspace, True)
    first, second = desk.receive(letter(1)), desk.receive(letter(2))
    assert (first.number, first.registered, numbering.next_number(desk.workspace, TODAY.year)) == (None, True, 1)

    assert numbering.set_their_number(desk.workspace, first, " 0815 ").incoming_number == "815"
    with pytest.raises(UserError, match="815"):
        numbering.set_their_number(desk.workspace, second, "815")
    assert list(copying.header_for_copying(first).values())[:3] == ["1/SYT-NVY", "05/03/2026", "SỞ Y TẾ"]
