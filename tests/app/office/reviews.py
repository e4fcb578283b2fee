"""Documents that an officer has corrected and marked as reviewed."""

import re

from app.office import pipeline
from app.office.arrival.kept import keep
from app.office.entries import editing, review
from nlp.assembly import from_text
from nlp.reading.isolation import Readers
from nlp.spans import Span

NAME = "Mái nhà Sao Khuê"  # a made-up desk, whose name looks like no agency's
CORRECTED = [
    f"Năm nay {NAME} đã có nhiều cố gắng.\nSở Y tế trả lời trong 05 ngày làm việc.",
    f"Việc này đã được trao đổi với {NAME} tuần trước.\nDanh sách do {NAME} lập còn thiếu chữ ký.",
]
NEW_DOCUMENT = f"Tài liệu kèm theo được lưu ở {NAME} để tiện tra cứu.\nBộ Tài chính cho ý kiến trong 10 ngày."


def analysis_of(workspace, text):
    return pipeline.run(from_text(text), workspace.context(), workspace.tagger())


def correct_and_review(workspace, folder, texts=CORRECTED):
    for number, text in enumerate(texts):
        (path := folder / f"{number}.txt").write_text(text, encoding="utf-8")
        with Readers(1) as readers:
            kept = keep(workspace, readers, path, analysis_of(workspace, text))
        spans = [Span(*match.span(), "CQ") for match in re.finditer(NAME, text)]
        review.mark_reviewed(workspace, editing.replace_spans(workspace, kept, add=spans))


def entities(workspace, text):
    """What the model finds by itself, without the remembered names."""
    return [(span.label, text[span.start : span.end]) for span in analysis_of(workspace, text).prediction.spans]
