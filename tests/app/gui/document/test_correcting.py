"""An officer's corrections, through the real window into the real workspace."""

from datetime import date

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDialog, QLabel, QMessageBox

from app.gui.document.corrections.forms import HeaderFields
from app.gui.reading.welcome import SAMPLES
from app.gui.widgets.picker import Picker
from app.office.entries import editing, review
from app.office.models.training import reviewed_corpus
from nlp.spans import Span
from tests.nlp.reading.scans import needs_ocr, paper
from tests.routing_rules.letters.cases import letter
from training.corpus.items import examples_of
from training.examples import spans_of

TEXT = """😀 Bàn giao cho nhóm xanh lam trước ngày 05/03/2026.
Việc còn lại do nhóm xanh lam làm nốt.
Nộp lệ phí 50.000 đồng."""


@pytest.fixture
def keys(window, press, settle):
    def keys(*shortcuts):
        for shortcut in shortcuts:
            press(window, shortcut)
        settle(window)

    return keys


@pytest.fixture
def view(read, keys):
    view = read(TEXT)
    keys("Ctrl+E")
    return view


def select(view, words):
    text, start = view.reader.text, view.opened.analysis.document.text.index(words)
    cursor = QTextCursor(text.sheet)
    cursor.setPosition(text.sheet.position(start))
    cursor.setPosition(text.sheet.position(start + len(words)), QTextCursor.MoveMode.KeepAnchor)
    text.setTextCursor(cursor)


def saved(window, view, containing):
    """What the workspace holds, which must also be what is shown."""
    extraction = review.load(window.session.workspace, view.review.entry.id).analysis.extraction
    assert extraction.spans == view.highlights.spans
    found = ((span.label, extraction.document.text[span.start : span.end]) for span in extraction.spans)
    return [f"{label} {words}" for label, words in found if containing in words]


def test_a_span_is_added_relabelled_resized_and_deleted_from_the_keyboard(window, view, keys):
    select(view, "xanh la")
    keys("Ctrl+1")
    assert saved(window, view, "xanh") == ["CQ xanh lam"]
    keys("Ctrl+5", "Ctrl+[", "Alt+Right")
    assert saved(window, view, "xanh") == ["ĐT nhóm xanh lam trước"]
    keys("Alt+Left", "Ctrl+]")
    assert saved(window, view, "xanh") == ["ĐT xanh lam"]
    keys("Ctrl+D")
    assert saved(window, view, "xanh") == []


@pytest.mark.parametrize(("words", "deleted"), [("xanh lam", True), ("lam", True), (TEXT[2:], False)])
def test_a_selection_stands_for_the_only_span_that_it_touches(window, view, keys, words, deleted):
    select(view, "xanh lam")
    keys("Ctrl+1")
    select(view, words)
    keys("Ctrl+D")
    assert saved(window, view, "xanh") == ([] if deleted else ["CQ xanh lam"])


def test_a_change_is_applied_everywhere_and_undone_as_one_step(window, view, keys):
    select(view, "nhóm xanh lam")
    keys("Ctrl+1", "Ctrl+M")
    assert saved(window, view, "xanh") == ["CQ nhóm xanh lam"] * 2
    keys("Ctrl+D", "Ctrl+M")
    assert saved(window, view, "xanh") == []
    keys("Ctrl+Z", "Ctrl+Z")
    assert saved(window, view, "xanh") == ["CQ nhóm xanh lam"] * 2
    keys("Ctrl+Y")
    assert saved(window, view, "xanh") == ["CQ nhóm xanh lam"]


def test_an_end_is_dragged_with_the_mouse(window, view, qtbot, settle):
    select(view, "xanh lam")
    qtbot.mouseClick(view.reader.legend.buttons["CQ"], Qt.MouseButton.LeftButton)
    text, span = view.reader.text, view.highlights.current
    [area], [target] = text.areas_of(span.start, span.end), text.areas_of(span.start - 5, span.start - 1)
    qtbot.mousePress(text.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(int(area.left()), int(area.center().y())))
    qtbot.mouseMove(text.viewport(), target.center().toPoint())
    qtbot.mouseRelease(text.viewport(), Qt.MouseButton.LeftButton, pos=target.center().toPoint())
    settle(window)
    assert saved(window, view, "xanh") == ["CQ nhóm xanh lam"]


