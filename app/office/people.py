"""People are known by their system login. A role says what they may do here; it is no lock on the files."""

import getpass
from typing import get_args

from sqlalchemy import Connection, func, insert, select, update

from app.office.workflow import Action, NotAllowed, Person, Role
from app.store.database import Database
from app.store.rows.entry import Conflict, Entry
from app.store.rows.history import record
from app.store.rows.piece import OPEN, Piece
from app.store.rows.routing_tables import DESTINATIONS
from app.store.tables import AnyRow, entries, people, pieces
from nlp.assembly import tidy
from nlp.messages import UserError, say

_NEWCOMER: Role = "officer"


def system_login() -> str:
    return getpass.getuser().casefold()  # Windows keeps the case in which the name was typed


def recognise(database: Database, login: str) -> Person:
    """The first person is the admin. Later ones start as officers, who can change the least."""
    with database.reading() as connection:
        if person := _find(connection, login):
            return person
    with database.writing() as connection:
        if not _find(connection, login):
            role = _NEWCOMER if _admins(connection) else "admin"
            connection.execute(insert(people).values(login=login, name=login, role=role))
    return recognise(database, login)


def everyone(database: Database) -> list[Person]:
    with database.reading() as connection:
        return [_person(row) for row in connection.execute(select(people).order_by(people.c.login))]


def leaders(database: Database) -> list[Person]:
    return [person for person in everyone(database) if person.role == "leader"]


def save_person(database: Database, by: Person, person: Person) -> Person:
    """Also adds someone who has not yet logged in."""
    login = tidy(person.login).casefold()
    if not login or person.role not in get_args(Role):
        raise UserError(say("Hãy nhập tên đăng nhập và chọn vai trò."))
    saved = Person(login, tidy(person.name) or login, person.role, person.version + 1, person.unit, person.fields)
    with database.writing() as connection:
        permit(connection, by.login, Action.GIVE_ROLES)
        stored = _find(connection, login)
        if (stored.version if stored else 0) != person.version:
            raise Conflict(say("Thông tin của {login} vừa thay đổi. Hãy xem bản mới rồi làm lại.", login=login))
        statement = update(people).where(people.c.login == login) if stored else insert(people).values(login=login)
        values = {"name": saved.name, "role": saved.role, "unit": saved.unit or None, "fields": saved.fields}
        connection.execute(statement.values(version=saved.version, **values))
        _follow_person(connection, stored, saved)
        if not _admins(connection):
            raise UserError(say("Phải còn ít nhất một quản trị viên. Hãy giao vai trò này cho người khác trước."))
        texts = {
            "clerk": say("Giao vai trò văn thư cho {login}", login=login),
            "leader": say("Giao vai trò lãnh đạo cho {login}", login=login),
            "officer": say("Giao vai trò chuyên viên cho {login}", login=login),
            "admin": say("Giao vai trò quản trị viên cho {login}", login=login),
        }
        record(connection, None, by.login, "role", texts[saved.role])
    return saved


def join_unit(database: Database, login: str, unit_id: str) -> None:
    """Lets someone who has no unit yet say which is theirs."""
    with database.writing() as connection:
        permit(connection, login, Action.JOIN_UNIT)
        unit = DESTINATIONS.get(connection, unit_id)
        if unit is None or not unit.active:
            raise UserError(say("Hãy chọn một tên trong danh sách."))
        unplaced = update(people).where(people.c.login == login, people.c.unit.is_(None))
        if not connection.execute(unplaced.values(unit=unit_id, version=people.c.version + 1)).rowcount:
            raise NotAllowed(say("Bạn đã thuộc một đơn vị. Quản trị viên có thể đổi ở Quản trị → Người dùng."))
        record(connection, None, login, "role", say("{login} nhận mình thuộc {unit}", login=login, unit=unit.name))


def permit(
    connection: Connection, login: str, action: Action, entry: Entry | None = None, piece: Piece | None = None
) -> None:
    """Raises NotAllowed unless the workflow allows it, going by the role that is stored at this moment."""
    person = _find(connection, login) or Person(login, login, _NEWCOMER)
    if refusal := action.refusal(person, entry, piece):
        raise NotAllowed(refusal)


def _follow_person(connection: Connection, before: Person | None, now: Person) -> None:
    """Entries know their leader by name, and work that someone leaves behind must come to their colleagues' notice."""
    namesakes = select(people.c.login).where(people.c.role == "leader", people.c.name == now.name)
    if len(connection.execute(namesakes).all()) > 1:
        raise UserError(say("Đã có lãnh đạo tên {name}. Hãy ghi thêm chức vụ để phân biệt.", name=now.name))
    if before and before.name != now.name:
        submitted = update(entries).where(entries.c.status == "waiting", entries.c.leader == before.name)
        connection.execute(submitted.values(leader=now.name, version=entries.c.version + 1))
    left = update(pieces).where(pieces.c.state.in_(OPEN), pieces.c.person == now.login)
    if Action.ACCEPT.allows(now):
        left = left.where(pieces.c.unit_id != now.unit)
    connection.execute(left.values(person=None, state="new", version=pieces.c.version + 1))


def _find(connection: Connection, login: str) -> Person | None:
    row = connection.execute(select(people).where(people.c.login == login)).first()
    return _person(row) if row else None


def _person(row: AnyRow) -> Person:
    return Person(row.login, row.name, row.role, row.version, row.unit or "", tuple(row.fields or ()))


def _admins(connection: Connection) -> int:
    return connection.execute(select(func.count()).where(people.c.role == "admin")).scalar_one()
