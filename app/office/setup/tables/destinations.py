"""The places that documents go to, and how they get there."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePosixPath, PureWindowsPath

from app.office.dispatch.orders import EMAIL
from app.office.setup import routing_tables
from app.office.setup.tables.book import Cells, Plan, new_id
from app.office.setup.tables.columns import ACTIVE, KEY, YES_OR_NO, Column
from app.office.setup.tables.exchange import Exchanged
from app.office.setup.tables.names import called, name_key
from app.office.setup.tables.namesakes import Namesake, has_same_words, nearest
from app.office.setup.tables.preview import Preview, compare
from app.office.setup.tables.sheets import read_sheet
from app.office.setup.tables.short_names import ShortNames
from app.store.rows.routing_tables import DESTINATIONS, Addressed, Saved
from nlp.assembly import tidy
from nlp.messages import UserError, say
from nlp.records import replace
from nlp.text.spelling import fold
from routing_rules.office.settings import Destination
from routing_rules.office.subjects import subject_names

_LINK = re.compile(r"mailto:|[<>]")


class Destinations(Exchanged[Addressed]):
    table = DESTINATIONS
    blank = Addressed("", "")
    columns = (
        Column("name", say("Tên nơi nhận"), also="Tên|Nơi nhận|Tên đơn vị|Đơn vị|Tên cơ quan|Phòng ban", required=True),
        Column("unit", say("Đơn vị bên trong"), "choice", also="Nội bộ|Đơn vị nội bộ", choices=YES_OR_NO),
        Column("folder", say("Thư mục"), "folder", say("Để trống: dùng thư mục có sẵn"), "Đường dẫn|Thư mục nhận"),
        Column(
            "email",
            say("Thư điện tử"),
            hint=say("Có địa chỉ thì soạn sẵn thư nháp"),
            also="E-mail|Mail|Địa chỉ email|Địa chỉ thư điện tử|Hộp thư",
        ),
        Column("aliases", say("Tên gọi khác"), "list", say("Cách nhau bằng dấu ;"), "Tên khác|Tên viết tắt|Viết tắt"),
        Column("subjects", say("Lĩnh vực phụ trách"), "subjects", say("Cụm từ khác, cách nhau bằng dấu ;"), "Lĩnh vực"),
        Column(
            "duties",
            say("Chức năng, nhiệm vụ"),
            "sentences",
            say("Dán các câu về nhiệm vụ của đơn vị từ quy chế làm việc của cơ quan"),
            "Nhiệm vụ|Chức năng|Chức năng và nhiệm vụ|Nhiệm vụ, quyền hạn|Nhiệm vụ chính",
            listed=False,
        ),
        ACTIVE,
        KEY,
    )

    def cells(self, value: Addressed) -> dict[str, str]:
        return super().cells(replace(value, subjects=tuple(subject_names().get(each, each) for each in value.subjects)))

    def namesakes(self, path: Path) -> list[Namesake]:
        """Returns the file's names that are no unit's, but much like that of a unit which the file does not list."""
        lines = [line for line in read_sheet(path, self.columns).lines if not line.fault]
        listed = {line.cells.get("id") for line in lines}
        new = []
        for line in lines:
            name = tidy(line.cells["name"])
            if row := self._unit_called(name):
                listed.add(row.value.id)
            elif not self._with_id(line.cells.get("id")) and not self._is_outside(line.cells):
                new.append(name)
        units: list[Destination] = [row.value for row in self.rows if row.value.unit]
        short_names = ShortNames(self.context.office, units)
        free = {unit.id: unit for unit in units if unit.id not in listed}
        shortened = {name: free[meant] for name in new if (meant := short_names.unit(name)) and meant in free}
        found = [Namesake(name, unit, True) for name, unit in shortened.items()]
        for name in new:
            left = [unit for unit in free.values() if all(each.unit != unit for each in found)]
            if name not in shortened and not self._is_another_body(name) and (unit := nearest(name, left)):
                found.append(Namesake(name, unit, has_same_words(name, unit)))
        return found

    def take(self, path: Path, same: Sequence[Namesake] = ()) -> Plan[Addressed]:
        """Each of `same` is laid over its unit, which keeps its own name and gains the file's as an alias."""
        sheet = read_sheet(path, self.columns)
        units = {each.written: each.unit for each in same}
        lines = []
        for line in sheet.lines:
            name, cells = tidy(line.cells.get("name", "")), line.cells
            if unit := units.get(name):
                aliases = "; ".join((*unit.aliases, cells.get("aliases", ""), name))
                cells = cells | {"id": unit.id, "name": unit.name, "aliases": aliases}
            lines.append(replace(line, cells=cells))
        return self._plan(replace(sheet, lines=lines))

    def has_preview(self, plan: Plan[Addressed]) -> bool:
        """Where the units' work would be shared otherwise. A new name, folder or address moves no document."""
        return _remits(self._after(plan)) != _remits(row.value for row in self.rows)

    def preview(self, plan: Plan[Addressed]) -> Iterator[Preview]:
        context, rows = self.workspace.context(), self._after(plan)
        duties = {each.id: each.duties for each in rows if each.duties}
        return compare(self.workspace, context, replace(context, destinations=rows, duties=duties))

    def remove(self, rows: Sequence[Saved[Addressed]]) -> Plan[Addressed]:
        context = self.context
        used = {*(each.destination for each in context.rules), *(each.to for each in context.delegations)}
        for row in rows:
            if row.origin != "admin":  # routing would go on finding it in the directory
                raise UserError(say("{name} là nơi nhận có sẵn. Hãy tắt “Đang dùng” thay vì xóa.", name=row.value.name))
            if row.value.id in used or row.value.id in context.names.values():
                raise UserError(
                    say("Còn quy tắc, ủy quyền hoặc tên lạ chỉ đến {name}. Hãy sửa chúng trước.", name=row.value.name)
                )
        return super().remove(rows)

    def notes(self, value: Addressed, old: Addressed | None) -> Iterator[str]:
        before = old or self.blank
        if value.folder not in ("", before.folder) and not self._is_there(value.folder):
            yield say("Máy này không thấy thư mục {folder}. Văn bản sẽ nằm chờ đến khi có nó.", folder=value.folder)
        if before.active and not value.active and any(rule.destination == value.id for rule in self.context.rules):
            yield say("Các quy tắc chỉ đến {name} sẽ không còn tác dụng.", name=value.name)
        if value.unit and self.context.office is None:
            yield say("Đơn vị bên trong chỉ được gợi ý sau khi đã chọn cơ quan.")
        for other in self.context.destinations:
            shared = [each for each in value.subjects if each in other.subjects and each not in before.subjects]
            if shared and other.active and other.id != value.id:
                yield say(
                    "{name} cũng phụ trách {subjects}. Đơn vị có ít lĩnh vực hơn sẽ nhận.",
                    name=other.name,
                    subjects="; ".join(subject_names().get(each, each) for each in shared),
                )

    def _after(self, plan: Plan[Addressed]) -> tuple[Addressed, ...]:
        """The table as routing would get it."""
        rows = {row.value.id: row.value for row in (*self.rows, *plan.changed)}
        for row in plan.removed:
            rows.pop(row.value.id, None)
        return tuple(sorted(rows.values(), key=lambda each: (each.position, each.id)))

    def _unit_called(self, name: str) -> Saved[Addressed] | None:
        """By its name, or else by an alias that no other unit has."""
        units = [row for row in self.rows if row.value.unit]
        found = [row for row in units if called(name, [row.value])]
        found = found or [row for row in units if name_key(name) in map(name_key, row.value.aliases)]
        return found[0] if len(found) == 1 else None

    def _is_another_body(self, name: str) -> bool:
        """Whether the directory has it outside this office: "Sở Tài chính" is not our Phòng Kế hoạch - Tài chính."""
        directory, office = self.context.directory, self.context.office
        link = directory.link(name)
        if office is None or link is None or link.body is None or fold(link.text) != fold(name):
            return False
        return not any(directory.belongs(heir, office.body) for heir in directory.heirs(link.body))

    def _is_outside(self, cells: Cells) -> bool:
        """Whether a line says that it is no unit of ours."""
        return fold(cells.get("unit", "")) in map(fold, YES_OR_NO[False])

    def _load(self) -> list[Saved[Addressed]]:
        """The office's own first, since the directory's bodies are hundreds."""
        rows = routing_tables.rows(self.workspace, DESTINATIONS)
        return sorted(rows, key=lambda row: (not row.value.unit, row.origin == "seed" and not row.value.unit))

    def _checked(self, value: Addressed, old: Addressed | None) -> Addressed:
        if value == old:
            return value
        value = replace(
            value,
            id=old.id if old else self._id_of(value),
            aliases=tuple(each for each in value.aliases if each != value.name),
            subjects=tuple(dict.fromkeys(subject for each in value.subjects for subject in _subjects(each))),
            email=_addresses(value.email),
        )
        others = [row.value for row in self.rows if not old or row.value.id != old.id]
        namesakes = called(value.name, others) if not old or old.name != value.name else []
        same = namesakes or [each for each in others if each.id == value.id]
        if same:
            raise UserError(say("Đã có nơi nhận “{name}”. Hãy sửa dòng đó.", name=same[0].name))
        if (value.subjects or value.duties) and not value.unit:
            raise UserError(
                say(
                    "“{name}” đang là cơ quan bên ngoài, nên không có lĩnh vực phụ trách hay chức năng, nhiệm vụ. "
                    "Nếu đây là đơn vị của cơ quan, hãy đặt “Đơn vị bên trong” là “Có” (tệp chưa có cột này thì thêm "
                    "vào). Nếu không, hãy để trống hai ô ấy và dùng quy tắc.",
                    name=value.name,
                )
            )
        absolute = any(kind(value.folder).is_absolute() for kind in (PurePosixPath, PureWindowsPath))
        if value.folder and not absolute and not self._is_there(value.folder):
            raise UserError(say("Thư mục “{folder}” chưa phải một đường dẫn đầy đủ.", folder=value.folder))
        return value

    def _id_of(self, value: Addressed) -> str:
        """A body of the directory keeps its id there, or routing would never arrive at this row."""
        agency = None if value.unit else self.names.agency(value.name)
        return value.id or (agency.id if agency else new_id("destination"))

    def _twin(self, cells: Cells) -> tuple[Saved[Addressed] | None, Cells]:
        """By id, which allows a new name; or else by a name in any spelling, which then stays as it was."""
        if row := self._with_id(cells.get("id")):
            return row, cells
        name, stored = tidy(cells["name"]), {row.value.id: row for row in self.rows}
        unit = "unit" in cells and self.columns[1].read(cells["unit"])
        if not self._is_outside(cells) and (ours := self._unit_called(name)):
            row = ours
        elif found := called(name, (row.value for row in self.rows)):
            row = stored[found[0].id]
        elif name and not unit and "id" not in cells and (agency := self.names.agency(name)):
            row = stored.get(agency.id)
        if not row and "unit" not in cells and (cells.get("subjects") or cells.get("duties")):  # a unit's alone
            cells = {**cells, "unit": self.columns[1].written(True)}
        if row:
            cells = {key: cell for key, cell in cells.items() if key not in ("id", "name")}
        return row, cells

    def _identity(self, value: Addressed) -> object:
        return name_key(value.name)

    def _is_there(self, folder: str) -> bool:
        try:
            return (self.workspace.folder / folder).is_dir()
        except OSError:  # a share that refuses us
            return False


def _remits(rows: Iterable[Addressed]) -> dict[str, object]:
    return {each.id: (each.subjects, each.duties) for each in rows if each.unit and each.active}


def _subjects(written: str) -> list[str]:
    """The ids of the subjects that it names, with commas between too, or else the admin's own phrase."""
    ids = {name_key(name): subject for subject, name in subject_names().items()}
    for parts in ([written], written.split(",")):
        if all(name_key(part) in ids for part in parts):
            return [ids[name_key(part)] for part in parts]
    return [written]


def _addresses(written: str) -> str:
    addresses = [each for each in re.split(r"[,;\s]+", _LINK.sub("", written)) if each]
    if not all(map(EMAIL.fullmatch, addresses)):
        raise UserError(say("“{text}” không phải địa chỉ thư điện tử.", text=written))
    return ", ".join(addresses)
