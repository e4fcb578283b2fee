"""The second format. Each step is a function of its own, and imports nothing of the program, which goes on changing."""

import json
from typing import Any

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
    _keep_pieces_of_work()
    _give_work_to_units()
    _keep_late_findings()
    _learn_laws()
    _learn_the_office()
    _take_labelled_files()
    _index_for_reports()
    _keep_stacks()
    _remember_names()
    _part_plans_from_investment()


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


def _keep_pieces_of_work() -> None:
    op.add_column("people", sa.Column("unit", sa.Text))
    op.add_column("people", sa.Column("fields", sa.JSON))
    texts = ("task", "task_key", "person", "note", "asked", "asked_unit", "asked_reason", "outcome")
    op.create_table(
        "pieces",
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("id", "entry_id", "version")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("unit_id", "unit_name", "role", "state")),
        sa.Column("given_on", sa.Date, nullable=False),
        *(sa.Column(name, sa.Date) for name in ("due", "cycle_day", "asked_due", "closed_on", "answer_issued")),
        *(sa.Column(name, sa.Text) for name in (*texts, "answer_symbol", "answer_name", "answer_checksum")),
        sa.Column("cycle", sa.JSON),
        sa.Column("closed_in", sa.Integer),
        sa.PrimaryKeyConstraint("id", name="pk_pieces"),
        sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name="fk_pieces_entry_id", ondelete="CASCADE"),
    )
    for names in ("entry_id", "answer_checksum", "unit_id state due", "state due", "state closed_on"):
        columns = names.split()
        op.create_index(f"ix_pieces_{'_'.join(columns)}", "pieces", columns)


def _give_work_to_units() -> None:
    """Each standing assignment becomes one piece. What is open counts as accepted: the unit has had it already."""
    if op.get_bind().dialect.name == "sqlite":
        day = "date(max(events.at), 'localtime')"
    else:
        day = "CAST(max(events.at) + interval '7 hours' AS date)"  # Vietnam's day, whatever the server's zone
    op.execute(
        f"""
        INSERT INTO pieces (entry_id, version, unit_id, unit_name, role, due, given_on, state, closed_on, outcome)
        SELECT entries.id, 1, given.destination_id, given.name, given.role, given.due,
            coalesce(entries.sent_on, entries.arrived),
            CASE WHEN entries.status = 'done' THEN 'closed' ELSE 'accepted' END,
            CASE WHEN entries.status = 'done' THEN coalesce(
                (SELECT {day} FROM events WHERE events.entry_id = entries.id AND events.action = 'done'),
                entries.sent_on, entries.arrived
            ) END,
            CASE WHEN entries.status = 'done' AND given.role = 'supporting' THEN 'lapsed' END
        FROM assignments AS given JOIN entries ON entries.id = given.entry_id
        WHERE entries.status IN ('pending', 'dispatched', 'done') AND given.state IN ('pending', 'delivered')
        ORDER BY given.id
        """
    )


def _keep_late_findings() -> None:
    op.create_table(
        "late_findings",
        sa.Column("entry_id", sa.Integer, nullable=False),
        sa.Column("found", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("entry_id", name="pk_late_findings"),
        sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name="fk_late_findings_entry_id", ondelete="CASCADE"),
    )


def _learn_laws() -> None:
    """What is already in the register is studied in the background."""

    def part_of_a_file(name: str, *columns: "sa.Column[Any]") -> None:
        op.create_table(
            name,
            sa.Column("id", sa.Integer, nullable=False),
            sa.Column("entry_id", sa.Integer, nullable=False),
            sa.Column("position", sa.Integer, nullable=False),
            *columns,
            sa.PrimaryKeyConstraint("id", name=f"pk_{name}"),
            sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name=f"fk_{name}_entry_id", ondelete="CASCADE"),
        )
        op.create_index(f"ix_{name}_entry_id", name, ["entry_id"])

    part_of_a_file(
        "mentions",
        sa.Column("own", sa.Boolean, nullable=False),
        sa.Column("series", sa.Text, nullable=False),
        sa.Column("issued", sa.Date),
        sa.Column("sure", sa.Boolean, nullable=False),
    )
    part_of_a_file(
        "lessons",
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("law", sa.JSON, nullable=False),
        sa.Column("rejected", sa.Boolean, nullable=False),
    )
    op.create_table(
        "laws",
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("law", sa.JSON, nullable=False),
        sa.Column("saved_on", sa.Date, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_laws"),
    )
    for table, column in (("mentions", "series"), ("lessons", "key"), ("lessons", "name"), ("laws", "name")):
        op.create_index(f"ix_{table}_{column}", table, [column])
    op.create_table(
        "unstudied",
        sa.Column("entry_id", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("entry_id", name="pk_unstudied"),
        sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name="fk_unstudied_entry_id", ondelete="CASCADE"),
    )
    op.execute("INSERT INTO unstudied (entry_id) SELECT id FROM entries WHERE year IS NOT NULL AND status <> 'deleted'")


def _take_labelled_files() -> None:
    op.create_table(
        "labelled_files",
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("id", "sentences")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "checksum")),
        sa.Column("added_on", sa.Date, nullable=False),
        sa.Column("records", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_labelled_files"),
    )


