"""What the post has taught about the end or the amendment of a law. An admin rejects what was misread."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct
from sqlalchemy import select, update

from app.office.setup.tables.book import Book, Plan
from app.office.setup.tables.columns import ACTIVE, Column
from app.office.workflow import Action
from app.store.packing import from_json
from app.store.rows import laws
from app.store.rows.history import record
from app.store.rows.routing_tables import Saved
from app.store.tables import entries, lessons
from nlp.messages import say
from nlp.records import replace
from routing_rules.laws.law import Law


class Lesson(Struct, frozen=True):
    entry_id: int
    key: str
    number: str
    ends: bool  # or else it amends
    ended: date | None
    by: str
    incoming: str  # the incoming number and year of the entry that taught it
    evidence: str
    active: bool


class Lessons(Book[Lesson]):
    columns = (
        Column("number", say("Số, ký hiệu")),
        Column("ends", say("Nội dung"), "choice", choices={True: (say("Hết hiệu lực"),), False: (say("Bị sửa đổi"),)}),
        Column("ended", say("Từ ngày"), "day"),
        Column("by", say("Bởi văn bản")),
        Column("incoming", say("Số đến"), "number"),
        Column("evidence", say("Câu làm căn cứ")),
        ACTIVE,
    )

    def switch(self, rows: Sequence[Saved[Lesson]], active: bool) -> Plan[Lesson]:
        """Rejects these lessons, or takes them up again."""
        return Plan(tuple(Saved(replace(row.value, active=active)) for row in rows))

    def _load(self) -> list[Saved[Lesson]]:
        taught = select(lessons, entries.c.number, entries.c.their_number, entries.c.year).join(entries)
        with self.workspace.database.reading() as connection:
            rows = connection.execute(taught.where(laws.IN_THE_REGISTER).order_by(entries.c.id.desc(), lessons.c.id))
            found = []
            for row in rows:
                law = from_json(row.law, Law)
                by = "; ".join((*law.replaced_by, *law.amended_by))
                incoming = f"{row.number or row.their_number or '?'}/{row.year}"
                said = (law.number, law.has_an_end, law.ended, by, incoming, law.evidence)
                if by:
                    found.append(Saved(Lesson(row.entry_id, row.key, *said, active=not row.rejected)))
        return found

    def _write(self, plan: Plan[Lesson]) -> None:
        with self.workspace.acting(Action.EDIT_TABLES) as connection:
            for row in plan.changed:
                lesson = row.value
                these = update(lessons).filter_by(entry_id=lesson.entry_id, key=lesson.key)
                connection.execute(these.values(rejected=not lesson.active))
            # A rejected lesson was not renewed when its document was corrected.
            laws.study_again(connection, [row.value.entry_id for row in plan.changed if row.value.active])
            text = say("Bác bỏ hoặc dùng lại {count} điều học từ văn bản đến", count=len(plan.changed))
            record(connection, None, self.workspace.login, "routing", text)
