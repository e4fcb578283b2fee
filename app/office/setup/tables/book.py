"""What all of an admin's tables share: rows shown as text, edits that are checked first, and one way to save."""

import uuid
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic

from msgspec.structs import replace

from app.office.arrival import intake
from app.office.setup import routing_tables
from app.office.setup.tables.columns import Column
from app.office.setup.tables.names import Names
from app.office.setup.tables.preview import Preview
from app.office.workspace import Workspace
from app.store.rows.routing_tables import RoutingTable, Saved, T

Cells = Mapping[str, str]  # by the columns' keys


@dataclass(frozen=True, slots=True)
class Plan(Generic[T]):
    """A change that is checked and not yet saved."""

    changed: tuple[Saved[T], ...] = ()
    removed: tuple[Saved[T], ...] = ()
    notes: tuple[str, ...] = ()  # what the admin should know before agreeing


class Book(Generic[T]):
    """One table, as it was when this was made."""

    columns: ClassVar[tuple[Column, ...]]
    table: RoutingTable[T]
    blank: T  # what a new row starts from

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.context = workspace.context()
        self.names = Names(self.context)
        self.rows = self._load()

    def cells(self, value: T) -> dict[str, str]:
        cells = {column.key: column.written(getattr(value, column.key)) for column in self.columns}
        return cells | {
            each.key: self.names.name(cells[each.key]) for each in self.columns if each.kind == "destination"
        }

    def edit(self, row: Saved[T] | None, cells: Cells) -> Plan[T]:
        """A new row where `row` is None. Raises UserError for a cell that is wrong."""
        changed = self.edited(row, cells)
        if changed == row:
            return Plan()
        return Plan((changed,), notes=tuple(self.notes(changed.value, row.value if row else None)))

    def edited(self, row: Saved[T] | None, cells: Cells) -> Saved[T]:
        value = self.typed(row.value if row else None, cells)
        return replace(row, value=self._checked(value, row.value)) if row else Saved(self._checked(value, None))

    def typed(self, old: T | None, cells: Cells) -> T:
        """A field stays as it is where its cell is missing or unchanged."""
        shown, fields = self.cells(old) if old else {}, {}
        for column in self.columns:
            if column.key in cells and cells[column.key] != shown.get(column.key):
                value = column.read(cells[column.key])
                fields[column.key] = self.names.id(value) if column.kind == "destination" and value else value
        return replace(old or self.blank, **fields)

    def remove(self, rows: Sequence[Saved[T]]) -> Plan[T]:
        return Plan(removed=tuple(rows))

    def save(self, plan: Plan[T]) -> None:
        """All or nothing. Undecided documents are then looked at again."""
        if plan.changed or plan.removed:
            self._write(plan)

    def offer(self) -> Plan[T]:
        """Returns a change that the program proposes for the table, if any. Its notes say why."""
        return Plan()

    def has_preview(self, plan: Plan[T]) -> bool:
        """Whether the change is tried on the stored documents before it is saved."""
        return False

    def preview(self, plan: Plan[T]) -> Iterator[Preview]:
        """Yields what the change would have done to the stored documents, after each of them."""
        return iter(())

    def notes(self, value: T, old: T | None) -> Iterator[str]:
        return iter(())

    def _load(self) -> list[Saved[T]]:
        return routing_tables.rows(self.workspace, self.table)

    def _checked(self, value: T, old: T | None) -> T:
        """The value as it will be stored."""
        return value

    def _write(self, plan: Plan[T]) -> None:
        routing_tables.save(self.workspace, self.table, plan.changed, plan.removed)
        intake.reconsider(self.workspace)


def new_id(kind: str) -> str:
    """With letters in front, or a spreadsheet might take it for a number."""
    return f"{kind}-{uuid.uuid4().hex[:8]}"
