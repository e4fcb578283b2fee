"""Which format a database has, and bringing it to today's."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from app.store.database import Database
from app.store.files import StorageError
from nlp.messages import say

# Every released revision, oldest first, so that opening a workspace need not import Alembic.
REVISIONS: tuple[str, ...] = ("0001", "0002")
MIGRATIONS = Path(__file__).with_name("migrations")
_UPGRADE_LOCK = 0x76616E74


class NewerWorkspace(StorageError):
    def __init__(self) -> None:
        super().__init__(
            say("Dữ liệu này do một bản Văn Thư mới hơn tạo ra. Hãy cập nhật chương trình; dữ liệu vẫn còn nguyên.")
        )


def revision_of(database: Database) -> str | None:
    """None for an empty database."""
    with database.reading() as connection:
        return refuse_newer(connection) if inspect(connection).has_table("alembic_version") else None


def refuse_newer(connection: Connection) -> str | None:
    """Returns the revision. Another desk may upgrade the database while this program is open."""
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision and revision not in REVISIONS:
        raise NewerWorkspace
    return revision


def upgrade(database: Database, revision: str = "head") -> None:
    """In one transaction, so that a crash leaves the old format."""
    with database.transaction(migrating=True) as connection:
        if not database.is_sqlite:
            connection.execute(text(f"SELECT pg_advisory_xact_lock({_UPGRADE_LOCK})"))
        _run_alembic(connection, revision)


def _run_alembic(connection: Connection, revision: str) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
