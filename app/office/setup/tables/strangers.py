"""Names that procedures gave as their agency and that the directory does not know."""

from app.office.setup.tables.book import Book
from app.office.setup.tables.columns import Column
from app.store.rows.routing_tables import AGENCY_NAMES, AgencyName, Saved
from nlp.messages import UserError, say
from nlp.text.spelling import fold


class Strangers(Book[AgencyName]):
    table = AGENCY_NAMES
    blank = AgencyName("")
    columns = (
        Column("name", say("Tên trong văn bản"), required=True, fixed=True),
        Column("agency", say("Là nơi nhận"), "destination"),
    )

    def _load(self) -> list[Saved[AgencyName]]:
        """Those that wait come first. One that has since become a destination's name is strange no more."""
        listed = (each for each in self.context.destinations if each.active and not each.unit)
        known = {fold(name) for each in listed for name in (each.name, *each.aliases)}
        rows = (row for row in super()._load() if row.value.agency or fold(row.value.name) not in known)
        return sorted(rows, key=lambda row: bool(row.value.agency))

    def _checked(self, value: AgencyName, old: AgencyName | None) -> AgencyName:
        if not old and any(fold(row.value.name) == fold(value.name) for row in self.rows):
            raise UserError(say("Tên “{name}” đã có trong bảng. Hãy sửa dòng đó.", name=value.name))
        return value
