import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit

from app.gui.language import Phrasebook

PHRASES = Phrasebook(
    {
        "{name} không còn từ {day}.": "{name} ceased to exist on {day}.",
        "Hạn {length} tính từ {day}": "From {day}, within {length}",
        "{count} ngày": "{count} days",
        "{count} ngày làm việc": "{count} working days",
        "Không đọc được: {cause}": "Cannot be read: {cause}",
        "Tệp bị hỏng.": "The file is damaged.",
        "Hãy thử lại.": "Try again.",
        "Thêm “{name}”.": "Add “{name}”.",
    }
)


@pytest.mark.parametrize(
    ("sentence", "english"),
    [
        ("Sở TN&MT không còn từ 01/03/2025.", "Sở TN&MT ceased to exist on 01/03/2025."),
        ("Hạn 5 ngày làm việc tính từ 02/01", "From 02/01, within 5 working days"),
        ("Không đọc được: Tệp bị hỏng.", "Cannot be read: The file is damaged."),
        ("Tệp bị hỏng. Hãy thử lại.", "The file is damaged. Try again."),
        ("Thêm “{a} “b”. c”.", "Add “{a} “b”. c”."),
        ("Một câu không ai dịch. Và câu nữa.", "Một câu không ai dịch. Và câu nữa."),
    ],
)
def test_a_finished_sentence_is_translated_by_its_template(sentence, english):
    assert PHRASES.translate(sentence) == english


@given(st.text())
def test_a_value_comes_through_as_it_is(name):
    assert Phrasebook({"Thêm “{name}”.": "Add “{name}”."}).translate(f"Thêm “{name}”.") == f"Add “{name}”."


def test_qts_own_buttons_and_menus_speak_vietnamese():
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel)
    field = QLineEdit()
    assert {button.text() for button in buttons.buttons()} == {"Lưu", "Hủy"}
    assert "Dán" in [each.text().split("\t")[0] for each in field.createStandardContextMenu().actions()]
