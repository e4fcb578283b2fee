import json

import pytest

from nlp.messages import UserError
from nlp.records import replace
from nlp.tagging.card import BUNDLED
from tests.training.benchmark.records import record_runs
from tests.training.shapes import corpus_folder, encoder_folder
from training.benchmark.estimate import CorpusSize, seconds_for
from training.benchmark.presets import ENCODERS, PRESETS, System
from training.benchmark.reporting.report import write_reports
from training.benchmark.reporting.summary import read_summaries
from training.benchmark.running import Request, run_benchmark
from training.settings import Settings, Step


def test_a_run_is_scored_measured_and_not_repeated_and_missing_weights_stay_unmeasured(tmp_path):
    data, out = corpus_folder(tmp_path / "data"), tmp_path / "out"
    (data / "test.peer.conll").write_bytes((data / "test.conll").read_bytes())
    (tmp_path / "empty").mkdir()
    encoders = {"compact": str(encoder_folder("compact", tmp_path / "encoder")), "phobert": str(tmp_path / "empty")}
    changes = {"epochs": 8, "batch_size": 4, "learning_rate": 5e-3, "head_learning_rate": 5e-3}
    request = Request(data, out, "pap-ner", ["phobert+crf", "compact+crf"], [42], encoders, changes=changes)
    events = []
    remarks = run_benchmark(request, events.append)
    assert "test: 24/24 câu trùng" in remarks[1]
    assert remarks[-1] == f"Không lấy được trọng số {tmp_path / 'empty'}, nên chưa đo."

    figures = json.loads((out / "results.json").read_bytes())["pap-ner"]
    [run] = figures["systems"]["compact+crf"]["runs"]
    assert (run["f1"], run["natural_f1"], run["int8_loss"], figures["peer_f1"]) == (100, 100, 0, 100)
    assert min(run["cost"][name] for name in ("milliseconds", "memory_mb", "size_mb")) > 0
    assert len(run["transitions"]) == 5
    assert "| phobert+crf | 0 | not measured |  | 97.95 |  | 142218 |" in (out / "table.md").read_text(encoding="utf-8")

    run_benchmark(replace(request, rows=["compact+crf"], changes=changes | {"epochs": 1}, sentences=8), print)
    events.clear()
    run_benchmark(request, events.append)
    assert not any(isinstance(event, Step) for event in events)
    [summary] = read_summaries(out)
    assert {name: (row.f1.count, row.sentences) for name, row in summary.measured.items()} == {
        "compact+crf [epochs 8, sentences 24]": (1, 24),
        "compact+crf [epochs 1, sentences 8]": (1, 8),
    }
    assert all(map(summary.cost, summary.measured.values()))
    assert [len(rounds) for rounds in summary.timing.rounds.values()] == [5, 5]
    with pytest.raises(UserError, match="Không có bộ mã hóa"):
        run_benchmark(replace(request, rows=["gpt+crf"]), print)


def test_seeds_are_merged_and_runs_on_other_sentences_are_left_out(tmp_path):
    record_runs(tmp_path)
    [summary] = write_reports(tmp_path)
    assert {name: str(row.f1) for name, row in summary.measured.items()} == {
        "compact+softmax": "66.67",
        "compact+crf": "83.33 ± 23.57",
    }
    assert summary.significance().rows == [["compact+softmax", "compact+crf", "0", "6", "0.031"]]
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "Bỏ sót (6)" in page
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    assert "script" not in (tmp_path / "results.json").read_text(encoding="utf-8")


def test_a_model_is_not_scored_on_a_corpus_with_other_labels(tmp_path):
    for split in ("train", "dev", "test"):
        (tmp_path / f"{split}.conll").write_text("Huế B-LOCATION\n", encoding="utf-8")
    with pytest.raises(UserError, match=r"không có nhãn nào của ngữ liệu này \(LOCATION\)"):
        run_benchmark(Request(tmp_path, tmp_path / "out", "phoner", models=[BUNDLED]), print)


def test_the_estimate_follows_the_seeds_epochs_sample_and_encoder(tmp_path):
    size, request = CorpusSize(100_000, 3_000_000, 0), Request(tmp_path, tmp_path, rows=["phobert+crf"], seeds=[42])

    def share(**changes):
        return seconds_for(replace(request, **changes), size, 1) / seconds_for(request, size, 1)

    assert share(seeds=[42, 43, 44]) == 3
    assert share(changes={"epochs": 5}) == pytest.approx(0.5, 0.01)
    assert share(sentences=10_000) == pytest.approx(0.1, 0.01)
    assert share(sentences=200_000) == 1
    assert share(rows=["compact+crf"]) < 0.5


def test_the_presets_hold_the_papers_settings():
    assert PRESETS["pap-ner"].settings_for("phobert") == Settings(10, 32, 2e-5, 1e-3, 0.1, 0.01, 1.0, 3, 42)
    assert [(p.settings.learning_rate, p.settings.epochs, p.graph_heads) for p in list(PRESETS.values())[1:]] == [
        (5e-5, 15, 8),
        (2e-5, 10, 4),
        (3e-5, 15, 8),
    ]
    assert all(System.named(row).encoder in ENCODERS for preset in PRESETS.values() for row in preset.rows)