def _learn_the_office() -> None:
    op.add_column("destinations", sa.Column("duties", sa.Text, nullable=False, server_default=""))
    op.create_table(
        "past_files",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("learned_on", sa.Date, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_past_files"),
    )
    op.create_table(
        "past_rows",
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("id", "past_file_id")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("destination", "subject", "issuer", "subject_key")),
        sa.PrimaryKeyConstraint("id", name="pk_past_rows"),
        sa.ForeignKeyConstraint(
            ["past_file_id"], ["past_files.id"], name="fk_past_rows_past_file_id", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "verdicts",
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("id", "entry_id")),
        sa.Column("suggested", sa.Text, nullable=False),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("sure", "changed")),
        sa.PrimaryKeyConstraint("id", name="pk_verdicts"),
        sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name="fk_verdicts_entry_id", ondelete="CASCADE"),
    )
    for table, column in (("past_rows", "past_file_id"), ("past_rows", "subject_key"), ("verdicts", "entry_id")):
        op.create_index(f"ix_{table}_{column}", table, [column])


def _index_for_reports() -> None:
    op.drop_index("ix_entries_arrived", "entries")
    for table, columns in (
        ("entries", ["arrived", "year", "status", "lead_id", "suggested_id", "lead_name"]),
        ("entries", ["meeting"]),
        ("pieces", ["closed_on", "unit_id", "due", "outcome", "unit_name"]),
    ):
        op.create_index(f"ix_{table}_{'_'.join(columns)}", table, columns)


def _keep_stacks() -> None:
    op.create_table(
        "stacks",
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("id", "entry_id")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "checksum")),
        sa.PrimaryKeyConstraint("id", name="pk_stacks"),
        sa.ForeignKeyConstraint(["entry_id"], ["entries.id"], name="fk_stacks_entry_id", ondelete="CASCADE"),
    )
    for column in ("entry_id", "checksum"):
        op.create_index(f"ix_stacks_{column}", "stacks", [column])


def _remember_names() -> None:
    """The corrections that are already there are gone through when the workspace is opened."""
    op.add_column("predictions", sa.Column("amended", sa.LargeBinary))
    op.create_table(
        "remembered_names",
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("id", "correction_id")),
        sa.Column("words", sa.Text, nullable=False),
        *(sa.Column(name, sa.Text) for name in ("label", "word_before", "word_after")),
        sa.Column("forgotten", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_remembered_names"),
        sa.ForeignKeyConstraint(
            ["correction_id"], ["corrections.id"], name="fk_remembered_names_correction_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_remembered_names_correction_id", "remembered_names", ["correction_id"])
    if op.get_bind().scalar(sa.text("SELECT count(*) FROM corrections")):
        op.execute("INSERT INTO settings (key, version, value) VALUES ('old_corrections', 1, 'true')")


def _part_plans_from_investment() -> None:
    """One subject has become two, and a unit that had it goes on getting the letters of both."""
    units = sa.table("destinations", sa.column("id"), sa.column("subjects", sa.JSON))
    for unit_id, subjects in op.get_bind().execute(sa.select(units)).all():
        if "public-investment" in subjects:
            op.execute(units.update().where(units.c.id == unit_id).values(subjects=[*subjects, "economic-plans"]))
