import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog, QLabel, QMessageBox, QPushButton

from app.gui.models.phobert import PhoBertDialog
from app.office.models import shelf
from nlp.tagging.card import GRAPH
from tests.app.office.desks import holding
from tests.app.office.reviews import NAME, NEW_DOCUMENT, correct_and_review, entities
from tests.training.benchmark.records import record_runs
from tests.training.shapes import corpus_folder
from tests.training.variants import variant
from training import extra
from training.recipe.sources import written
from training.retraining.comparison import own_sentences
from training.retraining.sources import XLM_R, PhoBertPlan

TRAINING = 900_000  # milliseconds; only a hang should reach it


@pytest.fixture
def page(window, settle):
    page = window.show_page("models")
    settle(window)
    return page


@pytest.fixture
def click(qtbot, window, settle):
    """Clicks a button, and answers the file dialog that it opens."""

    def click(button, path=None):
        qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
        if path:
            [dialog] = (dialog for dialog in window.findChildren(QFileDialog) if dialog.isVisible())
            dialog.selectFile(str(path))
            dialog.accept()
        settle(window)

    return click


def test_a_corrected_name_is_learned_and_found_in_a_new_document(window, page, qtbot, settle, click, tmp_path, home):
    tab, workspace = page.retraining, window.session.workspace
    before = entities(workspace, NEW_DOCUMENT)
    assert ("CQ", NAME) not in before
    assert not tab.begin.isEnabled()
    correct_and_review(workspace, tmp_path)

    next(each for each in window.findChildren(QAction) if each.text() == "Huấn luyện lại mô hình").trigger()
    qtbot.waitUntil(lambda: tab.run.stage.text().startswith("Đang nạp"), timeout=TRAINING)
    click(tab.run.stop)
    assert (tab.run.stage.text(), tab.interrupted.isVisible()) == ("Đã dừng.", True)
    qtbot.mouseClick(tab.resume, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: not tab.run.is_running, timeout=TRAINING)
    settle(window)
    assert tab.run.loss.points
    assert tab.run.f1.points[-1].y == 100
    assert tab.outcome.advice.text().startswith("Chưa đủ dữ liệu")
    assert (workspace.active_model(), tab.interrupted.isVisible()) == (None, False)
    assert not holding(home / "training", NAME) + holding(home / "models", NAME)

    click(tab.outcome.use)
    assert entities(workspace, NEW_DOCUMENT) == [("CQ", NAME), *before[-2:]]
    assert window.session.model == workspace.tagger().card.name
    click(tab.shelf.back)
    assert entities(workspace, NEW_DOCUMENT) == before


def test_an_imported_model_is_compared_and_a_damaged_one_refused(window, page, click, tmp_path):
    tab = page.retraining
    correct_and_review(window.session.workspace, tmp_path, ["Chủ tàu nộp hồ sơ."])
    click(tab.shelf.add, variant(tmp_path / "kém", blind=True))
    assert tab.outcome.advice.text().startswith("Mô hình mới kém hơn")
    assert "Kém đi" in tab.outcome.changes.toPlainText()
    assert "0.txt" in tab.outcome.changes.toPlainText()
    assert tab.shelf.list.item(0).text().endswith("Kém hơn")
    assert "Bộ câu kiểm tra" in tab.shelf.scores.text()
    assert not window.grab().isNull()

    (variant(tmp_path / "hỏng") / GRAPH).write_bytes(b"")
    click(tab.shelf.add, tmp_path / "hỏng")
    assert "hỏng tệp model.onnx" in window.findChild(QMessageBox).text()
    assert [model.is_active for model in shelf.installed(window.session.workspace)] == [False, True]
    assert tab.shelf.list.count() == 2


def test_a_labelled_file_is_enough_to_retrain_from_until_it_is_removed(window, page, click, tmp_path):
    tab = page.retraining
    (tmp_path / "tàu.conll").write_text("Chủ_tàu B-ĐT\nnộp O\n", encoding="utf-8")
    click(tab.files.add, tmp_path / "tàu.conll")
    assert tab.files.list.item(0).text().startswith("tàu.conll · 1 câu")
    assert tab.begin.isEnabled()
    click(tab.files.remove)
    click(next(each for each in window.findChild(QMessageBox).buttons() if each.text() == "Bỏ tệp"))
    assert (tab.files.list.count(), tab.begin.isEnabled()) == (0, False)


def test_the_full_size_dialog_tells_what_the_chosen_model_and_corpus_need(window, qtbot, tmp_path):
    plans = []
    dialog = PhoBertDialog(window, window.session, plans.append)
    dialog.open()
    assert "PhoBERT chưa từng được" in dialog.unmeasured.text()
    qtbot.keyClick(dialog.model, Qt.Key.Key_Down)
    assert "XLM-R mới được đo" in dialog.unmeasured.text()
    qtbot.keyClick(dialog.corpus_kind, Qt.Key.Key_Down)
    dialog.corpus.setText(str(tmp_path))
    assert "không phải thư mục dữ liệu" in dialog.needs.text()
    assert not dialog.go.isEnabled()

    qtbot.keyClick(dialog.corpus_kind, Qt.Key.Key_Up)
    (tmp_path / "pap").mkdir()
    for split in ("train", "dev", "test"):
        (tmp_path / "pap" / f"{split}_data.txt").write_text("Sở B-CQ\n\nBộ B-CQ\n\nSở B-CQ\n", encoding="utf-8")
    dialog.corpus.setText(str(tmp_path / "pap"))
    qtbot.waitUntil(dialog.go.isEnabled, timeout=TRAINING)
    assert f"để học {len(written()) + len(own_sentences('replay')) + 2} câu" in dialog.needs.text()
    assert "GB bộ nhớ" in dialog.needs.text()
    qtbot.mouseClick(dialog.go, Qt.MouseButton.LeftButton)
    assert plans == [PhoBertPlan(XLM_R.repository, str(tmp_path / "pap"))]


