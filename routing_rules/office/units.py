"""The office that reads, and the units that an office of its kind usually has."""

from nlp.directory.bodies import Agency
from nlp.directory.directory import Directory
from nlp.directory.tables import items
from nlp.messages import UserError, say
from routing_rules.destination_id import DestinationId
from routing_rules.office.settings import Destination
from routing_rules.office.subjects import expand, table

_EVERY_OTHER_OFFICE = "*"
_TOWN_NAMES = {"phong-kinh-te": "Phòng Kinh tế, Hạ tầng và Đô thị"}


def find_office(name: str, directory: Directory | None = None) -> Agency:
    """The one body of today, in one place, that a name means. An office's own `name` finds it again."""
    directory = directory or Directory.bundled()
    link = directory.link(name)
    if link is None:
        raise UserError(
            say(
                "Danh bạ không có cơ quan “{name}”. Hãy ghi đủ tên và địa danh, ví dụ “Sở Y tế tỉnh Lào Cai” hoặc "
                "“UBND xã Bảo Thắng, tỉnh Lào Cai”.",
                name=name,
            )
        )
    today = directory.today(link)
    office = today.settled
    if office is None:
        raise UserError(say("Chưa rõ “{name}” là cơ quan nào. {why}", name=name, why=today.doubts[0].text))
    if office.body.level == "commune" and office.commune is None:
        raise UserError(say("“{name}” còn thiếu tên xã, phường và tên tỉnh, thành phố.", name=name))
    if office.body.level == "province" and office.province is None:
        raise UserError(say("“{name}” còn thiếu tên tỉnh, thành phố.", name=name))
    return office


def ready_units(office: Agency, directory: Directory) -> tuple[Destination, ...]:
    """The first unit is the office's own secretariat. A department that the province may lack is switched off."""
    rows = [row for row in table("units") if row["office"] == office.body.id]
    if not office.body.id.startswith("ubnd-"):
        rows = [row for row in table("units") if row["office"] == _EVERY_OTHER_OFFICE] + rows
    return tuple(_unit(row, office, directory) for row in rows)


def _unit(row: dict[str, str], office: Agency, directory: Directory) -> Destination:
    aliases, subjects = items(row["aliases"]), expand(items(row["subjects"]))
    if not row["body"]:
        unit_id = DestinationId.parse(office.id).with_unit(row["name"])
        return Destination(str(unit_id), row["name"], unit=True, aliases=aliases, subjects=subjects)
    agency = directory.placed(directory.bodies[row["body"]], office.province, office.commune)
    exists = directory.stand_in(agency) is None
    return Destination(agency.id, _name(agency, office), unit=True, aliases=aliases, subjects=subjects, active=exists)


def _name(unit: Agency, office: Agency) -> str:
    """A commune's units are called without the commune's name: "Công an phường"."""
    if office.commune is None:
        return unit.name
    if office.commune.kind != "xã" and unit.body.id in _TOWN_NAMES:
        return _TOWN_NAMES[unit.body.id]
    return f"{unit.body.stem} {office.commune.kind}" if unit.body.stem else unit.body.name
