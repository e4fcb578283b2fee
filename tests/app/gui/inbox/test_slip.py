from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, replace
from datetime import date

import pypdfium2
import pytest

from app.gui.printing.slip import draw_slip
from app.office.dispatch.orders import Order, Slip, Task
from app.store.entry import Entry
from tests.app.gui.inbox.conftest import text_of

DAY = date(2026, 3, 5)
BLANK = Entry(**dict.fromkeys(field.name for field in fields(Entry)))


@pytest.mark.parametrize(("repeats", "pages"), [(1, 1), (35, 1), (110, 2), (200, 2), (600, 4)])
def test_a_slip_keeps_to_one_sheet_where_it_can_and_loses_no_word(repeats, pages, qtlog):
    entry = replace(
        BLANK, arrived=DAY, number=7, subject="<img src=x> & co", instruction="Xử lý theo quy định. " * repeats
    )
    slip = Slip("Sở Y tế tỉnh Lào Cai", entry, Order(Task("a", "Văn phòng", DAY)), (), "Nguyễn Văn A", DAY)
    with ThreadPoolExecutor(1) as thread:
        drawn = thread.submit(draw_slip, slip).result()
    text = text_of(drawn)
    assert len(pypdfium2.PdfDocument(drawn)) == pages
    assert "Trích yếu: <img src=x> & co" in text
    assert text.count("Xử lý theo quy định.") == repeats
    assert not qtlog.records