def test_a_folder_pasted_with_its_quotes_is_taken_without_them(page, qtbot):
    qtbot.keyClicks(page.research.form.data, '"D:/ngu lieu"')
    assert page.research.form.data.text() == "D:/ngu lieu"


def test_without_the_extra_the_page_says_how_to_add_it(window, settle, monkeypatch):
    monkeypatch.setattr(extra, "find_spec", lambda _: None)
    tab = window.show_page("models").retraining
    settle(window)
    assert tab.missing.isVisible()
    assert "chưa có phần huấn luyện" in tab.missing.text()
    assert "pip" not in tab.missing.text()
    assert not tab.phobert.isEnabled()


def test_the_research_tab_opens_on_the_shipped_results_and_the_papers_figures(window, page, settle):
    tab = page.research
    texts = {label.text() for label in tab.results.findChildren(QLabel)}
    assert {"xlm-r+crf (có sửa đổi)", "95.85 ± 0.65", "Mô hình kèm theo", "97.95", "3400", "142218"} <= texts
    tab.form.preset.setCurrentText("VietMed-NER")
    settle(window)
    assert "89.30" in {label.text() for label in tab.results.findChildren(QLabel)}


def test_the_research_form_makes_the_commands_request_and_estimates_its_time(
    window, page, settle, click, tmp_path, monkeypatch
):
    monkeypatch.setattr("app.gui.models.research_form.run_in_child", lambda *_, **__: 60.0)  # the machine's speed
    form = page.research.form
    form.data.setText(str(tmp_path))
    settle(window)
    assert "thiếu phần train" in form.time.text()
    form.data.setText(str(corpus_folder(tmp_path / "data")))
    settle(window)
    assert "36 lần huấn luyện" in (whole := form.time.text())
    form.seeds.setValue(1)
    form.epochs.setValue(2)
    form.sentences.setValue(8)
    assert whole.split("mất")[1] != form.time.text().split("mất")[1]

    form.rate.setText("nhanh")
    click(page.research.begin)
    assert "số dương" in window.findChild(QMessageBox).text()
    form.rate.setText("0,001")
    request = form.to_train()
    assert (request.changes, request.sentences, list(request.seeds)) == ({"epochs": 2, "learning_rate": 1e-3}, 8, [42])


def test_the_active_model_is_scored_into_the_commands_files(window, page, qtbot, settle, tmp_path, monkeypatch):
    monkeypatch.setattr("app.gui.models.research_form.run_in_child", lambda *_, **__: 1.0)
    workspace, tab = window.session.workspace, page.research
    model = shelf.import_model(workspace, variant(tmp_path / "mù", blind=True))
    shelf.activate(workspace, model.name)
    tab.form.data.setText(str(corpus_folder(tmp_path / "data")))
    tab.form.out.setText(str(out := tmp_path / "out"))
    tab.score.click()
    qtbot.waitUntil(lambda: not tab.run.is_running, timeout=TRAINING)
    settle(window)
    [row] = tab.results.summary.measured.values()
    assert (row.scored.model_id, row.f1.mean) == (model.card.id, 0)
    assert tab.results.summary.cost(row).milliseconds > 0
    assert {path.name for path in out.iterdir()} == {"pap-ner", "results.json", "table.md", "report.html"}


def test_a_researcher_browses_results_and_exports_the_report(window, page, settle, click, qtbot, tmp_path):
    record_runs(tmp_path)
    page.tabs.setCurrentWidget(tab := page.research)
    tab.form.out.setText(str(tmp_path))
    settle(window)
    view = tab.results
    qtbot.waitUntil(view.isVisible)
    for index in range(view.count()):
        view.setCurrentIndex(index)
        window.grab()
    assert [point.name for point in view.plot.points] == ["compact+softmax", "compact+crf"]
    assert view.errors.count.text() == "6 lỗi"
    assert "<script>" in view.errors.pairs.toPlainText()
    view.errors.label.setCurrentText("CQ")
    assert view.errors.count.text() == "0 lỗi"
    click(tab.export, tmp_path / "báo cáo.html")
    assert "compact+crf" in (tmp_path / "báo cáo.html").read_text(encoding="utf-8")


def test_reviewed_sentences_are_exported_with_personal_details_masked(window, page, click, tmp_path):
    correct_and_review(window.session.workspace, tmp_path, [f"Ông Nguyễn Văn A đến Sở Y tế và {NAME}."])
    page.tabs.setCurrentWidget(page.corpus)
    click(page.corpus.findChild(QPushButton), tmp_path / "out.jsonl")
    record = json.loads((tmp_path / "out.jsonl").read_bytes())
    start, end, label = record["label"][-1]
    assert record["text"].startswith("Ông <PERSON> đến Sở Y tế và ")
    assert (record["text"][start:end], label) == ("<PERSON> nhà <PERSON>", "CQ")  # a name that nothing explains
    assert "Đã ghi 1 câu" in page.corpus.log.toPlainText()


def test_importing_the_active_model_again_says_so(window, page, click, tmp_path):
    workspace, remarks = window.session.workspace, []
    shelf.activate(workspace, shelf.import_model(workspace, variant(tmp_path / "A")).name)
    window.session.notified.connect(remarks.append)
    click(page.retraining.shelf.add, tmp_path / "A")
    assert remarks == ["Đây chính là mô hình đang dùng."]
