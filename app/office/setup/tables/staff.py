"""The people of the office and their roles. Nobody is removed, since the history names them."""

from app.office.people import everyone, save_person
from app.office.setup.tables.book import Book, Plan
from app.office.setup.tables.columns import Column, example
from app.office.workflow import Person
from app.store.rows.routing_tables import Saved
from nlp.messages import UserError, say
from nlp.records import replace

_ROLES = {
    "clerk": (say("Văn thư"),),
    "leader": (say("Lãnh đạo"),),
    "officer": (say("Chuyên viên"),),
    "admin": (say("Quản trị viên"),),
}


class Staff(Book[Person]):
    blank = Person("", "", "clerk")
    columns = (
        Column(
            "login",
            say("Tên đăng nhập"),
            hint=say("Tên đăng nhập máy tính; lãnh đạo làm trên giấy thì để trống"),
            fixed=True,
        ),
        Column("name", say("Họ và tên")),
        Column("role", say("Vai trò"), "choice", choices=_ROLES),
        Column("unit", say("Đơn vị"), "destination"),
        Column("fields", say("Phụ trách"), "list", hint=example("Phòng Kinh tế; đất đai")),
    )

    def _load(self) -> list[Saved[Person]]:
        return list(map(Saved, everyone(self.workspace.database)))

    def _checked(self, value: Person, old: Person | None) -> Person:
        if value.fields and value.role != "leader":
            raise UserError(say("Chỉ lãnh đạo mới có mục “Phụ trách”."))
        if old:
            return value
        login = value.login.rpartition("\\")[2].casefold()  # `whoami` on Windows puts the domain first
        if not login and value.role == "leader":  # who works on paper, and is known by name alone
            login = value.name.casefold()
        if not any(map(str.isalnum, login)):
            raise UserError(say("Chưa điền “{column}”.", column=self.columns[0].heading))
        if any(row.value.login == login for row in self.rows):
            raise UserError(say("Đã có người dùng {login}. Hãy sửa dòng đó.", login=login))
        return replace(value, login=login)

    def _write(self, plan: Plan[Person]) -> None:
        for row in plan.changed:
            save_person(self.workspace.database, self.workspace.person, row.value)
