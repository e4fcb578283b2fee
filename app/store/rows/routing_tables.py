"""The tables that an admin keeps for routing, as plain values."""

from collections.abc import Iterable
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Column, Connection, RowMapping, Table, delete, insert, select, update

from app.store import settings, tables
from app.store.rows.history import record
from routing_rules.office.settings import CalendarDay, CatalogueEntry, Delegation, Destination, Rule

T = TypeVar("T", bound=Struct)
Origin = Literal["seed", "changed", "removed", "admin"]


class Addressed(Destination, frozen=True):
    """A destination, and how documents reach it. With neither, they go to a folder of its name in the outbox."""

    folder: str = ""  # relative to the workspace, or absolute
    email: str = ""
    position: int = 1_000_000  # the order of the list; the office's secretariat is the first unit
    duties: str = ""  # a unit's, as sentences from the office's regulation


class AgencyName(Struct, frozen=True):
    """A name that the directory does not know."""

    name: str
    agency: str = ""  # the id of the body or destination that it means; empty until an admin says


class Saved(Struct, Generic[T], frozen=True):
    """To edit a row, replace its `value`, but not the value's key. A new row is `Saved(value)`."""

    value: T
    version: int = 0
    origin: Origin = "admin"


class RoutingTable(Struct, Generic[T], frozen=True):
    table: Table
    kind: type[T]

    @property
    def key(self) -> Column[Any]:
        return self.table.primary_key.columns[0]

    def key_of(self, value: T) -> Any:
        return getattr(value, self.key.name)

    def rows(self, connection: Connection, removed: bool = False) -> list[Saved[T]]:
        """Sorted here, since the two databases order text differently."""
        rows = [
            Saved(self._value(row), row["version"], row["origin"])
            for row in connection.execute(select(self.table)).mappings()
            if removed or row["origin"] != "removed"
        ]
        return sorted(rows, key=lambda row: (getattr(row.value, "position", 0), self.key_of(row.value)))

    def get(self, connection: Connection, key: object) -> T | None:
        row = connection.execute(select(self.table).where(self.key == key)).mappings().first()
        return self._value(row) if row and row["origin"] != "removed" else None

    def values(self, connection: Connection) -> tuple[T, ...]:
        return tuple(row.value for row in self.rows(connection))

    def seed(self, connection: Connection, seeds: Iterable[T]) -> None:
        """Adds, renews and drops the rows that no admin has touched, and no others."""
        stored = {self.key_of(row.value): row for row in self.rows(connection, removed=True)}
        wanted = {self.key_of(value): value for value in seeds}
        for key, row in stored.items():
            if row.origin == "seed" and key not in wanted:
                connection.execute(delete(self.table).where(self.key == key))
            elif row.origin == "seed" and row.value != wanted[key]:
                self.write(connection, wanted[key], "seed", row)
        if new := [asdict(value) | {"origin": "seed"} for key, value in wanted.items() if key not in stored]:
            connection.execute(insert(self.table), new)

    def write(self, connection: Connection, value: T, origin: Origin, old: Saved[T] | None) -> None:
        statement = update(self.table).where(self.key == self.key_of(value)) if old else insert(self.table)
        connection.execute(statement.values(**asdict(value), origin=origin, version=old.version + 1 if old else 1))

    def _value(self, row: RowMapping) -> T:
        return self.kind(**{name: _frozen(row[name]) for name in self.kind.__struct_fields__})


DESTINATIONS = RoutingTable(tables.destinations, Addressed)
RULES = RoutingTable(tables.rules, Rule)
DELEGATIONS = RoutingTable(tables.delegations, Delegation)
CALENDAR = RoutingTable(tables.calendar_days, CalendarDay)
AGENCY_NAMES = RoutingTable(tables.agency_names, AgencyName)


def catalogue(connection: Connection) -> tuple[CatalogueEntry, ...]:
    stored = connection.execute(select(tables.catalogue).order_by(tables.catalogue.c.id))
    return tuple(CatalogueEntry(row.code, row.title, tuple(row.agencies), row.sector) for row in stored)


def note_change(connection: Connection, login: str | None, text: str) -> None:
    """The history numbers each state of these tables, and each suggestion names the one that it was made under."""
    number = settings.advance(connection, settings.ROUTING)
    record(connection, None, login, "routing", text, rules=str(number))


def _frozen(value: object) -> object:
    return tuple(value) if isinstance(value, list) else value
