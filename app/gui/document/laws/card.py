"""The card of one citation: what it is, whether it is known to have ended, and what the office holds on it."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog

from app.gui.language import translated
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Item, Label, Link, Panel, Tone, action, button, column, row, tool
from app.gui.widgets.days import day_text
from app.gui.widgets.grid import Grid
from routing_rules.laws.law import Law
from routing_rules.laws.resolving import Resolved
from routing_rules.laws.wording import table_date, verdict

if TYPE_CHECKING:
    from app.office.entries import inbox
    from app.office.laws.cited import Holdings

_TALLEST = 260
_SUCCESSORS_SHOWN = 4
_LONGEST_TITLE = 220


class LawCard(Panel):
    entry_wanted = Signal(int)
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Văn bản được dẫn"))
        self._close = action(self, self.tr("Đóng thẻ"), self.dismissed.emit, icon="close")

    def show_citation(self, cited: Resolved, written: str, holdings: "Holdings") -> None:
        law, kind = cited.law, (cited.citation.kind or "").capitalize()
        number = law.number if law else cited.citation.number
        name = f"{kind} {number}".strip() if number else written
        heading = row(Label(name, "strong", wrap=True), tool(self._close))
        heading.setStretch(0, 1)
        about = self._about(law, holdings) if law else [Label(self.tr("Bảng tra chưa có văn bản này."), "muted")]
        source = Label(translated(table_date(holdings.saved_on)), "muted", wrap=True)
        self.fill(heading, *about, row(*self._buttons(name, holdings), None), source, spacing=4, margin=10)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        if content := self.widget():
            narrowest = self.width() - self.verticalScrollBar().sizeHint().width()
            self.setFixedHeight(min(_TALLEST, content.heightForWidth(narrowest) + 2))

    def _about(self, law: Law, holdings: "Holdings") -> Iterator[Item]:
        if law.title:
            yield _selectable(Label(_shortened(law.title), wrap=True))
        facts = [law.issuer]
        if law.issued:
            facts.append(self.tr("ban hành {day}").format(day=day_text(law.issued)))
        if law.effective:
            facts.append(self.tr("bắt đầu áp dụng {day}").format(day=day_text(law.effective)))
        if any(facts):
            yield Label(" · ".join(filter(None, facts)), "muted", wrap=True)
        said = translated(verdict(law, date.today()))
        tone = tone_of(law)
        yield _selectable(Label(said, "notice", tone) if tone else Label(said, "muted", wrap=True))
        for successor in holdings.successors[:_SUCCESSORS_SHOWN]:
            yield _selectable(Label(self._successor(successor), wrap=True))
        if law.amended_by:
            amended = self.tr("Được sửa đổi, bổ sung bởi {numbers}.").format(numbers=", ".join(law.amended_by))
            yield _selectable(Label(amended, wrap=True))
        if teacher := holdings.teacher:
            evidence = self.tr("Theo văn bản đến ngày {day}: “{sentence}”\xa0↗").format(
                day=day_text(teacher.arrived), sentence=" ".join(law.evidence.split())
            )
            yield Link(evidence, partial(self.entry_wanted.emit, teacher.id))

    def _successor(self, law: Law) -> str:
        named = f"→ {law.number}: {_shortened(law.title)}" if law.title else f"→ {law.number}"
        if law.standing(date.today()) == "ended":
            return self.tr("{law} (cũng đã hết hiệu lực)").format(law=named)
        return named

    def _buttons(self, name: str, holdings: "Holdings") -> Iterator[Item]:
        held = holdings.itself
        if len(held) == 1 and held[0].certain:
            yield button(self.tr("Mở văn bản này"), partial(self.entry_wanted.emit, held[0].entry.id), "open")
        elif held:
            title = self.tr("{count} văn bản đến cùng số…").format(count=len(held))
            yield button(title, partial(self._list, name, held, len(held)), "open")
        if count := holdings.citing_count:
            title = self.tr("{count} văn bản đến có dẫn…").format(count=count)
            heading = self.tr("Các văn bản đến có dẫn {name}").format(name=name)
            yield button(title, partial(self._list, heading, holdings.citing, count), "search")
        else:
            yield Label(self.tr("Không thấy văn bản đến nào khác dẫn văn bản này."), "muted")

    def _list(self, title: str, links: "Sequence[inbox.Link]", count: int) -> None:
        def open_row(place: int) -> None:
            dialog = grid.window()
            assert isinstance(dialog, QDialog)
            dialog.reject()
            self.entry_wanted.emit(links[place].entry.id)

        headings = self.tr("Số đến"), self.tr("Ngày đến"), self.tr("Số, ký hiệu"), self.tr("Trích yếu")
        grid = Grid(dict(zip(headings, (70, 100, 170, None), strict=True)), lines=2)
        grid.setMinimumHeight(320)
        rows = []
        for link in links:
            entry, doubt = link.entry, "" if link.certain else self.tr(" (chỉ khớp số, chưa chắc)")
            subject = (entry.subject or entry.file_name or "") + doubt
            rows.append((entry.incoming_number, day_text(entry.arrived), entry.symbol or "", subject))
        grid.show_rows(rows)
        grid.selectRow(0)
        grid.activated.connect(lambda index: open_row(index.row()))
        hint = self.tr("Đang hiện {shown}/{count} văn bản. Nhấp đúp hoặc nhấn Enter để mở.")
        dialogs.show(self, title, column(grid, Label(hint.format(shown=len(links), count=count), "muted")))
        grid.window().setMinimumWidth(800)


def tone_of(law: Law) -> Tone:
    """Danger for an end that has come and is beyond doubt, and a warning for any other end."""
    standing = law.standing(date.today())
    if standing == "no end known":
        return ""
    return "danger" if standing == "ended" and law.basis != "second-hand" else "warning"


def _selectable(label: Label) -> Label:
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return label


def _shortened(title: str) -> str:
    return title if len(title) <= _LONGEST_TITLE else title[:_LONGEST_TITLE] + "…"
