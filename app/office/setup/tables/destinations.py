"""The places that documents go to, and how they get there."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath, PureWindowsPath

from app.office.dispatch.orders import EMAIL
from app.office.setup import routing_tables
from app.office.setup.tables.book import Cells, Plan, new_id
from app.office.setup.tables.columns import ACTIVE, KEY, YES_OR_NO, Column
from app.office.setup.tables.exchange import Exchanged
from app.office.setup.tables.names import called, name_key
from app.store.routing_tables import DESTINATIONS, Addressed, Saved
from nlp.assembly import tidy
from nlp.messages import UserError, say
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
        ACTIVE,
        KEY,
    )

    def cells(self, value: Addressed) -> dict[str, str]:
        return super().cells(replace(value, subjects=tuple(subject_names().get(each, each) for each in value.subjects)))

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
        if value.subjects and not value.unit:
            raise UserError(say("Chỉ đơn vị bên trong mới có lĩnh vực phụ trách. Với cơ quan khác, hãy dùng quy tắc."))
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
        if found := called(name, (row.value for row in self.rows)):
            row = stored[found[0].id]
        elif name and not unit and "id" not in cells and (agency := self.names.agency(name)):
            row = stored.get(agency.id)
        if not row and "unit" not in cells and cells.get("subjects"):  # only a unit has them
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
