"""A clerk opens files in the real window."""

import pypdfium2
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLabel

from app.gui.reading.welcome import SAMPLES
from app.gui.widgets.basic import Link
from app.office.entries import review
from nlp.spans import LABELS
from tests.nlp.reading.pdf.test_signatures import sign

LETTER = SAMPLES / "cong-van-sot-xuat-huyet.pdf"
LICENCE = SAMPLES / "thu-tuc-doi-giay-phep-lai-xe.docx"
CLICK = Qt.MouseButton.LeftButton


def texts(panel):
    return [label.text() for label in panel.widget().findChildren(QLabel)]


def words(view, start, end):
    return view.opened.analysis.document.text[start:end]


def in_sight(pane, areas):
    return bool(areas) and pane.viewport().rect().contains(areas[0].center().toPoint())


def test_a_sample_is_one_click_from_its_destination_and_nothing_is_stored(window, qtbot, settle):
    page = window.show_page("reading")
    assert set(page.welcome.samples) == {path.name for path in SAMPLES.iterdir()}
    qtbot.mouseClick(page.welcome.samples[LICENCE.name], CLICK)
    settle(window)
    assert any(text.startswith("Công an") and text.endswith("Bắc Ninh") for text in texts(page.view.side.card))
    assert {span.label for span in page.view.highlights.spans} == set(LABELS)
    assert review.find(window.session.workspace, LICENCE) is None


def test_a_reason_jumps_to_its_words(read, qtbot):
    view = read(LICENCE)
    reason = next(each for each in view.opened.analysis.decision.lead.reasons if each.start is not None)
    view.reader.text.verticalScrollBar().setValue(10_000)
    qtbot.mouseClick(
        next(each for each in view.side.card.widget().findChildren(Link) if reason.text in each.text()), CLICK
    )
    assert view.highlights.pointed == (reason.start, reason.end)
    assert in_sight(view.reader.text, view.reader.text.areas_of(reason.start, reason.end))


def test_the_list_jumps_to_an_entity_far_down_a_long_text_and_a_click_finds_it_again(read, qtbot):
    view = read("😀 Một dòng không có gì.\n" * 1500 + "😀😀 Nộp trước ngày 05/03/2026 nhé.")
    entities, text = view.side.entities, view.reader.text
    last = entities.model().index(entities.model().rowCount() - 1)
    entities.scrollTo(last)
    qtbot.mouseClick(entities.viewport(), CLICK, pos=entities.visualRect(last).center())
    span = view.highlights.current
    assert words(view, span.start, span.end) == "ngày 05/03/2026"
    assert text.index > 0
    areas = text.areas_of(span.start, span.end)
    assert in_sight(text, areas)
    view.highlights.select(None)
    qtbot.mouseClick(text.viewport(), CLICK, pos=areas[0].center().toPoint())
    assert view.highlights.current == span


def test_the_legend_shows_one_kind_alone(read, qtbot):
    view = read(LICENCE)
    qtbot.mouseClick(view.reader.legend.buttons["NG"], CLICK)
    model = view.side.entities.model()
    assert {span.label for span in view.highlights.shown} == {"NG"}
    assert "05 ngày làm việc" in [model.index(row).data() for row in range(model.rowCount())]


def test_a_bad_file_names_its_cause_and_the_others_go_on(window, settle, tmp_path, press):
    (empty := tmp_path / "trống.pdf").touch()
    (damaged := tmp_path / "hỏng.pdf").write_bytes(LETTER.read_bytes()[:300])
    window.open_files([tmp_path / "mất.pdf", empty, damaged, LICENCE])
    settle(window)
    page = window.page("reading")
    assert len({file.error for file in page.files[:3]} - {None}) == 3
    assert page.files[0].error in texts(page.view.notice)
    press(window, "Ctrl+PgUp")
    assert page.view.opened.name == LICENCE.name
    press(window, "Ctrl+Shift+W")
    assert page.welcome.isVisible()


def test_files_are_chosen_in_a_dialog_and_a_folder_stands_for_its_files(window, press, settle, tmp_path):
    (folder := tmp_path / "đến").mkdir()
    for name in ("10.txt", "2.txt"):
        (folder / name).write_text("Kính gửi: Sở Y tế.", encoding="utf-8")
    press(window, "Ctrl+O")
    dialog = window.findChild(QFileDialog)
    dialog.selectFile(str(folder / "10.txt"))
    dialog.accept()
    window.open_files([folder])
    settle(window)
    assert [path.name for path in window.opened_files()] == ["10.txt", "2.txt"]


def test_a_stopped_file_says_so(window, settle):
    window.open_files([LETTER])
    window.status.stop.trigger()
    settle(window)
    assert "Đã dừng trước khi đọc xong." in texts(window.page("reading").view.notice)


def test_markup_in_a_document_stays_text(read):
    view = read('Tên thủ tục: <img src="x.png"> Cấp <b>thẻ</b>\nMã thủ tục: 9.000009\nCơ quan thực hiện: Sở Y tế')
    assert '<img src="x.png"> Cấp <b>thẻ</b>' in view.reader.text.toPlainText()
    assert '<img src="x.png"> Cấp <b>thẻ</b>' in texts(view.side.facts)


