import gzip

from training.builders.timing import passages
from training.builders.timing.fitting import calibrated, report, table
from training.recipe.sources import paragraph_id


def test_labels_find_their_passages_by_digest_and_offset(tmp_path, monkeypatch):
    paragraph = "Số liệu tính đến ngày 30/11/2025, gửi trước ngày 05/12/2025."
    (tmp_path / "text").mkdir()
    with gzip.open(tmp_path / "text" / "letters.txt.gz", "wt", encoding="utf-8") as file:
        file.write(f"Hoàn thành trước ngày 01/12/2025.\n{paragraph}\n")
    labels = tmp_path / "labels.tsv"
    rows = f"{paragraph_id(paragraph)}\t{paragraph.index('05/12')}\tdeadline\n000000000000\t3\tnone\n"
    labels.write_text(f"paragraph\toffset\tlabel\n{rows}", encoding="utf-8")
    monkeypatch.setattr(passages, "LABELS_FILE", labels)
    (example,) = passages.labelled(tmp_path)
    assert example.label == "deadline"
    assert "by, day" in example.features


def test_the_written_passages_alone_teach_a_model():
    examples = list(passages.written())  # raises where the grammar no longer finds a marked date
    probabilities, scale = calibrated(examples)
    classes = table(examples, scale).splitlines()[0].split("\t")[1:]
    right = [classes[row.argmax()] == each.label for row, each in zip(probabilities, examples, strict=True)]
    assert sum(right) / len(right) > 0.8
    assert f"written: {len(examples)} passages" in report(examples, probabilities)
