"""The second format. Each step is a function of its own, and imports nothing of the program, which goes on changing."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _quote_sentences()
    _store_part_decisions()
    _track_secrets()
    _screen_old_entries()
    _follow_packets()


def _quote_sentences() -> None:
    """These columns now hold JSON, in which a message keeps its template. A finished sentence becomes a string."""
    quoted = "json_quote({})" if op.get_bind().dialect.name == "sqlite" else "to_json({})::text"
    for table, column in (("entries", "cause"), ("assignments", "cause"), ("events", "text")):
        op.execute(f"UPDATE {table} SET {column} = {quoted.format(column)} WHERE {column} IS NOT NULL")


def _store_part_decisions() -> None:
    op.add_column("suggestions", sa.Column("parts", sa.JSON))


def _track_secrets() -> None:
    op.add_column("files", sa.Column("screened", sa.Text))
    op.create_table(
        "secrets",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("checksum", sa.Text),
        sa.Column("entry_id", sa.Integer),
        sa.PrimaryKeyConstraint("id", name="pk_secrets"),
    )
    op.create_index("ix_secrets_checksum", "secrets", ["checksum"])


def _screen_old_entries() -> None:
    """Format 0001 copied a file after a look at its first page alone, so what is not yet decided is looked through.

    Where a stamp was found after the copy, the clerk is asked. Nothing is removed unasked: it may have been misread.
    """
    undecided = "status IN ('review', 'routed', 'waiting')"
    found_late = "cause LIKE '_Khi đọc hết mới thấy dấu mật%'"
    template = (
        "Tệp đã được sao chép trước khi chương trình thấy dấu mật. "
        "Nếu đúng là văn bản mật, hãy chọn Đánh dấu mật để xóa ngay nội dung."
    )
    cause = json.dumps({"template": template, "values": {}}, ensure_ascii=False)
    op.execute(f"UPDATE entries SET status = 'secret' WHERE {found_late} AND {undecided}")
    op.execute(sa.text(f"UPDATE entries SET cause = :cause WHERE {found_late}").bindparams(cause=cause))
    op.execute(
        "INSERT INTO jobs (entry_id, kind, leased_until, attempts, progress) SELECT id, 'reconsider', 0, 0, 0 "
        f"FROM entries WHERE {undecided} AND id IN (SELECT entry_id FROM files) "
        "AND id NOT IN (SELECT entry_id FROM jobs) ORDER BY id"
    )
    op.execute(
        "INSERT INTO jobs (entry_id, kind, leased_until, attempts, progress) SELECT id, 'admit', 0, 0, 0 "
        "FROM entries WHERE status = 'duplicate' AND id NOT IN (SELECT entry_id FROM jobs) ORDER BY id"
    )


def _follow_packets() -> None:
    for name in ("changes", "removable", "sought"):
        op.add_column("assignments", sa.Column(name, sa.JSON))
