"""All that the office knows of laws, to look up, correct and bring up to date from a newer table."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path

from sqlalchemy import Connection, select, update

from app.office.setup.tables.book import Plan
from app.office.setup.tables.columns import KEY, YES_OR_NO, Column, example
from app.office.setup.tables.exchange import Exchanged, each_line, unused_columns
from app.office.setup.tables.sheets import Line, read_sheet
from app.office.workflow import Action
from app.store import tables
from app.store.packing import from_json
from app.store.rows import laws
from app.store.rows.entry import Conflict
from app.store.rows.history import record
from app.store.rows.routing_tables import Origin, Saved
from nlp.grammar.document_numbers import NUMBER, number_key, tidy_number
from nlp.messages import UserError, say
from nlp.records import replace
from routing_rules.laws.identity import CENTRAL, Seats, is_central, key_of, year_of
from routing_rules.laws.law import Law, merged
from routing_rules.laws.resolving import Stored
from routing_rules.laws.table import LawTable

_END = ("ended", "exceptions", "replaced_by", "basis")
_FIELDS = Law.__struct_fields__
_BASES = {
    None: ("",),
    "text": (say("Toàn văn"), "text"),
    "second-hand": (say("Bên thứ ba"), "second-hand"),
    "post": (say("Văn bản đến"), "post"),
    "admin": (say("Quản trị viên"), "admin"),
    "imported": (say("Bảng nhập"), "imported"),
}


class Listed(Law, frozen=True):
    id: str = ""  # its key


class Laws(Exchanged[Listed]):
    """A row shows what the post has taught too. Only what an admin changes in it is stored."""

    blank = Listed("")
    columns = (
        Column("number", say("Số, ký hiệu"), also="Số hiệu|Số văn bản|Số hiệu văn bản", required=True, fixed=True),
        Column("title", say("Trích yếu"), also="Tên|Tên văn bản|Trích yếu nội dung"),
        Column("issuer", say("Cơ quan ban hành"), hint=example("UBND tỉnh Lào Cai"), also="Nơi ban hành|Tác giả"),
        Column("issued", say("Ngày ban hành"), "day", also="Ngày ký|Ngày văn bản"),
        Column("effective", say("Hiệu lực từ"), "day", also="Ngày hiệu lực|Ngày có hiệu lực", listed=False),
        Column("ended", say("Hết hiệu lực từ"), "day", also="Ngày hết hiệu lực|Hết hiệu lực"),
        Column("exceptions", say("Có ngoại lệ"), "choice", choices=YES_OR_NO, listed=False),
        Column("suspended", say("Tạm ngưng"), "choice", also="Ngưng hiệu lực", choices=YES_OR_NO, listed=False),
        Column("replaced_by", say("Thay thế bởi"), "list", example("30/2020/NĐ-CP"), "Văn bản thay thế|Bãi bỏ bởi"),
        Column("amended_by", say("Sửa đổi bởi"), "list", also="Văn bản sửa đổi", listed=False),
        Column("basis", say("Biết từ"), "choice", choices=_BASES),
        KEY,
    )

    def take(self, path: Path) -> Plan[Listed]:
        """The file's rows are added or laid over their twins. A blank cell says nothing, and nothing is removed."""
        sheet = read_sheet(path, self.columns)
        ticked = {key for line in sheet.lines for key in ("exceptions", "suspended") if line.cells.get(key)}
        first_lines: dict[str, int] = {}
        unplaced, changes = [], []

        def take_line(line: Line) -> None:
            cells = {key: cell or "0" for key, cell in line.cells.items() if cell or key in ticked}  # "0" is no
            typed = self.typed(None, {**cells, "number": line.cells["number"]})
            key = typed.id if typed.id in self._by_key and _same_number(typed) else self._key(typed)
            if key is None:
                unplaced.append(line.number)
                return
            if first_lines.setdefault(key, line.number) != line.number:
                raise UserError(say("Trùng với dòng {number}.", number=first_lines[key]))
            old = self._by_key.get(key, Saved(Listed(_number(typed.number), id=key)))
            said = {name: getattr(typed, name) for name in cells.keys() - {"number", "id"}}
            new = _sound(replace(old.value, **said), old.value)
            if _end(new) != _end(old.value) and (not cells.get("basis") or new.basis in ("post", "admin")):
                new = replace(new, basis="imported" if new.has_an_end else None)
            if new != old.value or key not in self._by_key:
                changes.append(replace(old, value=new))

        each_line(sheet.lines, take_line)
        added = sum(row.value.id not in self._by_key for row in changes)
        counts = {"added": added, "changed": len(changes) - added, "same": len(first_lines) - len(changes)}
        notes = [say("Thêm {added} dòng, sửa {changed} dòng; {same} dòng đã có sẵn như trong tệp.", **counts)]
        if touched := sum(row.version > 0 for row in changes):
            notes.append(say("{count} dòng trong số đó đã được quản trị viên sửa hoặc nhập trước đây.", count=touched))
        if unplaced:
            first = ", ".join(map(str, unplaced[:10])) + "…" * (len(unplaced) > 10)
            notes.append(
                say(
                    "Bỏ qua {count} dòng không rõ nơi hoặc năm ban hành: dòng {first}", count=len(unplaced), first=first
                )
            )
        return Plan(tuple(changes), notes=(*notes, *unused_columns(sheet)))

    def remove(self, rows: Sequence[Saved[Listed]]) -> Plan[Listed]:
        if not all(row.version for row in rows):
            raise UserError(say("Chỉ xóa được dòng do quản trị viên sửa hoặc nhập. Với dòng khác, hãy sửa chỗ sai."))
        note = say("Dòng nào có sẵn trong bảng tra của chương trình sẽ trở về như ban đầu.")
        return Plan(removed=tuple(rows), notes=(note,))

    def notes(self, value: Listed, old: Listed | None) -> Iterator[str]:
        if old and any(_is_denied(lesson, value, old) for lesson in self._stored.get(old.id, Stored()).lessons):
            yield say("Điều đã học từ văn bản đến mà trái với dòng này sẽ không được dùng nữa.")

    def _load(self) -> list[Saved[Listed]]:
        with self.workspace.database.reading() as connection:
            self._stored, versions = laws.fetch(connection, None), _versions(connection)
        ours = []
        for key, stored in self._stored.items():
            origin: Origin = "admin" if key in versions else "seed"
            ours.append(Saved(_listed(merged(self._base(key), stored.lessons), key), versions.get(key, 0), origin))
        ours.sort(key=lambda row: (-(year_of(row.value) or 0), row.value.id))
        return ours + [row for key, row in _bundled().items() if key not in self._stored]

    def _checked(self, value: Listed, old: Listed | None) -> Listed:
        if old is None:
            key = self._key(value)
            if key is None:
                raise UserError(
                    say("Hãy ghi cơ quan ban hành kèm tên tỉnh hoặc xã, và ngày ban hành nếu số không có năm.")
                )
            if key in self._by_key:
                raise UserError(say("{number} đã có trong bảng. Hãy sửa dòng đó.", number=value.number))
            value = replace(value, number=_number(value.number), id=key)
        old = old or self.blank
        value = _sound(value, old)
        if _end(value) == _end(old):
            return value
        if not value.has_an_end:
            return replace(value, basis=None, exceptions=False)
        return replace(value, basis="admin") if value.basis in (old.basis, None, "post") else value

    def _write(self, plan: Plan[Listed]) -> None:
        with self.workspace.acting(Action.EDIT_TABLES, slow=True) as connection:
            versions = _versions(connection)
            for row in (*plan.changed, *plan.removed):
                if row.version != versions.get(row.value.id, 0):
                    key = row.value.number
                    raise Conflict(
                        say("Dòng “{key}” đã có hoặc vừa được người khác sửa. Hãy tải lại rồi làm lại.", key=key)
                    )
            laws.remove_rows(connection, [row.value.id for row in plan.removed])
            laws.put_rows(connection, [(row.value.id, self._own(row.value), row.version + 1) for row in plan.changed])
            for row in plan.changed:
                if row.value.id in self._stored:
                    _reject_denied(connection, row.value, self._by_key[row.value.id].value)
            text = say("Sửa {count} dòng của bảng tra văn bản pháp luật", count=len(plan.changed) + len(plan.removed))
            record(connection, None, self.workspace.login, "routing", text)

    def _base(self, key: str) -> Law:
        """A row without its lessons."""
        stored = self._stored.get(key, Stored())
        return stored.row or (_bundled()[key].value if key in _bundled() else Law(stored.lessons[0].number))

    def _own(self, value: Listed) -> Law:
        """What is stored for a row. What only a lesson says stays out of it, and so goes when its document does."""
        if value.id not in self._by_key:
            return Law(**{name: getattr(value, name) for name in _FIELDS})
        shown, base = self._by_key[value.id].value, self._base(value.id)
        changed = {name for name in _FIELDS if getattr(value, name) != getattr(shown, name)}
        if changed.intersection(_END):
            changed.update(_END)
        return Law(**{name: getattr(value if name in changed else base, name) for name in _FIELDS})

    def _key(self, law: Law) -> str | None:
        number = _number(law.number)
        central = key_of(number, law.issued, CENTRAL)
        if central in _bundled() or is_central(number, self.context.directory):
            return central
        seats = Seats(None, self.context.directory, self.context.office)
        return seats.key(number, law.issuer, law.issued) if law.issuer else None

    @cached_property
    def _by_key(self) -> dict[str, Saved[Listed]]:
        return {row.value.id: row for row in self.rows}