def test_highlights_lie_on_the_ink_of_the_real_page_at_any_zoom(read, window, press, settle):
    view = read(LETTER)
    pages = view.reader.pages
    press(window, "F7")
    settle(window)
    start = view.opened.analysis.document.text.index("Nguyễn Văn A")
    widths = []
    for keys in ("Ctrl+0", "Ctrl+="):
        press(window, keys)
        settle(window)
        pages.reveal(start, start + 12)
        [area] = pages.areas_of(start, start + 12, 0)
        assert in_sight(pages, [area])
        widths.append(area.width())
        inked, beside = (pages.viewport().grab(each.toRect()).toImage() for each in (area, area.translated(0, -25)))
        assert (darkest(inked) < 100, darkest(beside)) == (True, 255)
    assert widths[0] < widths[1]


def darkest(image):
    return min(image.pixelColor(x, y).lightness() for x in range(image.width()) for y in range(image.height()))


def test_find_steps_through_the_matches_on_the_pages(read, window, press, settle, qtbot):
    view = read(SAMPLES / "ba-thu-tuc.pdf")
    press(window, "F7")
    settle(window)
    press(window, "Ctrl+F")
    qtbot.keyClicks(view.reader.find_bar.field, "ma thu tuc")
    qtbot.keyClick(view.reader.find_bar.field, Qt.Key.Key_Return)
    assert view.reader.find_bar.count.text() == "2/3"
    assert words(view, *view.highlights.pointed) == "Mã thủ tục"
    assert in_sight(view.reader.pages, view.reader.pages.areas_of(*view.highlights.pointed, 1))


def test_each_part_has_its_own_destination_and_facts(read):
    side = read(SAMPLES / "ba-thu-tuc.pdf").side
    assert side.parts.count() == 4
    assert side.parts.item(1).data(Qt.ItemDataRole.AccessibleDescriptionRole) == "Sở Tài chính"
    side.parts.setCurrentRow(3)
    assert "Sở Y tế" in texts(side.card)
    assert {"9.000004", "500.000 đồng/hồ sơ"} <= set(texts(side.facts))


def test_the_checklist_is_printed_with_its_ticks(read, window, settle, tmp_path):
    checklist = read(LICENCE).side.checklist
    checklist.boxes[1].setChecked(True)
    checklist.save(tmp_path / "hồ sơ.pdf")
    settle(window)
    with pypdfium2.PdfDocument(tmp_path / "hồ sơ.pdf") as pdf:
        printed = " ".join(pdf[0].get_textpage().get_text_range().split())
    assert "Giấy khám sức khỏe còn giá trị 1 ☑" in printed
    assert printed.count("☐") == 2


def test_the_open_file_follows_a_change_of_office(read, window, settle):
    view = read(SAMPLES / "giay-moi-hop.txt")
    window.session.workspace.set_office("Ủy ban nhân dân xã Bảo Thắng, tỉnh Lào Cai")
    window.session.look_for_changes()
    settle(window)
    assert view.opened.analysis.decision.lead.name in texts(view.side.card)
    assert view.opened.analysis.decision.lead.name.startswith("Phòng Kinh tế")
    assert "Họp: Thứ Ba, 12/01/2027, 08:30" in texts(view.side.card)


def test_a_signature_is_shown_and_a_broken_one_is_named_beside_the_destination(read, tmp_path):
    signed = sign(LETTER.read_bytes(), signer="Trần Thị B")
    (tmp_path / "ký.pdf").write_bytes(signed)
    (tmp_path / "sửa.pdf").write_bytes(signed.replace(b"%PDF-1.4", b"%PDF-1.5", 1))
    side = read(tmp_path / "ký.pdf").side
    assert side.tabs.isTabVisible(side.tabs.indexOf(side.signatures))
    assert "Trần Thị B" in texts(side.signatures)
    assert side.signatures.alarms == ()
    read(tmp_path / "sửa.pdf")
    assert side.signatures.alarms[0] in texts(side.card)
    read(LETTER)
    assert not side.tabs.isTabVisible(side.tabs.indexOf(side.signatures))


def test_a_scan_opens_on_its_picture_with_the_number_marked_until_it_is_checked(read, window, press, settle, tmp_path):
    scan = tmp_path / "1284-SYT-NVY.png"  # its name speaks against the number that is read
    with pypdfium2.PdfDocument(LETTER) as pdf:
        pdf[0].render(scale=2.5, crop=(0, 540, 0, 0)).to_pil().save(scan)
    view = read(scan)
    assert view.reader.pages.isVisible()
    assert any("cần đối chiếu với bản gốc" in text for text in texts(view.side.card))
    assert "? Cần đối chiếu bản gốc" in texts(view.side.facts)
    press(window, "Ctrl+E")
    press(window, "Ctrl+H")
    window.findChild(QDialog).accept()
    settle(window)
    assert "? Cần đối chiếu bản gốc" not in texts(view.side.facts)
    assert not any("cần đối chiếu với bản gốc" in text for text in texts(view.side.card))
