"""The second format. Each step is a function of its own, and imports nothing of the program, which goes on changing."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _quote_sentences()


def _quote_sentences() -> None:
    """These columns now hold JSON, in which a message keeps its template. A finished sentence becomes a string."""
    quoted = "json_quote({})" if op.get_bind().dialect.name == "sqlite" else "to_json({})::text"
    for table, column in (("entries", "cause"), ("assignments", "cause"), ("events", "text")):
        op.execute(f"UPDATE {table} SET {column} = {quoted.format(column)} WHERE {column} IS NOT NULL")
