"""An admin reads and changes the tables that routing rests on."""

from collections.abc import Iterable

from msgspec.structs import asdict
from sqlalchemy import delete, insert

from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import tables
from app.store.rows.entry import Conflict
from app.store.rows.routing_tables import Origin, RoutingTable, Saved, T, note_change
from nlp.messages import say
from routing_rules.office.settings import CatalogueEntry


def rows(workspace: Workspace, table: RoutingTable[T]) -> list[Saved[T]]:
    with workspace.database.reading() as connection:
        return table.rows(connection)


def save(
    workspace: Workspace, table: RoutingTable[T], changed: Iterable[Saved[T]] = (), removed: Iterable[Saved[T]] = ()
) -> None:
    """All or nothing. Follow it with `intake.reconsider`, so that undecided entries get the change."""
    with workspace.acting(Action.EDIT_TABLES) as connection:
        stored = {table.key_of(row.value): row for row in table.rows(connection, removed=True)}
        steps = [(row, True) for row in removed] + [(row, False) for row in changed]
        for row, removing in steps:
            key = table.key_of(row.value)
            old = stored.get(key)
            if row.version != (old.version if old and old.origin != "removed" else 0):
                raise Conflict(
                    say("Dòng “{key}” đã có hoặc vừa được người khác sửa. Hãy tải lại rồi làm lại.", key=key)
                )
            seeded = old is not None and old.origin != "admin"
            if removing and not seeded:
                connection.execute(delete(table.table).where(table.key == key))
                stored.pop(key, None)
            elif removing or not old or old.value != row.value or old.origin == "removed":
                # A removed seed leaves its row, or the next seed would bring it back.
                origin: Origin = "removed" if removing else "changed" if seeded else "admin"
                table.write(connection, row.value, origin, old)
                stored[key] = Saved(row.value, old.version + 1 if old else 1, origin)
        note_change(connection, workspace.login, say("Sửa {count} dòng thiết lập phân văn bản", count=len(steps)))


def replace_catalogue(workspace: Workspace, procedures: Iterable[CatalogueEntry]) -> None:
    values = list(map(asdict, procedures))
    with workspace.acting(Action.EDIT_TABLES) as connection:
        connection.execute(delete(tables.catalogue))
        if values:
            connection.execute(insert(tables.catalogue), values)
        note_change(connection, workspace.login, say("Nhập danh mục gồm {count} thủ tục", count=len(values)))
