import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit

from app.gui import language
from app.store.packing import from_json, pack, to_json, unpack
from nlp.messages import Reason, UserError, joined, say


@pytest.fixture
def english():
    language.install("en")


@pytest.mark.usefixtures("english")
@pytest.mark.parametrize("name", ["Trình tự thủ tục.pdf", "Thu hồi", "Giao Sở Y tế chủ trì", "{name} {0}.pdf"])
def test_the_english_window_leaves_users_text_alone(name):
    assert language.translated(name) == name
    assert language.translated(say("Đính kèm {name}", name=name)) == f"Attached {name}"


@pytest.mark.usefixtures("english")
def test_a_message_keeps_its_template_inside_others_through_errors_processes_and_the_store():
    inner = joined("; ", [say("Đính kèm {name}", name="Thu hồi"), "Thu hồi"])
    reason = Reason(say("Dòng {number}: {fault}", number=3, fault=UserError(inner)))
    assert reason.text == "Dòng 3: Đính kèm Thu hồi; Thu hồi"
    for copy in (pickle.loads(pickle.dumps(reason)), unpack(pack(reason), Reason), from_json(to_json(reason), Reason)):
        assert language.translated(copy.text) == "Row 3: Attached Thu hồi; Thu hồi"


@given(st.text())
def test_a_sentence_that_was_stored_finished_reads_as_it_did(text):
    assert language.translated(from_json({"text": text}, Reason).text) == text


def test_qts_own_buttons_and_menus_speak_vietnamese():
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel)
    field = QLineEdit()
    assert {button.text() for button in buttons.buttons()} == {"Lưu", "Hủy"}
    assert "Dán" in [each.text().split("\t")[0] for each in field.createStandardContextMenu().actions()]
