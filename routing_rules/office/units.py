"""The office that reads, and the units that an office of its kind usually has."""

from nlp.directory.bodies import Agency
from nlp.directory.directory import Directory
from nlp.directory.tables import items
from nlp.messages import UserError, say
from nlp.text.spelling import fold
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
        return Destination(f"{office.id}/{fold(row['name']).replace(' ', '-')}", row["name"], True, aliases, subjects)
    agency = directory.placed(directory.bodies[row["body"]], office.province, office.commune)
    name = agency.name
    if office.commune:
        town_name = office.commune.kind != "xã" and _TOWN_NAMES.get(agency.body.id)
        name = town_name or (f"{agency.body.stem} {office.commune.kind}" if agency.body.stem else agency.body.name)
    return Destination(agency.id, name, True, aliases, subjects, active=directory.stand_in(agency) is None)
