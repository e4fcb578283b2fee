"""Who signed a PDF, and whether it changed afterwards. Nothing is claimed about trust."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from app.gui.background import Task
from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets.basic import Item, Label, Panel, Tone, rule

if TYPE_CHECKING:
    from nlp.reading.pdf.signatures import Signature

_TONES: dict[str, Tone] = {"unchanged": "good", "signed_again": "good", "changed": "danger", "broken": "danger"}


class Signatures(Panel):
    checked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._task: Task | None = None
        self.worth_showing = False
        self.alarms: tuple[str, ...] = ()  # verdicts that belong beside the destination

    def check(self, pdf: Path | None) -> None:
        if self._task:
            self._task.cancel()
        self.worth_showing, self.alarms = False, ()
        if pdf is None:
            return

        def work(task: Task) -> "tuple[tuple[Signature, ...], str]":
            from app.gui.document.reader import original

            return self._session.readers.call(original.signatures, pdf)

        self._task = self._session.background.start(
            work, then=lambda found: self._show(*found), failed=self._fail, owner=self, queue="signatures"
        )

    def _show(self, signatures: "tuple[Signature, ...]", trust_note: str) -> None:
        items: list[Item] = []
        for signature in signatures:
            signed = signature.signed_at
            details = (
                signature.organisation if signature.organisation != signature.signer else None,
                self.tr("Ký lúc {time}").format(time=f"{signed:%H:%M, %d/%m/%Y}") if signed else None,
                signature.issuer and self.tr("Chứng thư do {issuer} cấp").format(issuer=signature.issuer),
            )
            items.append(Label(signature.signer or self.tr("Không rõ người ký"), "strong", wrap=True))
            items.append(Label("\n".join(filter(None, details)), "muted", wrap=True))
            items += [Label(translated(signature.verdict), "notice", _TONES.get(signature.state, "warning")), rule()]
        self.fill(*items, Label(translated(trust_note), "muted", wrap=True))
        self.worth_showing = bool(signatures)
        self.alarms = tuple(each.verdict for each in signatures if _TONES.get(each.state) == "danger")
        self.checked.emit()

    def _fail(self, message: str) -> None:
        self.fill(Label(self.tr("Chưa kiểm tra được chữ ký số. {cause}").format(cause=message), "notice", "warning"))
        self.worth_showing = True
        self.checked.emit()
