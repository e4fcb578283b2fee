"""The first format."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "agency_names",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("agency", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_agency_names"),
    )
    op.create_table(
        "calendar_days",
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("working", sa.Boolean, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("day", name="pk_calendar_days"),
    )
    op.create_table(
        "catalogue",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("sector", sa.Text, nullable=False),
        sa.Column("agencies", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_catalogue"),
    )
    op.create_table(
        "counters",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("value", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_counters"),
    )
    op.create_table(
        "delegations",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("to", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("sector", sa.Text, nullable=False),
        sa.Column("basis", sa.Text, nullable=False),
        sa.Column("since", sa.Date),
        sa.Column("until", sa.Date),
        sa.PrimaryKeyConstraint("id", name="pk_delegations"),
    )
    op.create_table(
        "destinations",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folder", sa.Text, nullable=False),
        sa.Column("email", sa.Text, nullable=False),
        sa.Column("unit", sa.Boolean, nullable=False),
        sa.Column("aliases", sa.JSON, nullable=False),
        sa.Column("subjects", sa.JSON, nullable=False),
        sa.Column("active", sa.Boolean, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_destinations"),
    )
    op.create_table(
        "entries",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("cause", sa.Text),
        sa.Column("waived", sa.JSON, nullable=False),
        sa.Column("duplicate_of", sa.Integer),
        sa.Column("file_name", sa.Text),
        sa.Column("added_by", sa.Text, nullable=False),
        sa.Column("arrived", sa.Date, nullable=False),
        sa.Column("year", sa.Integer),
        sa.Column("number", sa.Integer),
        sa.Column("their_number", sa.Text),
        sa.Column("kind", sa.Text),
        sa.Column("symbol", sa.Text),
        sa.Column("symbol_key", sa.Text),
        sa.Column("issued", sa.Date),
        sa.Column("issuer", sa.Text),
        sa.Column("issuer_key", sa.Text),
        sa.Column("subject", sa.Text),
        sa.Column("urgency", sa.Integer, nullable=False),
        sa.Column("doubtful", sa.JSON, nullable=False),
        sa.Column("lead_id", sa.Text),
        sa.Column("lead_name", sa.Text),
        sa.Column("confidence", sa.Float),
        sa.Column("due", sa.Date),
        sa.Column("meeting", sa.Date),
        sa.Column("suggested_id", sa.Text),
        sa.Column("leader", sa.Text),
        sa.Column("instruction", sa.Text),
        sa.Column("sent_on", sa.Date),
        sa.Column("received_by", sa.Text),
        sa.Column("note", sa.Text),
        sa.Column("prediction_id", sa.Integer),
        sa.Column("reviewed", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_entries"),
        sa.UniqueConstraint("year", "number", name="uq_entries_year_number"),
        sa.UniqueConstraint("year", "their_number", name="uq_entries_year_their_number"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_entries_arrived", "entries", ["arrived"])
    op.create_index(
        "ix_entries_lead_id_status_lead_name_suggested_id_arrived",
        "entries",
        ["lead_id", "status", "lead_name", "suggested_id", "arrived"],
    )
    op.create_index(
        "ix_entries_status_due_urgency_lead_id_arrived", "entries", ["status", "due", "urgency", "lead_id", "arrived"]
    )
    op.create_index("ix_entries_symbol_key", "entries", ["symbol_key"])
    op.create_table(
        "people",
        sa.Column("login", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("login", name="pk_people"),
    )
    op.create_table(
        "rules",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("destination", sa.Text, nullable=False),
        sa.Column("agency", sa.Text, nullable=False),
        sa.Column("citation", sa.Text, nullable=False),
        sa.Column("sector", sa.Text, nullable=False),
        sa.Column("keyword", sa.Text, nullable=False),
        sa.Column("issuer", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("priority", sa.Integer, nullable=False),
        sa.Column("active", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_rules"),
    )
    op.create_table(
        "seen_files",
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("fingerprint", name="pk_seen_files"),
    )
    op.create_table(
        "settings",
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("value", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_settings"),
    )
    op.create_table(
        "assignments",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("entry_id", sa.Integer, nullable=False),
        sa.Column("destination_id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("due", sa.Date),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("reached", sa.Boolean, nullable=False),
        sa.Column("cause", sa.Text),
        sa.Column("host", sa.Text, nullable=False),
        sa.Column("folder", sa.Text, nullable=False),
        sa.Column("packet", sa.Text, nullable=False),
        sa.Column("email", sa.Text),
        sa.Column("slip", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name="fk_assignments_entry_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_assignments"),
    )
    op.create_index("ix_assignments_entry_id", "assignments", ["entry_id"])
    op.create_index("ix_assignments_slip", "assignments", ["slip"])
    op.create_index("ix_assignments_state", "assignments", ["state"])
    op.create_table(
        "citations",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("entry_id", sa.Integer, nullable=False),
        sa.Column("symbol_key", sa.Text, nullable=False),
        sa.Column("issued", sa.Date),
        sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name="fk_citations_entry_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_citations"),
    )
    op.create_index("ix_citations_entry_id", "citations", ["entry_id"])
    op.create_index("ix_citations_symbol_key", "citations", ["symbol_key"])
    op.create_table(
        "events",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("entry_id", sa.Integer),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("person", sa.Text),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("model", sa.Text),
        sa.Column("rules", sa.Text),
        sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name="fk_events_entry_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_events"),
    )
    op.create_index("ix_events_entry_id", "events", ["entry_id"])
    op.create_table(
        "files",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("entry_id", sa.Integer, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("host", sa.Text),
        sa.Column("source", sa.LargeBinary),
        sa.Column("member", sa.Integer),
        sa.Column("checksum", sa.Text),
        sa.Column("size", sa.BigInteger),
        sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name="fk_files_entry_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_files"),
    )
    op.create_index("ix_files_checksum", "files", ["checksum"])
    op.create_index("ix_files_entry_id", "files", ["entry_id"])
    op.create_table(
        "jobs",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("entry_id", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("host", sa.Text),
        sa.Column("batch", sa.Text),
        sa.Column("token", sa.Text),
        sa.Column("leased_until", sa.BigInteger, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("progress", sa.Float, nullable=False),
        sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name="fk_jobs_entry_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_jobs"),
        sa.UniqueConstraint("entry_id", name="uq_jobs_entry_id"),
    )
    op.create_index("ix_jobs_batch", "jobs", ["batch"])
    op.create_table(
        "precedents",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("entry_id", sa.Integer, nullable=False),
        sa.Column("destination", sa.Text, nullable=False),
        sa.Column("topic", sa.JSON, nullable=False),
        sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name="fk_precedents_entry_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_precedents"),
    )
    op.create_index("ix_precedents_entry_id", "precedents", ["entry_id"])
    op.create_table(
        "suggestions",
        sa.Column("entry_id", sa.Integer, nullable=False),
        sa.Column("decision", sa.JSON, nullable=False),
        sa.Column("model", sa.Text),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("topic", sa.JSON, nullable=False),
        sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name="fk_suggestions_entry_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("entry_id", name="pk_suggestions"),
    )
    op.create_table(
        "readings",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("file_id", sa.Integer, nullable=False),
        sa.Column("document", sa.LargeBinary, nullable=False),
        sa.ForeignKeyConstraint(["file_id"], ["files.id"], name="fk_readings_file_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_readings"),
    )
    op.create_index("ix_readings_file_id", "readings", ["file_id"])
    op.create_table(
        "corrections",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("entry_id", sa.Integer, nullable=False),
        sa.Column("reading_id", sa.Integer),
        sa.Column("change", sa.JSON, nullable=False),
        sa.Column("undone", sa.Boolean, nullable=False),
        sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name="fk_corrections_entry_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["reading_id"], ["readings.id"], name="fk_corrections_reading_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_corrections"),
    )
    op.create_index("ix_corrections_entry_id", "corrections", ["entry_id"])
    op.create_index("ix_corrections_reading_id", "corrections", ["reading_id"])
    op.create_table(
        "predictions",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("reading_id", sa.Integer, nullable=False),
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("spans", sa.LargeBinary, nullable=False),
        sa.ForeignKeyConstraint(["reading_id"], ["readings.id"], name="fk_predictions_reading_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_predictions"),
    )
    op.create_index("ix_predictions_reading_id", "predictions", ["reading_id"])
    op.execute("INSERT INTO counters (name, value) VALUES ('changes', 0)")
    if op.get_bind().dialect.name == "sqlite":
        op.execute("""CREATE VIRTUAL TABLE search USING fts5(terms, detail=none, tokenize="ascii tokenchars '_'")""")
    else:
        op.execute('CREATE TABLE search (entry_id integer PRIMARY KEY, terms text[] COLLATE "C" NOT NULL)')
        op.execute("CREATE INDEX ix_search_terms ON search USING gin (terms)")
