"""Numbers on the rail, for what waits for this person on a page that they may not have open."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from app.gui.session import Session
from app.office.entries import inbox
from app.office.work import lists
from app.office.work.lists import WorkQuery
from app.office.workflow import Action, Person
from app.office.workspace import Workspace


class Badges(QObject):
    def __init__(self, session: Session, work: QAction, approvals: QAction) -> None:
        super().__init__(work)
        self._session = session
        self._pages = work, approvals
        session.changed.connect(self._count)
        session.loaded.connect(self._count)
        self._count()

    def _count(self) -> None:
        session, person = self._session, self._session.person
        if person:
            session.background.start(
                lambda _: _waiting_for(session.workspace, person),
                then=self._show,
                failed=session.notified.emit,
                owner=self,
                queue="tally",
            )

    def _show(self, counts: tuple[int, int]) -> None:
        for page, count in zip(self._pages, counts, strict=True):
            page.setIconText(f"{page.text()} ({count if count < 100 else '99+'})" if count else page.text())


def _waiting_for(workspace: Workspace, person: Person) -> tuple[int, int]:
    """Returns the new work and the requests, and the entries that were submitted."""
    work = submitted = 0
    if person.unit and Action.ACCEPT.allows(person):
        work += lists.count(workspace, WorkQuery(("new",), person.unit, person.login))
    if Action.REDIRECT.allows(person):
        work += lists.count(workspace, WorkQuery(requested=True))
    if Action.APPROVE.allows(person):
        submitted = inbox.page(workspace, inbox.Query(("waiting",), leader=person.name), limit=0).total
    return work, submitted
