"""What the office has on one entry besides its text: who has it, its files, linked letters, and its history."""

from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from itertools import islice
from typing import cast

from PySide6.QtCore import Qt, Signal

from app.gui.inbox import words, work_words
from app.gui.inbox.copies import Copies, launch
from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets.basic import Item, Label, Link, Panel, Tone, caption, column, row, rule, tip
from app.gui.widgets.days import day_text
from app.gui.widgets.theme import colours
from app.office.dispatch import orders
from app.office.dispatch.division import shortened_task
from app.office.dispatch.packets import SLIP
from app.office.entries import inbox, review
from app.office.entries.matches import Match
from app.office.reports.case import Case
from app.store.rows import history
from app.store.rows.entry import Entry
from app.store.rows.piece import Piece

_MOST_LETTERS = 120

_MOST_PASSAGES = 3  # of each file


class Details(Panel):
    entry_wanted = Signal(int)
    header_wanted = Signal()  # to correct it
    place_wanted = Signal(int, tuple)  # a file, and a stretch of its text

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.copies = Copies(session, self)

    def show_case(self, case: Case, matches: Sequence[Match] = ()) -> None:
        items: list[Item] = [*self._matches(matches), *self._arrival(case.review.entry)]
        if case.review.can_edit:
            items.append(Link(self.tr("Sửa thông tin văn bản (Ctrl+H)"), self.header_wanted.emit, "muted"))
        for title, section in (
            (self.tr("ĐÃ GIAO"), list(self._given(case))),
            (self.tr("TỆP"), [self._file(each) for each in case.review.originals]),
            (self.tr("TÁCH TỪ TỆP (KHÔNG CHUYỂN ĐI)"), [self._file(each) for each in case.review.stacks]),
            (self.tr("VIỆN DẪN VĂN BẢN ĐÃ ĐẾN"), [self._letter(link) for link in case.cited]),
            (self.tr("ĐƯỢC VIỆN DẪN TRONG"), [self._letter(link) for link in case.citing]),
            (self.tr("LỊCH SỬ"), list(self._history(case.events))),
        ):
            if section:
                items += [caption(title), *section]
        self.fill(*items, spacing=4, margin=8)

    def _arrival(self, entry: Entry) -> Iterator[Item]:
        """The fields that go into the register, to be checked at a glance."""
        fields = (
            (self.tr("Số, ký hiệu"), entry.symbol, "number"),
            (self.tr("Ngày văn bản"), day_text(entry.issued), "issued"),
            (self.tr("Tác giả"), entry.issuer, "issuer"),
            (self.tr("Trích yếu"), entry.subject, "subject"),
        )
        notes = (
            (self.tr("Lãnh đạo"), entry.leader, ""),
            (self.tr("Ý kiến chỉ đạo"), entry.instruction, ""),
            (self.tr("Ký nhận"), entry.received_by, ""),
            (self.tr("Ghi chú"), entry.note, ""),
        )
        width = max(self.fontMetrics().horizontalAdvance(name) for name, _, _ in (*fields, *notes)) + 2
        for name, value, key in (*fields, *(note for note in notes if note[1])):
            label = Label(name, "muted")
            label.setFixedWidth(width)
            line = row(column(label, None), Label(value or "—", wrap=True))
            line.setStretch(1, 1)
            if key in entry.doubtful:
                line.addLayout(column(Label(self.tr("? Đối chiếu"), "badge", "warning"), None))
            yield line

    def _given(self, case: Case) -> Iterator[Item]:
        """Each destination with its work, and then what units had closed before a recall."""
        for given in case.assignments:
            yield self._assignment(given)
            yield from (self._piece(each) for each in case.pieces if each.unit_id == given.share.destination_id)
        assigned = {given.share.destination_id for given in case.assignments}
        yield from (self._piece(each, named=True) for each in case.pieces if each.unit_id not in assigned)

    def _piece(self, piece: Piece, *, named: bool = False) -> Item:
        standing = work_words.standing(piece)
        due = self.tr("hạn {day}").format(day=day_text(piece.due)) if piece.task and piece.due else None
        terms = " · ".join(filter(None, (piece.unit_name if named else None, piece.person_name, due)))
        state = row(Label(standing.words, "badge", cast(Tone, standing.tone)), Label(terms, "muted", wrap=True))
        state.setStretch(1, 1)
        items: list[Item] = (
            [Label(shortened_task(piece.task, _MOST_LETTERS), wrap=True), state] if piece.task else [state]
        )
        if said := work_words.request(piece) or work_words.ending(piece) or piece.note:
            items.append(Label(said, "muted", wrap=True))
        if piece.answer and piece.answer.checksum and (name := piece.answer.file_name):
            content = partial(self._session.workspace.originals.read, piece.answer.checksum)
            items.append(Link(f"{name}\xa0↗", partial(self.copies.open, name, content)))
        layout = column(*items, spacing=2)
        layout.setContentsMargins(12, 0, 0, 4)
        return layout

    def _assignment(self, given: orders.Assignment) -> Item:
        role = self.tr("chủ trì") if given.role == "lead" else self.tr("phối hợp")
        due = self.tr(", hạn {day}").format(day=day_text(given.share.due)) if given.share.due else ""
        links = [Link(self.tr("Phiếu ↗"), partial(self.copies.open, SLIP, given.slip.read_bytes))]
        if given.state == "delivered":
            links.append(Link(self.tr("Thư mục ↗"), partial(launch, self, given.folder)))
            if given.draft:
                links.append(Link(self.tr("Thư nháp ↗"), partial(launch, self, given.draft)))
        for link in links:
            link.setWordWrap(False)
        cause = [Label(translated(given.cause), "notice", "danger")] if given.cause else []
        name = Label(f"{given.share.name} ({role}{due})", "strong", wrap=True)
        return column(name, *cause, row(*links, None), spacing=2)

    def _matches(self, matches: Sequence[Match]) -> Iterator[Item]:
        mark = f'<b style="color: {colours().warning}; background: {colours().warning_wash}">'
        for match in matches:
            found = self.tr("Khớp {count} chỗ trong {name}") if match.places else self.tr("Khớp tên tệp {name}")
            yield Label(found.format(count=len(match.places), name=match.name), "strong", wrap=True)
            for passage in islice(match.passages(), _MOST_PASSAGES):
                runs = (f"{mark}{escape(text)}</b>" if matched else escape(text) for text, matched in passage.runs)
                link = Link("", partial(self.place_wanted.emit, match.file, passage.place), "muted")
                link.setTextFormat(Qt.TextFormat.RichText)
                link.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
                link.setText("".join(runs))
                yield link
        if matches:
            yield rule()

    def _file(self, original: review.Original) -> Item:
        return Link(f"{original.name}\xa0↗", partial(self.open_outside, original))

    def open_outside(self, original: review.Original) -> None:
        """Hands a copy of the file to the program that the system has for it."""
        self.copies.open(original.name, original.path.read_bytes)

    def _letter(self, link: inbox.Link) -> Item:
        entry = link.entry
        doubt = "" if link.certain else self.tr(" (chỉ khớp số, chưa chắc)")
        name = " · ".join(dict.fromkeys(filter(None, (words.short_name(entry), entry.symbol))))
        text = f"{name}{doubt}: {words.title(entry)}\xa0↗"
        return Link(text, partial(self.entry_wanted.emit, entry.id))

    def _history(self, events: list[history.Event]) -> Iterator[Item]:
        for event in events:
            said = [f"{event.at:%d/%m/%Y %H:%M}", event.name or self.tr("Phần mềm")]
            when = Label(" · ".join(said), "muted", wrap=True)
            when.setToolTip(tip(words.basis(event)))
            yield column(Label(translated(event.text), wrap=True), when, spacing=0)
