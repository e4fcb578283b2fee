"""Who may do what, and when: the one table that the commands and the window both obey.

A use case names its action to `Workspace.acting`, which checks it inside the writing transaction. The window only asks
`Action.allows` what to enable. The program's own steps, such as reading a queued file, need no role and have no row.
"""

from enum import Enum, auto
from typing import Literal, get_args

from msgspec import Struct

from app.store.rows.entry import HELD, UNDECIDED, Entry, Status
from app.store.rows.piece import OPEN, Piece, State
from nlp.messages import UserError, say

Role = Literal["clerk", "leader", "officer", "admin"]

EVERYONE: tuple[Role, ...] = get_args(Role)
CLERKS: tuple[Role, ...] = ("clerk", "admin")
LEADERS: tuple[Role, ...] = ("leader",)  # no admin: an approval goes on the slip as a leader's
DECIDERS: tuple[Role, ...] = ("clerk", "leader", "admin")
WORKERS: tuple[Role, ...] = ("officer", "clerk", "admin")  # a clerk stands in for units that work on paper
ADMINS: tuple[Role, ...] = ("admin",)


class NotAllowed(UserError):
    """The person's role, or the entry's status, rules the action out."""


class Person(Struct, frozen=True):
    login: str
    name: str
    role: Role
    version: int = 0  # 0 until saved
    unit: str = ""  # a destination's id
    fields: tuple[str, ...] = ()  # a leader's: the names of the units, and the subjects, that they oversee


class Terms(Struct, frozen=True):
    """One row of the table."""

    roles: tuple[Role, ...]
    starts: tuple[Status, ...] = ()  # none for an action on the whole office
    ends: tuple[Status, ...] = ()  # none where the status stays as it is, or the entry goes
    registered: bool | None = None  # whether the entry must be in the register; None for either
    states: tuple[State, ...] = ()  # of the piece, for an action on one. An officer acts only on their own unit's


class Action(Enum):
    # On an entry that is queued or held.
    STOP = auto()
    OVERRULE = auto()
    RETRY = auto()
    MERGE = auto()
    DISMISS = auto()
    # On where it goes.
    DISPATCH = auto()
    APPROVE = auto()
    SUBMIT = auto()
    INSTRUCT = auto()
    FILE = auto()
    RETURN = auto()
    REPEAT = auto()
    RECALL = auto()
    FINISH = auto()
    RESUME = auto()
    REOPEN = auto()
    SET_DUE = auto()
    SUPPLEMENT = auto()
    GIVE_LATE = auto()
    # On a unit's piece of work.
    ACCEPT = auto()
    HAND_OVER = auto()
    NOTE = auto()
    ASK = auto()
    REDIRECT = auto()
    CLOSE = auto()
    REOPEN_WORK = auto()
    # On its record.
    SET_ARRIVAL = auto()
    ATTACH = auto()
    SPLIT = auto()
    ANNOTATE = auto()
    CORRECT = auto()
    MARK_SECRET = auto()
    DELETE = auto()
    # On the whole office.
    READ = auto()
    KEEP = auto()
    JOIN_UNIT = auto()
    ADD = auto()
    SET_NUMBERING = auto()
    WATCH = auto()
    SET_OFFICE = auto()
    EDIT_TABLES = auto()
    GIVE_ROLES = auto()
    CHANGE_MODELS = auto()
    BACK_UP = auto()
    KEEP_BACKUPS = auto()
    RESTORE = auto()
    MOVE = auto()

    def allows(self, person: Person, entry: Entry | None = None, piece: Piece | None = None) -> bool:
        """Without an entry, whether the person may ever do this."""
        return self.refusal(person, entry, piece) is None

    @property
    def is_for_everyone(self) -> bool:
        return TABLE[self].roles == EVERYONE

    def refusal(self, person: Person, entry: Entry | None = None, piece: Piece | None = None) -> str | None:
        """Why the person may not do this, or None where they may."""
        terms = TABLE[self]
        if person.role not in terms.roles:
            return _wrong_role(terms, person)
        if entry is None or not terms.starts:
            return None
        if terms.registered and not entry.registered:
            return say("Chỉ làm được việc này với văn bản đã vào sổ.")
        if terms.registered is False and entry.registered:
            return say("Văn bản đã vào sổ thì không bỏ được. Quản trị viên có thể xóa nội dung của nó.")
        if entry.status not in terms.starts:
            return _wrong_status(entry)
        if piece and person.role == "officer" and person.unit != piece.unit_id:
            return say("Đây là việc của {unit}, không phải của đơn vị bạn.", unit=piece.unit_name)
        if piece and piece.state not in terms.states:
            return say("Không làm được thao tác này khi việc đang ở trạng thái hiện tại.")
        return None


def _all_but(*statuses: Status) -> tuple[Status, ...]:
    return tuple(status for status in get_args(Status) if status not in statuses)


_SUGGESTED: tuple[Status, ...] = ("review", "routed")
_OUT: tuple[Status, ...] = ("pending", "dispatched")
_CORRECTABLE = _all_but("queued", "secret", "duplicate", "reading", "deleted")
_ON_RECORD = _all_but("queued", "duplicate", "kept", "deleted")