def test_doubtful_spans_are_visited_in_turn_until_each_is_accepted(view, keys):
    first, sure, last = Span(2, 5, "CQ", 0.4), Span(6, 10, "NG"), Span(20, 24, "SL", 0.6)
    view.highlights.set_spans([first, sure, last])
    visited = []
    for _ in range(3):
        keys("Ctrl+J")
        visited.append(view.highlights.current)
    assert visited == [first, last, first]
    view.corrections.accept.trigger()
    assert (view.highlights.spans[0], view.highlights.current) == (Span(2, 5, "CQ", 1.0), last)
    view.corrections.accept.trigger()
    assert view.highlights.current == Span(20, 24, "SL", 1.0)
    keys()


def test_a_span_over_a_line_break_is_stored_drawn_read_and_trained_on_whole(read, window, keys):
    name, day = "nhóm xanh\nlam", "ngày 05 tháng 3\nnăm 2026"
    view = read(f"Bàn giao cho {name} trước {day}.\nHết.".replace("\n", "\n\n"))  # or the reader mends the breaks
    keys("Ctrl+E")
    for words, key in ((day, "Ctrl+3"), (name, "Ctrl+1")):
        select(view, words)
        keys(key)
    keys("Ctrl+R")

    assert saved(window, view, "\n") == [f"CQ {name}", f"NG {day}"]
    span = view.highlights.current
    assert len(view.reader.text.areas_of(span.start, span.end)) == 2
    assert [moment.day for moment in view.opened.analysis.extraction.moments] == [date(2026, 3, 5)]
    first, _ = examples_of(reviewed_corpus(window.session.workspace))
    assert [span.end - span.start for span in spans_of(first.tags)] == [3, 6]


def test_nothing_is_changed_or_stored_outside_correcting(read, window, keys, tmp_path):
    view = read(TEXT)
    select(view, "xanh lam")
    keys("Ctrl+1")
    assert review.find(window.session.workspace, tmp_path / "văn bản.txt") is None


def test_an_edit_made_just_before_closing_is_there_next_time_with_its_undo(window, view, press, make_window):
    path = view.opened.original
    select(view, "nhóm xanh lam")
    press(window, "Ctrl+1")
    press(window, "Ctrl+R")
    window.close()

    again = make_window([path])
    view = again.page("reading").view
    assert saved(again, view, "xanh") == ["CQ nhóm xanh lam"]
    assert view.review.can_undo
    assert not view.review.entry.registered
    assert len(list(review.reviewed_documents(again.session.workspace))) == 1


def test_header_fields_are_corrected_in_a_form(read, window, keys, settle):
    view = read(SAMPLES / "giay-moi-hop.txt")
    keys("Ctrl+H")
    form = window.findChild(HeaderFields)
    assert form.lines["number"].text() == "56/GM-SXD"
    form.lines["number"].setText("<b>57</b>/GM-SXD")
    form.issued.setText("22/12/2026")
    form.window().accept()
    settle(window)
    assert (view.review.entry.symbol, view.review.entry.issued) == ("<b>57</b>/GM-SXD", date(2026, 12, 22))
    assert "<b>57</b>/GM-SXD" in [label.text() for label in view.side.facts.widget().findChildren(QLabel)]


@needs_ocr
def test_the_header_form_shows_a_scans_blanks_and_digits_left_untyped_stay_in_doubt(
    read, window, keys, settle, tmp_path
):
    lines = ("SỞ Y TẾ", "Số:        /SYT-NVY", "Lào Cai, ngày      tháng 3 năm 2026", "V/v phòng, chống dịch bệnh")
    paper(lines).save(tmp_path / "bản quét.png")
    view = read(tmp_path / "bản quét.png")
    keys("Ctrl+H")
    settle(window)
    form = window.findChild(HeaderFields)
    assert sum(not label.pixmap().isNull() for label in form.findChildren(QLabel)) == 2
    assert form.issued.text() == "…/03/2026"
    form.lines["number"].insert("71")
    form.window().accept()
    settle(window)
    assert (view.review.entry.symbol, view.review.entry.doubtful) == ("71/SYT-NVY", ("issued",))


