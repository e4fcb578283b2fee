import json

import pytest

from app.office.models import corpus, labelled, training
from app.office.workspace import Workspace
from nlp.messages import UserError
from tests.app.office.reviews import NAME, correct_and_review
from training.retraining.reviewed import distinct
from training.scoring.mistakes import marked

REGION = {"type": "labels", "value": {"start": 2, "end": 9, "labels": ["ĐT"]}}
FILES = {
    "doccano.jsonl": json.dumps({"text": "📌 Chủ tàu nộp.\r\nHết.", "label": [[3, 10, "DT"]]}),
    "studio.json": json.dumps([{"data": {"text": "📌 Chủ tàu nộp.\nHết."}, "annotations": [{"result": [REGION]}]}]),
    "tokens.conll": "📌 O\nChủ_tàu B-đt\nnộp O\n. O\n\nHết O\n. O\n",
}


@pytest.fixture
def workspace():
    with Workspace.open() as workspace:
        yield workspace


@pytest.fixture
def saved(tmp_path):
    def saved(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8-sig")
        return tmp_path / name

    return saved


def doccano(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def lessons(workspace):
    return [marked(each.text, each.spans) for each in distinct(training.reviewed_and_imported(workspace))]


@pytest.mark.parametrize("name", FILES)
def test_each_form_gives_the_same_sentences_even_after_the_file_is_gone(workspace, saved, name):
    file = saved(name, FILES[name])
    assert labelled.import_files(workspace, [file])[0] == f"Đã nhập 2 câu từ {name}."
    file.unlink()
    assert lessons(workspace) == ["📌 ⟦ĐT Chủ tàu⟧ nộp.", "Hết."]
    labelled.remove(workspace, labelled.imported(workspace)[0].id)
    assert lessons(workspace) == []


@pytest.mark.parametrize(
    ("record", "complaint"),
    [
        ({"text": "Ông A ở Huế", "label": [[4, 5, "PER"], [8, 11, "LOC"]]}, "có các nhãn LOC, PER"),
        ({"text": "Sở Y tế", "label": []}, "chưa có cụm từ nào"),
        ({"text": "Sở", "label": [[0, 9, "CQ"]]}, "bản ghi 1"),
    ],
)
def test_one_bad_file_lets_none_in(workspace, saved, record, complaint):
    with pytest.raises(UserError, match=complaint):
        labelled.import_files(workspace, [saved("a.conll", FILES["tokens.conll"]), saved("b.jsonl", doccano(record))])
    assert labelled.imported(workspace) == []


def test_the_same_texts_again_bring_their_mended_labels(workspace, saved):
    for name, label in (("first.jsonl", "CQ"), ("mended.jsonl", "ĐT")):
        labelled.import_files(workspace, [saved(name, doccano({"text": "Chủ tàu", "label": [[0, 7, label]]}))])
    assert [file.name for file in labelled.imported(workspace)] == ["mended.jsonl"]
    assert lessons(workspace) == ["⟦ĐT Chủ tàu⟧"]


def test_a_group_is_one_document_and_each_has_a_name(workspace, saved):
    records = [
        {"text": f"Sở {n}", "label": [[0, 4, "CQ"]], "group": group} for n, group in enumerate(("1.01", "", "1.01"))
    ]
    labelled.import_files(workspace, [saved("a.jsonl", doccano(*records))])
    found = [(each.name, len(each.sentences)) for each in labelled.documents(workspace)]
    assert found == [("a.jsonl · 1.01", 2), ("a.jsonl · #2", 1)]


def test_a_review_beats_a_file_unless_the_file_is_that_review_labelled_further(workspace, saved, tmp_path):
    correct_and_review(workspace, tmp_path, [f"{NAME} đã đến.\n"])
    corpus.export_reviewed(workspace, tmp_path / "out.jsonl", mask=False)
    record = json.loads((tmp_path / "out.jsonl").read_bytes()) | {"label": [[0, len(NAME), "ĐT"]]}
    labelled.import_files(workspace, [saved("other.jsonl", doccano(record | {"group": "x"}))])
    assert lessons(workspace) == [f"⟦CQ {NAME}⟧ đã đến."]
    labelled.import_files(workspace, [saved("back.jsonl", doccano(record))])
    assert lessons(workspace) == [f"⟦ĐT {NAME}⟧ đã đến."]


def test_tasks_that_nobody_labelled_are_counted_and_can_be_preannotated(workspace, saved, tmp_path):
    tasks = [
        {"data": {"text": "📌 Chủ tàu nộp."}, "annotations": [{"result": [REGION]}]},
        {"data": {"text": "Giao Sở Nội vụ."}, "annotations": []},
        {"data": {"text": "Giao Sở Y tế."}, "annotations": [{"was_cancelled": True, "result": []}]},
        {"data": {"text": " "}, "annotations": [{"result": []}]},
    ]
    file, target = saved("studio.json", json.dumps(tasks)), tmp_path / "out.jsonl"
    left_out = [
        "Bỏ qua 2 bản ghi chưa được gán nhãn, hoặc đã hủy việc gán nhãn.",
        "Bỏ qua 1 bản ghi không có văn bản.",
    ]
    assert labelled.import_files(workspace, [file]) == ["Đã nhập 1 câu từ studio.json.", *left_out]
    assert corpus.convert(file, target)[1:] == left_out
    assert corpus.suggest([file], target)[0].startswith("Đã ghi 3 câu")
