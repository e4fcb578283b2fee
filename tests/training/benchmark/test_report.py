import json
import shutil

import pytest

from nlp.messages import UserError
from nlp.records import replace
from tests.training.benchmark.records import record_runs
from training.benchmark.answers import PEER, TEST
from training.benchmark.reporting import report
from training.benchmark.reporting.plots import Axis
from training.benchmark.reporting.summary import read_summaries
from training.benchmark.results import Material, Run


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


@pytest.mark.parametrize(
    ("change", "names"),
    [
        ({"settings": {"epochs": 3, "seed": 44}}, ["compact+crf [epochs 10]", "compact+crf [epochs 3]"]),
        ({"material": Material("less", 20)}, ["compact+crf [sentences 50]", "compact+crf [sentences 20]"]),
        ({"material": Material("other", 50)}, ["compact+crf [data data]", "compact+crf [data other]"]),
        ({"encoder": "mine"}, ["compact+crf [encoder sample]", "compact+crf [encoder mine]"]),
    ],
)
def test_runs_that_differ_in_more_than_their_seed_are_never_averaged(tmp_path, change, names):
    record_runs(tmp_path)
    folder = tmp_path / "pap-ner"
    replace(Run.read(folder / "compact+crf-42.json"), seed=44, **change).write(folder / "compact+crf-44.json")
    shutil.copy(folder / "compact+crf-42.json", folder / "compact+crf-42 (copy).json")
    [summary] = read_summaries(tmp_path)
    rows = [(row.name, str(row.f1)) for row in summary.rows if row.system == "compact+crf"]
    assert rows == list(zip(names, ["83.33 ± 23.57", "100.00"], strict=True))


def test_run_files_of_the_last_release_are_still_merged_and_a_broken_one_is_named(tmp_path):
    record_runs(tmp_path)
    for file in (tmp_path / "pap-ner").glob("*+*.json"):
        fields = json.loads(file.read_bytes())
        del fields["material"]
        cost = {"milliseconds": 1, "memory_mb": 1, "size_mb": 1, "processor": ""}
        file.write_text(json.dumps(fields | {"cost": cost}))
    report.write_reports(tmp_path)
    assert "| compact+crf | 2 | 83.33 ± 23.57 | 83.33 ± 23.57 |  | ? |" in (tmp_path / "table.md").read_text("utf-8")

    (tmp_path / "pap-ner" / "compact+crf-43.json").write_text("[]")
    with pytest.raises(UserError, match=r"crf-43\.json bị hỏng"):
        read_summaries(tmp_path)
