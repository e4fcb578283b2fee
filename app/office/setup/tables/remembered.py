"""The names that officers' corrections have taught. An admin forgets those that do harm."""

from collections.abc import Sequence

from msgspec import Struct

from app.office.entries import inbox
from app.office.remembering import look_again_for
from app.office.setup.tables.book import Book, Plan
from app.office.setup.tables.columns import Column
from app.office.workflow import Action
from app.store.rows import remembered
from app.store.rows.entry import Entry
from app.store.rows.history import record
from app.store.rows.routing_tables import Saved
from nlp.directory.words import phrase_spelling
from nlp.messages import say
from nlp.tagging.remembered import Name


class Remembered(Struct, frozen=True):
    """All that was said of some words, as the latest correction has it."""

    ids: tuple[int, ...]
    words: str
    labelled: bool
    label: str
    everywhere: bool
    setting: str  # of everyday words: how they stood
    documents: int
    source: str


class RememberedTable(Book[Remembered]):
    columns = (
        Column("words", say("Cụm từ")),
        Column("labelled", say("Cách xử lý"), "choice", choices={True: (say("Gán nhãn"),), False: (say("Bỏ nhãn"),)}),
        Column("label", say("Nhãn"), "number"),
        Column("everywhere", say("Áp dụng"), "choice", choices={True: (say("Mọi nơi"),), False: (say("Tùy câu"),)}),
        Column("setting", say("Trong câu")),
        Column("documents", say("Số văn bản"), "number"),
        Column("source", say("Sửa gần nhất ở")),
    )

    def remove(self, rows: Sequence[Saved[Remembered]]) -> Plan[Remembered]:
        note = say("Văn bản sau sẽ không theo các cụm từ này nữa. Những chỗ đã sửa trong văn bản cũ vẫn giữ nguyên.")
        return Plan(removed=tuple(rows), notes=(note,))

    def _load(self) -> list[Saved[Remembered]]:
        """The latest correction comes first."""
        with self.workspace.database.reading() as connection:
            names = remembered.latest(connection)
        alike: dict[str, dict[int, Name]] = {}
        for row_id, name in names.items():
            alike.setdefault(phrase_spelling(name.words), {})[row_id] = name
        sources = inbox.get_all(self.workspace, {name.entry for name in names.values()})
        titles = {entry.id: _title(entry) for entry in sources}
        return [Saved(_summed_up(each, titles)) for each in alike.values()]

    def _write(self, plan: Plan[Remembered]) -> None:
        with self.workspace.acting(Action.EDIT_TABLES, slow=True) as connection:
            remembered.forget(connection, [row_id for row in plan.removed for row_id in row.value.ids])
            look_again_for(connection, [row.value.words for row in plan.removed])
            text = say("Quên {count} tên đã nhớ", count=len(plan.removed))
            record(connection, None, self.workspace.login, "learned", text)


def _summed_up(names: dict[int, Name], titles: dict[int, str]) -> Remembered:
    last = next(iter(names.values()))
    return Remembered(
        ids=tuple(names),
        words=last.words,
        labelled=last.label is not None,
        label=last.label or "",
        everywhere=last.holds_everywhere,
        setting="" if last.holds_everywhere else f"{last.before} [{last.words}] {last.after}".strip(),
        documents=len({name.entry for name in names.values()}),
        source=titles.get(last.entry, ""),
    )


def _title(entry: Entry) -> str:
    return entry.symbol or entry.file_name or ""
