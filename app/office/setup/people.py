"""People are known by their system login. A role decides which menus they see; it is no lock on the files."""

import getpass
from dataclasses import dataclass
from typing import Literal, get_args

from sqlalchemy import Connection, func, insert, select, update

from app.office.entries.entry import Conflict
from app.office.entries.history import record
from app.store.database import Database
from app.store.tables import people
from nlp.assembly import tidy
from nlp.messages import UserError, say

Role = Literal["clerk", "officer", "admin"]


@dataclass(frozen=True, slots=True)
class Person:
    login: str
    name: str
    role: Role
    version: int = 0  # 0 until saved


def system_login() -> str:
    return getpass.getuser().casefold()  # Windows keeps the case in which the name was typed


def recognise(database: Database, login: str) -> Person:
    """The first person is the admin. Later ones start as officers, who can change the least."""
    with database.reading() as connection:
        if person := _find(connection, login):
            return person
    with database.writing() as connection:
        if not _find(connection, login):
            role = "officer" if _admins(connection) else "admin"
            connection.execute(insert(people).values(login=login, name=login, role=role))
    return recognise(database, login)


def everyone(database: Database) -> list[Person]:
    with database.reading() as connection:
        return [Person(**row._asdict()) for row in connection.execute(select(people).order_by(people.c.login))]


def save_person(database: Database, by: Person, person: Person) -> Person:
    """Also adds someone who has not yet logged in."""
    login = tidy(person.login).casefold()
    if not login or person.role not in get_args(Role):
        raise UserError(say("Hãy nhập tên đăng nhập và chọn vai trò."))
    saved = Person(login, tidy(person.name) or login, person.role, person.version + 1)
    with database.writing() as connection:
        require_admin(connection, by.login)
        stored = _find(connection, login)
        if (stored.version if stored else 0) != person.version:
            raise Conflict(say("Thông tin của {login} vừa thay đổi. Hãy xem bản mới rồi làm lại.", login=login))
        statement = update(people).where(people.c.login == login) if stored else insert(people).values(login=login)
        connection.execute(statement.values(name=saved.name, role=saved.role, version=saved.version))
        if not _admins(connection):
            raise UserError(say("Phải còn ít nhất một quản trị viên. Hãy giao vai trò này cho người khác trước."))
        texts = {
            "clerk": say("Giao vai trò văn thư cho {login}", login=login),
            "officer": say("Giao vai trò chuyên viên cho {login}", login=login),
            "admin": say("Giao vai trò quản trị viên cho {login}", login=login),
        }
        record(connection, None, by.login, "role", texts[saved.role])
    return saved


def require_admin(connection: Connection, login: str) -> None:
    person = _find(connection, login)
    if not person or person.role != "admin":
        raise UserError(say("Chỉ quản trị viên mới làm được việc này."))


def _find(connection: Connection, login: str) -> Person | None:
    row = connection.execute(select(people).where(people.c.login == login)).first()
    return Person(**row._asdict()) if row else None


def _admins(connection: Connection) -> int:
    return connection.execute(select(func.count()).where(people.c.role == "admin")).scalar_one()
