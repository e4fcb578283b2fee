from datetime import date

import docx
import pytest

from app.office.entries import inbox
from app.office.reports.dating import spelt_out
from app.office.reports.drafts.answer import write_answer
from app.office.reports.drafts.letterhead import letterhead_of
from nlp.directory.directory import Directory
from routing_rules.office.units import find_office
from tests.app.office.desks import only_sqlite
from tests.app.office.reports.plans import give_plan


@only_sqlite
def test_the_draft_answers_the_letter_under_our_letterhead_with_our_tasks_as_headings(desk, tmp_path):
    first, *_ = give_plan(desk)
    write_answer(desk.workspace, inbox.get(desk.workspace, first.entry_id), tmp_path / "trả lời.docx")

    draft = docx.Document(tmp_path / "trả lời.docx")
    greeting, opening, *body = draft.paragraphs
    assert greeting.text == "Kính gửi: Sở Y tế tỉnh Lào Cai."
    assert opening.text == (
        "Phúc đáp Công văn số 1/SYT-NVY ngày 05 tháng 3 năm 2026 của Sở Y tế tỉnh Lào Cai về việc tăng cường phòng, "
        "chống dịch bệnh sốt xuất huyết, Ủy ban nhân dân xã Bảo Thắng có ý kiến như sau:"
    )
    headings = [each.text for each in body if each.style.name == "Heading 1"]
    assert headings == ["1. =rà soát; lập danh sách, <b>hộ</b> & cá nhân", "2. Phun hóa chất", "3. Bố trí kinh phí"]
    head = draft.tables[0]
    assert head.cell(0, 0).text.strip() == "ỦY BAN NHÂN DÂN\nXÃ BẢO THẮNG"
    assert head.cell(1, 0).text.split()[:2] == ["Số:", "/UBND-VHXH"]  # the clerk gives the number

    read = desk.readers.read(tmp_path / "trả lời.docx")
    assert "CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM" in read.text


@pytest.mark.parametrize(
    ("office", "parent", "lines", "code", "place", "signer"),
    [
        ("Sở Y tế tỉnh Lào Cai", "UBND TỈNH LÀO CAI", ("SỞ Y TẾ",), "SYT", "Lào Cai", "GIÁM ĐỐC"),
        ("UBND tỉnh Lào Cai", None, ("ỦY BAN NHÂN DÂN", "TỈNH LÀO CAI"), "UBND", "Lào Cai", "CHỦ TỊCH"),
        ("Bộ Tài chính", None, ("BỘ TÀI CHÍNH",), "BTC", "…………", "BỘ TRƯỞNG"),
    ],
)
def test_each_kind_of_office_has_its_own_letterhead(office, parent, lines, code, place, signer):
    head = letterhead_of(find_office(office), Directory.bundled())
    assert (head.parent, head.lines, head.code, head.place, head.signer[-1]) == (parent, lines, code, place, signer)


def test_only_the_first_two_months_take_a_leading_zero():
    written = [spelt_out(date(2027, month, 5)) for month in (1, 2, 3, 12)]
    assert written == [f"ngày 05 tháng {month} năm 2027" for month in ("01", "02", "3", "12")]