@cache
def _bundled() -> dict[str, Saved[Listed]]:
    """By key, the newest first."""
    keyed = ((key_of(law.number, law.issued, CENTRAL) or "", law) for law in reversed(LawTable.bundled().laws()))
    return {key: Saved(_listed(law, key), origin="seed") for key, law in keyed}


def _listed(law: Law, key: str) -> Listed:
    return Listed(*(getattr(law, name) for name in _FIELDS), id=key)  # type: ignore[misc]


def _versions(connection: Connection) -> dict[str, int]:
    return dict(connection.execute(select(tables.laws.c.key, tables.laws.c.version)).all())


def _end(law: Law) -> tuple[object, ...]:
    return tuple(getattr(law, name) for name in _END)


def _same_number(typed: Listed) -> bool:
    """A row that was copied in a spreadsheet keeps the id of the one above it."""
    return typed.id.startswith(f"{number_key(typed.number)}|")


def _number(written: str) -> str:
    """Takes "Nghị định số 30/2020/NĐ-CP" too."""
    if number_key(written) and ("/" in written or NUMBER.fullmatch(written)) and " ngày " not in written:
        return tidy_number(written)
    if found := NUMBER.search(written):
        return tidy_number(found[0])
    raise UserError(say("“{text}” không phải số, ký hiệu văn bản. Hãy ghi như 30/2020/NĐ-CP.", text=written))


