import shutil

from tests.training.benchmark.records import record_runs
from training.benchmark import report
from training.benchmark.plots import Axis
from training.benchmark.results import PEER, TEST
from training.benchmark.summary import read_summaries


def test_an_axis_for_a_perfect_score_ends_at_100():
    assert Axis.covering(100, 100).ticks == (90, 92, 94, 96, 98, 100)
    assert Axis.covering(0, 0).ticks[0] == 0


def test_the_report_explains_its_peer_row_and_counts_the_errors_that_it_leaves_out(tmp_path, monkeypatch):
    monkeypatch.setattr(report, "_MOST_MISTAKES", 4)
    record_runs(tmp_path)
    shutil.copy(tmp_path / "pap-ner" / TEST, tmp_path / "pap-ner" / PEER)
    page = report.html_report(read_summaries(tmp_path))
    assert "Dòng test.peer.conll chấm các dự đoán có sẵn" in page
    assert "Và 2 lỗi nữa." in page
