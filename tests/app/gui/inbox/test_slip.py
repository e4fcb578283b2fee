from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pypdfium2
import pytest

from app.gui.printing.slip import draw_leaders_slips, draw_slip
from app.office.dispatch.division import Order, Share, Slip
from app.store.rows.entry import Entry
from nlp.records import replace
from tests.app.gui.inbox.conftest import text_of

DAY = date(2026, 3, 5)
BLANK = replace(Entry(**dict.fromkeys(Entry.__struct_fields__)), doubtful=(), waived=())


@pytest.mark.parametrize(("repeats", "pages"), [(1, {1}), (25, {1}), (110, {1, 2}), (200, {2}), (600, {3, 4})])
def test_a_slip_keeps_to_one_sheet_where_it_can_and_loses_no_word(repeats, pages, qtlog):
    entry = replace(
        BLANK, arrived=DAY, number=7, subject="<img src=x> & co", instruction="Xử lý theo quy định. " * repeats
    )
    slip = Slip("Sở Y tế tỉnh Lào Cai", entry, Order(Share("a", "Văn phòng", DAY)), (), "Nguyễn Văn A", DAY)
    with ThreadPoolExecutor(1) as thread:
        drawn = thread.submit(draw_slip, slip).result()
    text = text_of(drawn)
    assert len(pypdfium2.PdfDocument(drawn)) in pages
    assert "Trích yếu: <img src=x> & co" in text
    assert text.count("Xử lý theo quy định.") == repeats
    assert not qtlog.records


def test_nothing_but_the_leaders_own_words_stands_under_the_leaders_heading(qapp):
    entry = replace(BLANK, arrived=DAY, due=date(2026, 4, 9), leader="Chủ tịch", instruction="Xử lý ngay")
    slip = Slip("Sở Y tế", entry, Order(Share("a", "Văn phòng", entry.due)), (), "Nguyễn Văn A", date(2026, 1, 2))

    for drawn in (draw_slip(slip), draw_leaders_slips("Sở Y tế", [(entry, slip.order)])):
        above, below = text_of(drawn).split("1. Ý kiến của lãnh đạo cơ quan")
        assert "09/04/2026" in above
        assert "Xử lý ngay" in below
        assert "09/04/2026" not in below
        assert "Văn phòng" not in below
    assert "Ngày 02 tháng 01 năm 2026" in text_of(draw_slip(slip))


def test_the_leader_is_told_of_a_number_that_nobody_has_checked(qapp):
    entry = replace(BLANK, arrived=DAY, symbol="71/UBND", issued=DAY, doubtful=("number",))

    assert "số 71/UBND (chưa đối chiếu) ngày 05/03/2026 Cơ quan" in text_of(draw_leaders_slips(None, [(entry, None)]))
