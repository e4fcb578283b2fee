import json

import pytest

from app.cli.main import main
from nlp.tagging.card import read_card
from tests.training.benchmark.records import record_runs
from tests.training.variants import variant
from training.corpus.files import read_corpus

GOLD = "Nộp O\ntại O\nSở B-CQ\nTài_chính I-CQ\ntrong O\n05 B-NG\nngày I-NG\n. O\n"


@pytest.fixture
def vanthu(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gold.conll").write_text(GOLD, encoding="utf-8")

    def vanthu(line):
        status = main(line.split())
        return status, "".join(capsys.readouterr())

    return vanthu


def test_evaluate_scores_the_active_model_and_a_file_of_predictions(vanthu, tmp_path):
    ours = json.loads(vanthu("evaluate gold.conll --json --cost")[1])
    assert ours["scores"]["strict"]["micro"]["f1"] == 100
    assert ours["cost"]["memory_mb"] > ours["cost"]["size_mb"] > 0
    (tmp_path / "theirs.conll").write_text(GOLD.replace("Sở B-CQ", "Sở O"), encoding="utf-8")
    theirs = json.loads(
        vanthu("evaluate gold.conll --predictions theirs.conll --against gold.conll --errors --json")[1]
    )
    assert [theirs["scores"][mode]["micro"]["f1"] for mode in ("strict", "partial", "type")] == [50, 75, 100]
    assert (theirs["illegal_moves"], theirs["mcnemar"]["second_only"]) == (1, 1)
    assert theirs["errors"][0]["found"] == "Nộp tại Sở ⟦CQ Tài chính⟧ trong 05 ngày."


def test_models_are_imported_activated_and_rolled_back(vanthu, tmp_path):
    name = read_card(variant(tmp_path / "other")).id
    assert name in vanthu("models import other")[1]
    assert "Chưa đủ dữ liệu" in vanthu(f"models compare {name}")[1]
    assert vanthu(f"models activate {name}") == (0, f"Đang dùng mô hình other ({name}).\n")
    assert [line.split()[0] for line in vanthu("models")[1].splitlines() if "đang dùng" in line] == [name]
    assert "(bundled)" in vanthu("models rollback")[1]


def test_a_worse_sentence_names_its_file_and_the_verdict_is_kept(vanthu, tmp_path):
    (tmp_path / "tau.conll").write_text("Chủ_tàu B-ĐT\nnộp O\nhồ_sơ O\n. O\n", encoding="utf-8")
    assert vanthu("corpus import tau.conll") == (0, "Đã nhập 1 câu từ tau.conll.\n")
    name = read_card(variant(tmp_path / "blind", blind=True)).id
    vanthu("models import blind")
    assert "trong tau.conll · #1:\n+ ⟦ĐT Chủ tàu⟧ nộp hồ sơ.\n- Chủ tàu nộp" in vanthu(f"models compare {name}")[1]
    assert "Kém hơn. Văn bản để riêng (1 câu): F1 0.0 so với 100.0." in vanthu("models")[1]
    assert "tau.conll" in vanthu("corpus list")[1]
    assert [vanthu("corpus remove 1")[0] for _ in range(2)] == [0, 1]


def test_train_says_what_is_missing(vanthu):
    assert [vanthu(f"train {option}")[0] for option in ("", "--resume", "--epochs 2")] == [1, 1, 1]
    assert "Chưa có văn bản nào được soát" in vanthu("train")[1]


def test_benchmark_without_data_merges_what_is_there(vanthu, tmp_path):
    assert vanthu("benchmark")[0] == 1
    record_runs(tmp_path / "benchmark")
    assert "83.33 ± 23.57" in vanthu("benchmark")[1]
    assert (tmp_path / "benchmark" / "report.html").exists()


def test_a_document_goes_through_the_corpus_tools(vanthu, tmp_path):
    lines = ["Ông Nguyễn Văn A gửi Sở Tài chính.", "Thời hạn là 05 ngày.", "Thời hạn là 05 ngày.", "Không thu phí."]
    (tmp_path / "letter.txt").write_text("\n".join(lines), encoding="utf-8")
    assert vanthu("corpus preannotate letter.txt a.jsonl")[0] == 0
    assert "Đã bỏ 1 câu" in vanthu("corpus dedupe a.jsonl b.json")[1]
    assert "1.000, trên 3 câu" in vanthu("corpus kappa a.jsonl b.json")[1]
    assert vanthu("corpus convert b.json c.conll")[0] == 0
    assert read_corpus(tmp_path / "c.conll")[1].example.tags == ("O", "O", "O", "B-NG", "I-NG", "O")
    assert "Nguyễn" not in (tmp_path / "c.conll").read_text(encoding="utf-8")
    assert "ít nhất ba thủ tục" in vanthu("corpus split c.conll parts")[1]
    assert vanthu("corpus convert c.conll c.conll")[0] == 1


def test_check_fails_on_a_malformed_tag(vanthu, tmp_path):
    assert vanthu("corpus check gold.conll")[0] == 0
    (tmp_path / "bad.conll").write_text(GOLD.replace("B-NG", "NG"), encoding="utf-8")
    assert vanthu("corpus check gold.conll bad.conll")[0] == 1
