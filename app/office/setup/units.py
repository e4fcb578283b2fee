"""Confirming the units that an office was given when it was chosen."""

from collections.abc import Iterable

from app.office.arrival.intake import reconsider
from app.office.setup import routing_tables
from app.office.setup.tables.names import name_key
from app.office.workspace import Workspace
from app.store.rows.routing_tables import DESTINATIONS, Addressed, Saved
from nlp.assembly import tidy
from nlp.messages import UserError, say
from nlp.records import replace


def units_of(workspace: Workspace) -> list[Saved[Addressed]]:
    """Returns the office's units in their order, with those that are not in use."""
    return [row for row in routing_tables.rows(workspace, DESTINATIONS) if row.value.unit]


def confirm_units(workspace: Workspace, answers: Iterable[tuple[Saved[Addressed], str, bool]]) -> None:
    """Saves each unit's name and whether the office has it. A letter that uses the usual name still finds the unit."""
    changed, in_use = [], set()
    for row, typed, active in answers:
        unit, name = row.value, tidy(typed).strip()
        if not active:
            name = unit.name
        elif not name:
            raise UserError(say("Hãy gõ tên cho “{name}”, hoặc bỏ dấu chọn nếu không có đơn vị này.", name=unit.name))
        elif name_key(name) in in_use:
            raise UserError(say("Có hai đơn vị cùng tên “{name}”.", name=name))
        else:
            in_use.add(name_key(name))
        if (name, active) != (unit.name, unit.active):
            aliases = tuple(each for each in dict.fromkeys((*unit.aliases, unit.name)) if each != name)
            changed.append(replace(row, value=replace(unit, name=name, aliases=aliases, active=active)))
    if not in_use:
        raise UserError(say("Cần ít nhất một đơn vị để nhận văn bản."))
    if changed:
        routing_tables.save(workspace, DESTINATIONS, changed)
        reconsider(workspace)