TABLE: dict[Action, Terms] = {
    Action.STOP: Terms(CLERKS, ("queued", "reading"), ("unreadable",)),
    Action.OVERRULE: Terms(CLERKS, HELD, ("queued", "reading", "review")),
    Action.RETRY: Terms(CLERKS, ("unreadable",), ("queued", "reading")),
    Action.MERGE: Terms(CLERKS, ("duplicate",)),
    Action.DISMISS: Terms(CLERKS, ("queued", *HELD), registered=False),
    # Delivery, a step of the program's, takes "pending" on to "dispatched", and "recalling" back to "review".
    Action.DISPATCH: Terms(CLERKS, UNDECIDED, ("pending",)),
    Action.APPROVE: Terms(LEADERS, ("waiting",), ("pending",)),
    Action.SUBMIT: Terms(DECIDERS, UNDECIDED, ("waiting",)),
    Action.INSTRUCT: Terms(DECIDERS, UNDECIDED, ("review",)),
    Action.FILE: Terms(DECIDERS, UNDECIDED, ("filed",)),
    Action.RETURN: Terms(CLERKS, UNDECIDED, ("returned",)),
    Action.REPEAT: Terms(CLERKS, ("pending", "recalling")),
    Action.RECALL: Terms(DECIDERS, ("pending", "dispatched", "recalling"), ("recalling",)),
    Action.FINISH: Terms(CLERKS, ("dispatched",), ("done",)),
    Action.RESUME: Terms(CLERKS, ("done",), ("dispatched",)),  # whoever can finish can take it back
    Action.REOPEN: Terms(DECIDERS, ("filed", "returned", "waiting"), _SUGGESTED),
    Action.SET_DUE: Terms(DECIDERS, (*UNDECIDED, "pending", "dispatched"), ("pending",)),
    Action.SUPPLEMENT: Terms(DECIDERS, _OUT, ("pending",)),
    Action.GIVE_LATE: Terms(CLERKS, (*_OUT, "done"), ("pending",)),  # what a file asks that came after the dispatch
    Action.ACCEPT: Terms(WORKERS, _OUT, states=("new",)),
    Action.HAND_OVER: Terms(WORKERS, _OUT, states=OPEN),
    Action.NOTE: Terms(EVERYONE, _OUT, states=OPEN),
    Action.ASK: Terms(WORKERS, _OUT, states=OPEN),  # for more time, or for another unit to do it
    Action.REDIRECT: Terms(DECIDERS, _OUT, ("pending",), states=OPEN),  # also to answer what was asked
    Action.CLOSE: Terms(WORKERS, _OUT, ("done",), states=OPEN),
    Action.REOPEN_WORK: Terms(EVERYONE, (*_OUT, "done"), ("dispatched",), states=("closed",)),
    Action.SET_ARRIVAL: Terms(CLERKS, _ON_RECORD, registered=True),
    Action.ATTACH: Terms(CLERKS, _ON_RECORD, ("pending",), registered=True),
    Action.SPLIT: Terms(CLERKS, _SUGGESTED, ("reading",), registered=True),
    Action.ANNOTATE: Terms(CLERKS, _ON_RECORD, registered=True),
    Action.CORRECT: Terms(EVERYONE, _CORRECTABLE, (*_SUGGESTED, "pending")),
    Action.MARK_SECRET: Terms(CLERKS, get_args(Status), ("deleted",)),
    Action.DELETE: Terms(ADMINS, _all_but("pending", "recalling", "deleted"), ("deleted",)),
    Action.READ: Terms(EVERYONE),  # also to search, print and export
    Action.KEEP: Terms(EVERYONE),  # a file that is only to be corrected
    Action.JOIN_UNIT: Terms(("officer", "admin")),  # once; after that only an admin moves a person
    Action.ADD: Terms(CLERKS),
    Action.SET_NUMBERING: Terms(CLERKS),
    Action.WATCH: Terms(CLERKS),
    Action.SET_OFFICE: Terms(ADMINS),
    Action.EDIT_TABLES: Terms(ADMINS),
    Action.GIVE_ROLES: Terms(ADMINS),
    Action.CHANGE_MODELS: Terms(ADMINS),
    Action.BACK_UP: Terms(EVERYONE),  # it changes nothing, and a scheduled one must not stop for a role
    Action.KEEP_BACKUPS: Terms(ADMINS),  # to see to the backups and checks in the window
    Action.RESTORE: Terms(ADMINS),
    Action.MOVE: Terms(ADMINS),
}


def _wrong_role(terms: Terms, person: Person) -> str:
    if terms.roles == ADMINS:
        return say("Chỉ quản trị viên mới làm được việc này.")
    return say(
        "Vai trò của {login} không làm được việc này. Quản trị viên có thể đổi vai trò ở Quản trị → Người dùng.",
        login=person.login,
    )


def _wrong_status(entry: Entry) -> str:
    if entry.status in ("pending", "recalling"):
        return say("Văn bản đang chuyển dở. Hãy chuyển lại hoặc thu hồi xong trước đã.")
    if entry.status in ("queued", "reading"):
        return say("Chưa làm được việc này khi văn bản chưa được nhận và đọc xong.")
    return say("Không làm được việc này khi văn bản đang ở trạng thái hiện tại.")