def _sound(value: Listed, old: Listed) -> Listed:
    """Returns the row with its lists read as numbers. Raises UserError for an end before the day of issue."""
    for name in ("replaced_by", "amended_by"):
        if getattr(value, name) != getattr(old, name):
            items = (part for item in getattr(value, name) for part in re.split(r"(?:,| và) ?(?=[^,/]*\d/)", item))
            value = replace(value, **{name: tuple(dict.fromkeys(map(_number, items)))})  # type: ignore[arg-type]
    new_dates = (value.issued, value.ended) != (old.issued, old.ended)
    if new_dates and value.issued and value.ended and value.ended < value.issued:
        raise UserError(say("Ngày hết hiệu lực không thể trước ngày ban hành."))
    return value


def _is_denied(lesson: Law, value: Listed, old: Listed) -> bool:
    """Whether an admin's own correction goes against a lesson, which would otherwise fill the gap again."""
    by_hand = _end(value) != _end(old) and value.basis in ("admin", None)
    successor_dropped = not set(lesson.replaced_by) <= set(value.replaced_by)
    day_dropped = lesson.ended is not None and value.ended is None
    return by_hand and (successor_dropped or day_dropped)


def _reject_denied(connection: Connection, value: Listed, old: Listed) -> None:
    for row in connection.execute(select(tables.lessons).where(tables.lessons.c.key == value.id)).all():
        if _is_denied(from_json(row.law, Law), value, old):
            connection.execute(update(tables.lessons).where(tables.lessons.c.id == row.id).values(rejected=True))
