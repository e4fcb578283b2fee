"""An admin corrects and imports laws, rejects lessons, and has rules follow a law's successor."""

from datetime import date, datetime

import pytest

from app.office.entries import editing, review
from app.office.entries.deletion import delete_document
from app.office.laws.cited import holdings
from app.office.laws.studying import study_some
from app.office.setup.laws.lessons import Lessons
from app.office.setup.laws.listed import Laws
from app.office.setup.tables.rules import Rules
from app.store.rows.entry import Conflict
from nlp.messages import UserError
from routing_rules.laws.table import BUNDLED
from tests.app.office.desks import CULTURE
from tests.app.office.test_laws import OURS, cited, decision

CLERICAL = "Nghị định số 30/2020/NĐ-CP"


def row_of(book, number):
    return next(row for row in book.rows if row.value.number == number)


def correct(workspace, number, **cells):
    book = Laws(workspace)
    book.save(plan := book.edit(row_of(book, number), cells))
    return plan


def test_a_correction_stands_in_for_the_bundled_row_until_it_is_removed(workspace):
    stale = Laws(workspace)
    correct(workspace, "30/2020/NĐ-CP", ended="01/09/2026", replaced_by="Nghị định 999/2026/NĐ-CP")
    law = cited(workspace, CLERICAL).law
    assert (law.title, law.ended, law.basis) == ("Về công tác văn thư", date(2026, 9, 1), "admin")
    assert holdings(workspace, cited(workspace, CLERICAL)).saved_on == date.today()
    with pytest.raises(Conflict):
        stale.save(stale.edit(row_of(stale, "30/2020/NĐ-CP"), {"title": "Khác"}))
    book = Laws(workspace)
    book.save(book.remove([row_of(book, "30/2020/NĐ-CP")]))
    assert cited(workspace, CLERICAL).law.ended is None


def test_a_corrected_title_does_not_keep_a_deleted_documents_lesson(desk, workspace):
    entry = desk.receive(decision())
    correct(workspace, "14/2024/QĐ-UBND", title="Về chợ")
    delete_document(workspace, entry)
    law = cited(workspace).law
    assert (law.title, law.has_an_end) == ("Về chợ", False)


def test_clearing_a_taught_end_rejects_the_lesson(desk, workspace):
    desk.receive(decision())
    assert "không được dùng nữa" in correct(workspace, "14/2024/QĐ-UBND", ended="", replaced_by="").notes[0]
    assert not cited(workspace).law.has_an_end


def test_a_rejected_lesson_outlasts_a_correction_and_can_be_taken_up_again(desk, workspace):
    entry = desk.receive(decision())
    book = Lessons(workspace)
    book.save(book.switch(book.rows, active=False))
    editing.correct_header(workspace, review.load(workspace, entry.id), {"number": "09/2026/QĐ-UBND"})
    assert cited(workspace).law is None
    book = Lessons(workspace)
    book.save(book.switch(book.rows, active=True))
    study_some(workspace)
    assert cited(workspace).law.replaced_by == ("09/2026/QĐ-UBND",)


HEADINGS = ["Số hiệu", "Cơ quan ban hành", "Ngày hết hiệu lực", "Văn bản thay thế"]


@pytest.mark.parametrize("day", [datetime(2026, 9, 1), "1/9/2026", "2026-09-01", "ngày 01 tháng 9 năm 2026"])
def test_a_newer_table_is_laid_over_the_old(workspace, saved_as, day):
    rows = [
        [CLERICAL, "", day, "998/2026/NĐ-CP, 999/2026/NĐ-CP"],
        ["110/2004/NĐ-CP"],
        ["14/2024/QĐ-UBND", "UBND tỉnh Lào Cai", day],
        ["15/2024/QĐ-UBND", "", day],
    ]
    book = Laws(workspace)
    book.save(plan := book.take(saved_as([["DANH MỤC"], HEADINGS, *rows])))
    assert plan.notes == (
        "Thêm 1 dòng, sửa 1 dòng; 1 dòng đã có sẵn như trong tệp.",
        "Bỏ qua 1 dòng không rõ nơi hoặc năm ban hành: dòng 6",
    )
    law = cited(workspace, CLERICAL).law
    assert (law.ended, law.replaced_by, law.basis) == (
        date(2026, 9, 1),
        ("998/2026/NĐ-CP", "999/2026/NĐ-CP"),
        "imported",
    )
    assert (cited(workspace).law.ended, cited(workspace, OURS.replace("Lào Cai", "Sơn La")).law) == (law.ended, None)


def test_the_bundled_tables_own_form_can_be_imported(workspace, saved_as):
    lines = BUNDLED.read_text("utf-8").splitlines()
    some = [lines[0], *(line for line in lines if "4/2025/TT-BNV," in line or "/2004/NĐ-CP," in line)]
    assert Laws(workspace).take(saved_as("\n".join(some))).changed == ()


@pytest.mark.parametrize(
    ("row", "cause"),
    [([CLERICAL, "", "9/25/2026"], "ngày/tháng/năm"), ([CLERICAL, "", "1/1/2019"], "trước ngày"), (["Luật"], "số, ký")],
)
def test_a_wrong_cell_is_named(workspace, saved_as, row, cause):
    with pytest.raises(UserError, match=f"Dòng 2: .*{cause}"):
        Laws(workspace).take(saved_as([HEADINGS, row]))


@pytest.mark.parametrize(
    ("citation", "followed"),
    [
        ("110/2004/NĐ-CP", "110/2004/NĐ-CP|30/2020/NĐ-CP"),
        ("Luật Đất đai năm 2013", "Luật Đất đai năm 2013|31/2024/QH15"),
        (OURS, f"{OURS}|08/2026/QĐ-UBND"),
        ("Luật Đất đai; TT-BYT; 110/2004/NĐ-CP; 30/2020/NĐ-CP", None),
    ],
)
def test_a_rule_is_offered_its_laws_successor(desk, workspace, citation, followed):
    desk.receive(decision())
    book = Rules(workspace)
    book.save(plan := book.edit(None, {"destination": CULTURE, "citation": citation}))
    assert bool(plan.notes) == bool(followed)
    book = Rules(workspace)
    offer = book.offer()
    assert [row.value.citation for row in offer.changed] == ([followed] if followed else [])
    book.save(offer)
    assert not Rules(workspace).offer().changed
