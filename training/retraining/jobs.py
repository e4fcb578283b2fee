"""What the child process runs. torch is imported only there."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from nlp.messages import UserError, say
from nlp.records import replace
from training.events import Report
from training.retraining.needs import Pace
from training.retraining.reviewed import Reviewed
from training.retraining.sources import PhoBertPlan

CANDIDATE, DOWNLOADS = "candidate", "downloads"
RETRAINING, PHOBERT = "retraining", "phobert"


def retrain(active: Path, documents: Sequence[Reviewed], work: Path, report: Report) -> None:
    """Leaves the new model in `work`, as CANDIDATE."""
    report(say("Đang nạp mô hình và tìm những chỗ đã sửa"))
    from training.model.export import export, load_model
    from training.model.int8 import keeping_small_changes
    from training.retraining.retraining import learn_corrections

    model = load_model(active)
    with keeping_small_changes(model.network.encoder):
        corrected = learn_corrections(model, documents, work / RETRAINING, report)
    if not corrected:
        raise NothingToLearn(say("Mô hình đang dùng đã làm đúng mọi câu được soát, nên không có gì để học thêm."))
    report(say("Đang lưu mô hình"))
    name = model.card.name.partition(" · ")[0]
    model.card = replace(model.card, name=f"{name} · {datetime.now():%d/%m/%Y %H:%M}")
    export(model, work / CANDIDATE)


def set_up_phobert(plan: PhoBertPlan, documents: Sequence[Reviewed], work: Path, report: Report) -> None:
    """Leaves the new model in `work`, as CANDIDATE."""
    encoder, corpus = plan.fetch(work / DOWNLOADS, report)
    from training.model.export import export
    from training.retraining.phobert import train_phobert
    from training.retraining.retraining import learn_corrections

    model = train_phobert(plan, encoder, corpus, work / PHOBERT / "public", report)
    learn_corrections(model, documents, work / PHOBERT / "office", report)
    report(say("Đang lưu mô hình"))
    export(model, work / CANDIDATE)


def pace(_: Report) -> Pace:
    from training.retraining import phobert

    return phobert.pace()


class NothingToLearn(UserError):
    """No reviewed sentence differs from what the model finds."""
