"""What a comparison found, and what to do about it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from app.gui.language import translated
from app.gui.models.tables import SentencePairs, table_card
from app.gui.widgets.basic import Label, Tone, button, column, row
from app.office.models.shelf import Installed
from app.office.models.training import Outcome
from training.retraining.comparison import Change

_TONES: dict[str, Tone] = {"better": "good", "worse": "danger", "same": "warning", "too little data": "warning"}


class OutcomeView(QWidget):
    def __init__(self, outcome: Outcome, activate: Callable[[Installed], object]) -> None:
        super().__init__()
        comparison, candidate = outcome.comparison, outcome.candidate
        wins = comparison.verdict == "better"
        advice = self.tr("Mô hình mới tốt hơn rõ rệt và đã được đưa vào dùng.") if candidate.is_active else ""
        self.advice = Label(advice or translated(comparison.advice), "notice", _TONES[comparison.verdict])
        verb = self.tr("Dùng mô hình mới") if wins else self.tr("Vẫn dùng mô hình mới")
        self.use = button(verb, lambda: activate(candidate), kind="primary" if wins else "")
        self.changes = SentencePairs()
        changes = comparison.changes()
        self.changes.show_pairs(
            (self.tr("Mô hình đang dùng"), self.tr("Mô hình mới")),
            [(self._heading(each), each.sentence.text, each.active, each.candidate) for each in changes],
        )
        verdict = row(self.advice, self.use)
        verdict.setStretch(0, 1)
        self.setLayout(
            column(
                Label(self.tr("Kết quả so sánh: {name}").format(name=candidate.title), "heading", wrap=True),
                verdict,
                *(Label(translated(remark), wrap=True) for remark in comparison.remarks()),
                row(*map(table_card, comparison.tables())),
                self.changes,
            )
        )
        self.use.setHidden(candidate.is_active)
        self.changes.setHidden(not changes)

    def _heading(self, change: Change) -> str:
        direction = self.tr("Tốt lên") if change.is_better else self.tr("Kém đi")
        return f"{direction}\n{translated(change.document)}"
