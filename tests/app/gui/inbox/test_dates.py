from datetime import date, timedelta

from PySide6.QtWidgets import QMessageBox

from app.gui.document.corrections.forms import HeaderFields
from app.gui.widgets.days import DayEdit
from app.office.arrival import watching
from tests.app.office.desks import letter, set_clock

TODAY = date.today()
WRONG = date(TODAY.year + 2, 3, 9)


def test_a_wrong_clock_is_questioned_and_a_date_confirmed_in_haste_is_mended(clerk, monkeypatch):
    set_clock(monkeypatch, WRONG)
    clerk.drop(path := clerk.file(letter()))
    assert f"chỉ ngày {WRONG:%d/%m/%Y}" in clerk.dialog(QMessageBox).text()
    clerk.dialog(QMessageBox).defaultButton().click()
    clerk.settle()
    assert clerk.listed == []

    clerk.drop(path)
    clerk.answer(f"Đúng là ngày {WRONG:%d/%m/%Y}, vào sổ")
    clerk.wait_for(lambda: clerk.shown and clerk.shown.status == "routed")
    assert clerk.shown.year == WRONG.year

    set_clock(monkeypatch, TODAY)
    clerk.press("F2")
    clerk.type(f"{TODAY:%d/%m/%Y}")
    clerk.press("Return")
    assert "sẽ bị hủy" in clerk.form.error.text()
    assert clerk.shown.year == WRONG.year
    clerk.press("Return")
    clerk.wait_for(lambda: clerk.shown.arrived == TODAY)
    assert (clerk.shown.year, clerk.shown.number) == (TODAY.year, 1)


def test_the_watched_folder_waits_for_an_answer_about_the_clock(clerk, monkeypatch):
    monkeypatch.setattr(watching, "QUIET_SECONDS", 0)
    set_clock(monkeypatch, later := TODAY + timedelta(400))
    clerk.file(letter())
    watching.watch(clerk.workspace, clerk.tray)
    strip = clerk.page.progress
    clerk.wait_for(strip.ask_date.isVisible)
    assert "thư mục theo dõi đang chờ" in strip.trouble.text()

    strip.ask_date.click()
    clerk.answer(f"Đúng là ngày {later:%d/%m/%Y}, vào sổ")

    clerk.wait_for(lambda: clerk.listed == [1])
    assert not strip.ask_date.isVisible()


def test_a_paper_of_a_long_past_year_is_registered_once_its_date_is_confirmed(clerk):
    clerk.press("Ctrl+N")
    clerk.form.findChild(HeaderFields).lines["subject"].setText("Mời họp")
    [arrived] = (each for each in clerk.form.findChildren(DayEdit) if each.accessibleName() == "Ngày đến")
    arrived.setText("04/01/2020")
    clerk.press("Return")

    assert "sổ mới cho năm 2020" in clerk.answer("Đúng là ngày 04/01/2020, vào sổ")
    clerk.wait_for(lambda: clerk.shown)
    assert (clerk.form, clerk.shown.year, clerk.shown.subject) == (None, 2020, "Mời họp")