def test_a_refused_header_stays_typed_and_can_be_sent_again(window, view, keys, settle):
    keys("Ctrl+R", "Ctrl+H")
    fields = window.findChild(HeaderFields)
    form = fields.window()
    fields.lines["subject"].setText("Gõ mãi mới xong")
    editing.correct_header(window.session.workspace, view.review, {"number": "9/UBND"})
    form.accept()
    settle(window)
    assert form.error.isVisible()
    form.accept()
    settle(window)
    assert (view.review.entry.symbol, view.review.entry.subject) == ("9/UBND", "Gõ mãi mới xong")


def test_an_undo_typed_before_a_conflict_is_known_leaves_the_other_desks_change(window, view, keys):
    select(view, "nhóm xanh lam")
    keys("Ctrl+1")
    span = view.highlights.current
    editing.replace_spans(window.session.workspace, view.review, [span], [Span(span.start, span.end, "ĐT")])
    view.corrections.delete.trigger()
    view.corrections.undo.trigger()
    keys()
    assert saved(window, view, "xanh") == ["ĐT nhóm xanh lam"]


def test_the_destination_follows_a_corrected_addressee(read, window, keys, settle):
    view = read(letter(to="Ban Xanh Lam"))
    keys("Ctrl+E")
    select(view, "Ban Xanh Lam")
    keys("Ctrl+1", "Ctrl+L")
    window.findChild(Picker).search.setText("stc lao cai")
    window.findChild(QDialog).accept()
    settle(window)
    assert view.opened.analysis.decision.lead.name == "Sở Tài chính tỉnh Lào Cai"


def test_the_destination_follows_the_linked_agency(read, window, keys, settle):
    view = read("Tên thủ tục: Cấp thẻ mẫu\nMã thủ tục: 9.000009\nLĩnh vực: Khác\nCơ quan thực hiện: Ban Xanh Lam")
    keys("Ctrl+E")
    select(view, "Ban Xanh Lam")
    keys("Ctrl+1", "Ctrl+L")
    chooser = window.findChild(Picker)
    chooser.search.setText("so y te lao cai")
    window.findChild(QDialog).accept()
    settle(window)
    assert "Sở Y tế tỉnh Lào Cai" in [label.text() for label in view.side.card.widget().findChildren(QLabel)]


def test_a_change_from_another_desk_is_shown_and_not_overwritten(window, view, keys):
    select(view, "nhóm xanh lam")
    keys("Ctrl+1")
    span = view.highlights.current
    editing.replace_spans(window.session.workspace, view.review, [span], [Span(span.start, span.end, "ĐT")])
    keys("Ctrl+D")
    assert window.findChild(QMessageBox).isVisible()
    assert saved(window, view, "xanh") == ["ĐT nhóm xanh lam"]


def test_a_document_with_a_secrecy_stamp_is_not_stored_by_correcting(read, window, keys):
    text = (SAMPLES / "giay-moi-hop.txt").read_text(encoding="utf-8").replace("GM-SXD\n", "GM-SXD\nMẬT\n")
    view = read(text)
    before = view.highlights.spans
    keys("Ctrl+E")
    select(view, "Hội trường")
    keys("Ctrl+1")
    assert window.findChild(QMessageBox).isVisible()
    assert view.highlights.spans == before
    assert review.find(window.session.workspace, view.opened.original) is None


def test_a_file_that_changed_after_it_was_read_is_not_stored_with_the_old_text(window, view, keys):
    view.opened.original.write_text("Một văn bản khác.", encoding="utf-8")
    select(view, "xanh lam")
    keys("Ctrl+1")
    assert "Tệp đã thay đổi" in window.findChild(QMessageBox).text()
    assert review.find(window.session.workspace, view.opened.original) is None
