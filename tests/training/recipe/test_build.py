import gzip
import json
import random
from collections import Counter

import pytest

from nlp.spans import Span
from nlp.tagging.tagger import Tagger
from tests.training.shapes import SENTENCES, corpus_folder, encoder_folder
from training.examples import Sentence, from_markup
from training.model.encoders import load_encoder
from training.recipe.build import Recipe, build
from training.recipe.compact import with_vocabulary
from training.recipe.copies import respelled, with_other_names
from training.recipe.material import gather
from training.recipe.pap_ner import widened
from training.recipe.sources import DataFolder, paragraph_id
from training.recipe.teaching import teach, worth_teaching
from training.retraining import phobert
from training.retraining.sources import PhoBertPlan


@pytest.fixture
def data(tmp_path):
    record = dict.fromkeys(("title", "methods", "dossier", "conditions", "results")) | {
        "steps": "\n".join(item.text for item in SENTENCES),
        "agencies": ["Sở Tài chính", "Cục Thuế - Bộ Tài chính"],
        "legal_basis": [{"number": "12/2024/TT-BTC", "title": None}],
    }
    for name in ("procedures", "text", "pap_ner"):
        (tmp_path / name).mkdir()
    (tmp_path / "procedures/train.jsonl.gz").write_bytes(gzip.compress(json.dumps(record).encode()))
    (tmp_path / "text/laws.txt.gz").write_bytes(
        gzip.compress("a) Câu này chỉ dùng để chấm điểm.\nCâu này do Bộ Y tế soạn.".encode())
    )
    (tmp_path / "spans.jsonl").write_text(json.dumps({"text": "- Câu này chỉ dùng để chấm điểm;"}))
    corpus_folder(tmp_path / "pap_ner")
    rows = [
        f"{paragraph_id(item.text)}\t0\t{len(item.text)}\t"
        + " ".join(f"{s.label}:{s.start}:{s.end}" for s in item.spans)
        for item in SENTENCES
    ]
    (tmp_path / "labels.tsv").write_text("\n".join(["paragraph\tstart\tend\tspans", *rows]), encoding="utf-8")
    return DataFolder(tmp_path, tmp_path / "labels.tsv", tmp_path / "taught.tsv")


def test_labelled_sentences_are_rebuilt_from_their_identifiers(data):
    assert data.labelled() == SENTENCES


def test_a_sentence_that_is_kept_for_scoring_is_never_learned_from(data):
    assert [text for text in data.unlabelled([]) if "Câu" in text] == ["Câu này do Bộ Y tế soạn."]


def test_portal_fields_label_only_the_names_that_are_one_span(data):
    assert data.fields() == [from_markup("Cơ quan thực hiện: ⟦CQ Sở Tài chính⟧"), from_markup("⟦VBPL 12/2024/TT-BTC⟧")]


def test_the_recipe_builds_a_folder_that_runs_from_what_the_teacher_labelled(data, tmp_path):
    encoder = str(encoder_folder("compact", tmp_path / "compact"))
    recipe = Recipe(encoder=encoder, adapting_epochs=1, teachers=2, teacher_epochs=1, distilling_epochs=1)
    stages = {}
    teach(data, Tagger.bundled(), 5)

    card = build(recipe, data, tmp_path / "work", tmp_path / "model", stages.__setitem__)

    assert list(stages) == ["adapting", "teacher-1", "teacher-2", "distilling"]
    assert card.training_data[1].startswith("1 sentences")
    assert Tagger(tmp_path / "model").card == card


def test_a_teacher_labels_only_new_sentences_and_none_of_their_words_are_kept(data, tmp_path):
    teach(data, Tagger.bundled(), 5)

    assert data.taught() == [from_markup("Câu này do ⟦CQ Bộ Y tế⟧ soạn.")]
    assert "Y tế" not in (tmp_path / "taught.tsv").read_text(encoding="utf-8")


def test_the_teacher_is_asked_what_the_student_doubts():
    student, plain = Tagger.bundled(), "Trời hôm nay nắng đẹp."
    marked = "Chủ bến, người thuê bến báo cho tổ trực của cảng."
    assert worth_teaching([plain, marked], student, 1) == [marked]


def test_a_full_size_model_learns_from_all_that_a_data_folder_holds(data, tmp_path, monkeypatch):
    monkeypatch.setattr(phobert, "DataFolder", lambda _: data)
    plan = PhoBertPlan(str(encoder_folder("xlm-r", tmp_path / "xlm-r")), str(data.path), epochs=1)
    plan.check_folders()

    card = phobert.train_phobert(plan, tmp_path / "xlm-r", data.path, tmp_path / "work", lambda _: None).card

    assert (card.name, card.segmenter) == ("XLM-R-CRF", "syllables")
    assert card.training_data[0].startswith(f"{len(gather(data).labelled)} model-labelled")


def test_pap_ner_is_widened_only_where_the_model_finds_its_spans():
    published = [from_markup("Nộp tại ⟦CQ sở y tế⟧ tỉnh Sơn La"), from_markup("⟦CQ hợp tác xã⟧ nộp đơn")]
    ours = [from_markup("Nộp tại ⟦CQ sở y tế tỉnh Sơn La⟧"), from_markup("⟦ĐT hợp tác xã⟧ nộp đơn")]
    assert widened(published, lambda _: ours) == ours[:1]


def test_copies_keep_their_spans_on_the_swapped_names():
    copies = with_other_names([Sentence("Gửi Sở A ngay.", (Span(4, 8, "CQ"),))] * 30, random.Random(0))
    assert len({copy.text for copy in copies}) > 5
    assert {copy.text[: copy.spans[0].start] + copy.text[copy.spans[0].end :] for copy in copies} == {"Gửi  ngay."}


def test_respelling_keeps_the_words_one_for_one():
    copies = {tuple(respelled(["Sở", "Tài_chính", "Đà", "10"], random.Random(seed))) for seed in range(60)}
    assert {("SỞ", "TÀI_CHÍNH", "ĐÀ", "10"), ("So", "Tai_chinh", "Da", "10")} < copies
    assert {len(words) for words in copies} == {4}


def test_a_cut_vocabulary_keeps_each_piece_s_vector(tmp_path):
    encoder = load_encoder(str(encoder_folder("compact", tmp_path / "encoder")))

    def vectors(of):
        return of.module.model.get_input_embeddings().weight[of.tokenizer.encode("Sở Tài chính").ids].tolist()

    before, size = vectors(encoder), encoder.tokenizer.get_vocab_size()
    cut = with_vocabulary(encoder, Counter(["Sở", "Tài", "chính"]), size - 1)

    assert cut.tokenizer.get_vocab_size() < size / 2
    assert vectors(cut) == before
