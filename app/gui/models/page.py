"""The page's tabs. An admin needs only the first two."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from app.gui.models.corpus import CorpusTab
from app.gui.models.research import ResearchTab
from app.gui.models.retraining import RetrainingTab
from app.gui.models.reviewing import ReviewLists
from app.gui.session import Session
from app.gui.widgets.basic import column


class ModelsPage(QWidget):
    entry_wanted = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.retraining, self.research, self.corpus = RetrainingTab(session), ResearchTab(session), CorpusTab(session)
        self.reviewing = ReviewLists(session)
        self.reviewing.entry_wanted.connect(self.entry_wanted)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.retraining, self.tr("Huấn luyện"))
        self.tabs.addTab(self.reviewing, self.tr("Soát văn bản"))
        self.tabs.addTab(self.research, self.tr("Nghiên cứu"))
        self.tabs.addTab(self.corpus, self.tr("Ngữ liệu"))
        self.setLayout(column(self.tabs, margin=6))

    def for_admin(self) -> RetrainingTab:
        self.tabs.setCurrentWidget(self.retraining)
        return self.retraining
