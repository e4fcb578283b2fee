"""Looks up the laws of the document on screen in the background, and again whenever the workspace changes."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from app.gui.background import Result, Task
from app.gui.document.highlights import Highlights
from app.gui.document.laws.card import LawCard, tone_of
from app.gui.document.marks import Cited
from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets.basic import Link, column, frame, rule
from nlp.extraction import Extraction
from routing_rules.laws.resolving import Laws, Resolved
from routing_rules.laws.wording import marked_once, tag, verdict

if TYPE_CHECKING:
    from app.office.laws.cited import Holdings

_NAMED = 3  # laws in the notice


class CitedLaws(QObject):
    """Its view places `notice_area` above the text, and `card_area` under it."""

    def __init__(self, session: Session, highlights: Highlights, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._highlights = session, highlights
        self._extraction: Extraction | None = None
        self._entry_id: int | None = None
        self._laws: Laws = {}
        self._noticed: list[Resolved] = []
        self._on_card: tuple[Resolved, Holdings] | None = None
        self._correcting = False
        self._tasks: dict[str, Task] = {}
        self.card = LawCard()
        self.card_area = frame(column(rule(), self.card, spacing=0))
        self.notice = Link("", self._go_to_next, "notice", "danger")
        self.notice_area = frame(column(self.notice, margin=6))
        self.card_area.hide()
        self.notice_area.hide()
        self.card.dismissed.connect(partial(highlights.choose_cited, None))
        highlights.cited_chosen.connect(self._fill_card)
        session.changed.connect(self._look_up)

    def show_for(self, extraction: Extraction | None, entry_id: int | None = None) -> None:
        """None while there is no document. A newer state of the same text keeps its marks until the new ones come."""
        same_text = extraction and self._extraction and extraction.document.text == self._extraction.document.text
        self._extraction, self._entry_id = extraction, entry_id
        if not (same_text and extraction and extraction.citations):
            self._cancel("laws")
            self._show({})
        self._look_up()

    def set_correcting(self, correcting: bool) -> None:
        """No card comes while spans are corrected, as it would take the text's room at every step."""
        self._correcting = correcting
        self._fill_card()

    def _look_up(self) -> None:
        extraction = self._extraction

        def work(_: Task) -> Laws:
            from app.office.laws.cited import laws_cited

            assert extraction
            return laws_cited(self._session.workspace, extraction)

        if extraction and extraction.citations:
            self._start("laws", work, self._show)

    def _show(self, laws: Laws) -> None:
        if laws != self._laws:
            self._laws = laws
            self._highlights.set_cited(_cited(each) for each in laws.values())
        self._fill_notice()
        self._fill_card()

    def _fill_notice(self) -> None:
        """For a procedure it tells of the legal basis, if any of that has an end, and else of whatever is cited."""
        today, whole = date.today(), self._extraction
        procedures = [each.procedure for each in (whole, *whole.parts) if each.procedure] if whole else []
        starts = [citation.start for procedure in procedures for citation in procedure.legal_basis]
        in_basis = marked_once((self._laws[start] for start in starts if start in self._laws), today)
        marked = in_basis or marked_once(self._laws.values(), today)
        marked.sort(key=lambda each: tone_of(each[1]) != "danger")
        self._noticed = [cited for cited, _ in marked]
        self.notice_area.setVisible(bool(marked))
        if not marked:
            return
        named = [f"{law.number} {translated(tag(law, today) or '')}" for _, law in marked[:_NAMED]]
        if len(marked) > _NAMED:
            named.append(self.tr("và {count} mục nữa").format(count=len(marked) - _NAMED))
        text = self.tr("Căn cứ pháp lý của thủ tục: {laws}.") if in_basis else self.tr("Văn bản được dẫn: {laws}.")
        self.notice.setText(text.format(laws="; ".join(named)))
        self.notice.set_tone(tone_of(marked[0][1]))

    def _go_to_next(self) -> None:
        chosen = self._highlights.chosen_cited
        starts = [each.citation.start for each in self._noticed]
        place = starts.index(chosen.start) + 1 if chosen and chosen.start in starts else 0
        citation = self._noticed[place % len(starts)].citation
        self._highlights.point_at(citation.start, citation.end)

    def _fill_card(self) -> None:
        chosen, entry_id = self._highlights.chosen_cited, self._entry_id
        cited = self._laws.get(chosen.start) if chosen and not self._correcting else None

        def work(_: Task) -> "tuple[Resolved, Holdings]":
            from app.office.laws.cited import holdings

            assert cited
            return cited, holdings(self._session.workspace, cited, entry_id)

        if cited:
            self._start("card", work, self._show_card)
        else:
            self._cancel("card")
            self._on_card = None
            self.card_area.hide()

    def _show_card(self, found: "tuple[Resolved, Holdings]") -> None:
        if found != self._on_card and self._extraction:
            is_another = self._on_card is None or self._on_card[0].citation != found[0].citation
            cited, holdings = self._on_card = found
            written = self._extraction.document.text[cited.citation.start : cited.citation.end]
            self.card.show_citation(cited, " ".join(written.split()), holdings)
            self.card_area.show()
            if is_another:
                QTimer.singleShot(0, self, self._uncover)

    def _uncover(self) -> None:
        """Brings the citation back into sight, now that its card has taken room from the text."""
        chosen = self._highlights.chosen_cited
        if chosen and not self._highlights.chosen_by_caret:
            self._highlights.wanted.emit(chosen.start, chosen.end)

    def _start(self, name: str, work: Callable[[Task], Result], then: Callable[[Result], object]) -> None:
        self._cancel(name)
        failed = self._session.notified.emit
        self._tasks[name] = self._session.background.start(work, then=then, failed=failed, owner=self, queue="laws")

    def _cancel(self, name: str) -> None:
        if task := self._tasks.pop(name, None):
            task.cancel()


def _cited(resolved: Resolved) -> Cited:
    start, end, law, today = resolved.citation.start, resolved.citation.end, resolved.law, date.today()
    words = tag(law, today) if law else None
    if law is None or words is None:
        return Cited(start, end)
    return Cited(start, end, translated(words), translated(verdict(law, today)), ended=tone_of(law) == "danger")
