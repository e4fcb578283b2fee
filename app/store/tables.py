"""The tables. Any change here needs a migration; a test compares the two.

Rows that people edit have a `version`. Times are UTC. Paths inside the workspace are relative to it.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Row,
    Table,
    Text,
    UniqueConstraint,
)

from app.store.packing import MessageText

AnyRow = Row[*tuple[Any, ...]]

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _required(name: str, kind: Any, default: object = None, index: bool = False) -> Column[Any]:
    return Column(name, kind, nullable=False, default=default, index=index)


def _id() -> Column[int]:
    return Column("id", Integer, primary_key=True)


def _part_of(table: str, name: str) -> Column[int]:
    return Column(name, ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False, index=True)


counters = Table("counters", metadata, Column("name", Text, primary_key=True), _required("value", BigInteger))

settings = Table(
    "settings",
    metadata,
    Column("key", Text, primary_key=True),
    _required("version", Integer, 1),
    _required("value", JSON),
)

people = Table(
    "people",
    metadata,
    Column("login", Text, primary_key=True),
    _required("version", Integer, 1),
    _required("name", Text),
    _required("role", Text),
    Column("unit", Text),  # a destination's id
    Column("fields", JSON),  # a leader's: the units and subjects that they oversee
)

# One line of the inbox and, once it has arrived, of the register. The header is as corrected.
entries = Table(
    "entries",
    metadata,
    _id(),
    _required("version", Integer, 1),
    _required("status", Text),
    Column("cause", MessageText),  # why it is held, or why its dispatch is pending
    _required("waived", JSON, ()),  # the program's findings that a person has overruled
    Column("duplicate_of", Integer),
    Column("file_name", Text),
    _required("added_by", Text),
    _required("arrived", Date),
    Column("year", Integer),  # set when it enters the register
    Column("number", Integer),  # from our counter
    Column("their_number", Text),  # from the office's official system, in companion mode
    Column("kind", Text),
    Column("symbol", Text),  # số, ký hiệu
    Column("symbol_key", Text, index=True),
    Column("issued", Date),
    Column("issuer", Text),
    Column("issuer_key", Text),
    Column("subject", Text),
    _required("urgency", Integer, 0),
    _required("doubtful", JSON, ()),  # the header fields that the clerk must check
    Column("lead_id", Text),  # suggested until a person decides
    Column("lead_name", Text),
    Column("confidence", Float),
    Column("due", Date),
    Column("meeting", Date),
    Column("suggested_id", Text),  # what was on offer when a person decided
    Column("leader", Text),
    Column("instruction", Text),
    Column("sent_on", Date),
    Column("received_by", Text),
    Column("note", Text),
    Column("prediction_id", Integer),  # the one that corrections are laid over; fixed once reviewed
    _required("reviewed", Boolean, False),
    UniqueConstraint("year", "number"),
    UniqueConstraint("year", "their_number"),
    # Each holds what the filters and the overview ask for, so that they need not touch the wide rows.
    Index(None, "status", "due", "urgency", "lead_id", "arrived"),
    Index(None, "lead_id", "status", "lead_name", "suggested_id", "arrived"),
    Index(None, "arrived", "year", "status", "lead_id", "suggested_id", "lead_name"),
    Index(None, "meeting"),
    sqlite_autoincrement=True,  # the id of a dismissed entry must never come to mean another one
)

files = Table(
    "files",
    metadata,
    _id(),
    _part_of("entries", "entry_id"),
    _required("position", Integer),  # 0 for the main file
    _required("name", Text),
    Column("host", Text),  # with `source` and `member`, where it lies until it is taken in
    Column("source", LargeBinary),  # a path need not be valid Unicode
    Column("member", Integer),  # its place in a ZIP archive
    Column("checksum", Text, index=True),  # set once the original is kept
    Column("size", BigInteger),
    Column("screened", Text),  # the checksum of what was looked through for a stamp
)

# The file from which an entry was split, and the parcel that carried it. Each of its letters has a row.
stacks = Table(
    "stacks",
    metadata,
    _id(),
    _part_of("entries", "entry_id"),
    _required("name", Text),
    _required("checksum", Text, index=True),
)

# What a clerk has marked secret, so that it is held if it comes again: a file, a line of the register, or both.
secrets = Table("secrets", metadata, _id(), Column("checksum", Text, index=True), Column("entry_id", Integer))

readings = Table("readings", metadata, _id(), _part_of("files", "file_id"), _required("document", LargeBinary))

# What a model found in one reading. Only `amended` ever changes.
predictions = Table(
    "predictions",
    metadata,
    _id(),
    _part_of("readings", "reading_id"),
    _required("model", Text),
    _required("spans", LargeBinary),
    Column("amended", LargeBinary),  # the spans with the remembered names, where those changed any
)

# What people changed, step by step.
corrections = Table(
    "corrections",
    metadata,
    _id(),
    _part_of("entries", "entry_id"),
    Column("reading_id", ForeignKey("readings.id", ondelete="CASCADE"), index=True),  # none for header fields
    _required("change", JSON),
    _required("undone", Boolean, False),
)

# What each correction says of a name. See nlp.tagging.remembered.
remembered_names = Table(
    "remembered_names",
    metadata,
    _id(),
    _part_of("corrections", "correction_id"),
    _required("words", Text),
    Column("label", Text),
    Column("word_before", Text),
    Column("word_after", Text),
    _required("forgotten", Boolean, False),  # by an admin
)

suggestions = Table(
    "suggestions",
    metadata,
    Column("entry_id", ForeignKey("entries.id", ondelete="CASCADE"), primary_key=True),
    _required("decision", JSON),
    Column("parts", JSON),  # a decision for each; format 0001 stored none
    Column("model", Text),
    _required("rules", Text),
    _required("topic", JSON),  # what `precedents` will hold if a person confirms
)

# The tasks, deadlines and questions of files that came after the dispatch, while they wait for a person.
late_findings = Table(
    "late_findings",
    metadata,
    Column("entry_id", ForeignKey("entries.id", ondelete="CASCADE"), primary_key=True),
    _required("found", JSON),
)

# Decisions that a person confirmed, from which routing learns.
precedents = Table(
    "precedents",
    metadata,
    _id(),
    _part_of("entries", "entry_id"),
    _required("destination", Text),
    _required("topic", JSON),
)

# A past register or tracking sheet that routing has learned from.
past_files = Table("past_files", metadata, _id(), _required("name", Text), _required("learned_on", Date))

past_rows = Table(
    "past_rows",
    metadata,
    _id(),
    _part_of("past_files", "past_file_id"),
    _required("destination", Text),
    _required("subject", Text),
    _required("issuer", Text),
    _required("subject_key", Text, index=True),
)

# A file that was labelled elsewhere, for retraining to learn from.
labelled_files = Table(
    "labelled_files",
    metadata,
    _id(),
    _required("name", Text),
    _required("added_on", Date),
    _required("checksum", Text),  # of its texts, without their labels
    _required("sentences", Integer),
    _required("records", LargeBinary),
)

# What became of each letter's suggested lead.
verdicts = Table(
    "verdicts",
    metadata,
    _id(),
    _part_of("entries", "entry_id"),
    _required("suggested", Text),
    _required("sure", Boolean),
    _required("changed", Boolean),
)

# The numbered documents that an entry cites.
citations = Table(
    "citations",
    metadata,
    _id(),
    _part_of("entries", "entry_id"),
    _required("symbol_key", Text, index=True),
    Column("issued", Date),
)

# Which documents each file of an entry is and cites, by number and place. See routing_rules.laws.identity.
mentions = Table(
    "mentions",
    metadata,
    _id(),
    _part_of("entries", "entry_id"),
    _required("position", Integer),  # of the file
    _required("own", Boolean),  # the file is that document; otherwise it cites it
    _required("series", Text, index=True),
    Column("issued", Date),
    _required("sure", Boolean),
)

# What each file of an entry teaches about a law.
lessons = Table(
    "lessons",
    metadata,
    _id(),
    _part_of("entries", "entry_id"),
    _required("position", Integer),
    _required("key", Text, index=True),
    Column("name", Text, index=True),  # of a law that is cited by name
    _required("law", JSON),
    _required("rejected", Boolean, False),  # by an admin; such a row outlasts a new reading
)

# Entries whose `mentions` and `lessons` are still to be worked out.
unstudied = Table(
    "unstudied", metadata, Column("entry_id", ForeignKey("entries.id", ondelete="CASCADE"), primary_key=True)
)

# Whom a person gave an entry to, and how far its delivery has come.
assignments = Table(
    "assignments",
    metadata,
    _id(),
    _part_of("entries", "entry_id"),
    _required("destination_id", Text),
    _required("name", Text),
    _required("role", Text),
    Column("due", Date),
    _required("state", Text, index=True),
    _required("reached", Boolean, False),  # whether a recall must succeed in this folder
    Column("cause", MessageText),
    _required("host", Text),  # the desk that confirmed, which alone takes it up again after a crash
    _required("folder", Text),
    _required("packet", Text),  # the name of this document's own folder in there
    Column("email", Text),
    _required("slip", Text, index=True),  # a checksum
    Column("changes", JSON),  # sentences that tell the destination what has changed since the dispatch
    Column("removable", JSON),  # during a recall, the checksums of all that we may have put in the packet
    Column("sought", JSON),  # those that the recall must find there, and has not found yet
)

# One unit's piece of work on a dispatched entry: one of its tasks, or the whole of it.
pieces = Table(
    "pieces",
    metadata,
    _id(),
    _part_of("entries", "entry_id"),
    _required("version", Integer, 1),
    _required("unit_id", Text),
    _required("unit_name", Text),
    _required("role", Text),
    Column("task", Text),  # its words; none for the whole document
    Column("task_key", Text),  # where its words stand
    Column("due", Date),
    Column("cycle", JSON),
    Column("cycle_day", Date),  # the cycle's own day for this round, wherever a person has moved `due`
    _required("given_on", Date),
    _required("state", Text),
    Column("person", Text),  # the login of whoever has it in hand
    Column("note", Text),  # the latest word on its progress
    Column("asked", Text),  # "time" or "unit", until the request is answered
    Column("asked_due", Date),
    Column("asked_unit", Text),  # the id of the unit that should have it instead
    Column("asked_reason", Text),
    Column("closed_on", Date),
    Column("closed_in", Integer),  # the entry's version then, which tells the pieces that were closed together
    Column("outcome", Text),  # none where format 0001 closed it
    Column("answer_symbol", Text),
    Column("answer_issued", Date),
    Column("answer_name", Text),
    Column("answer_checksum", Text, index=True),
    Index(None, "unit_id", "state", "due"),
    Index(None, "state", "due"),
    Index(None, "state", "closed_on"),
    Index(None, "closed_on", "unit_id", "due", "outcome", "unit_name"),  # all that the on-time rate reads
)

events = Table(
    "events",
    metadata,
    _id(),
    Column("entry_id", ForeignKey("entries.id", ondelete="CASCADE"), index=True),
    _required("at", DateTime),
    Column("person", Text),  # none for the program's own steps
    _required("action", Text),
    _required("text", MessageText),
    Column("model", Text),  # with `rules`, what made the suggestion
    Column("rules", Text),
)

jobs = Table(
    "jobs",
    metadata,
    _id(),
    Column("entry_id", ForeignKey("entries.id", ondelete="CASCADE"), nullable=False, unique=True),
    _required("kind", Text),
    Column("host", Text),  # the only machine that can do it
    Column("batch", Text, index=True),  # the jobs of one batch run one after another
    Column("token", Text),
    _required("leased_until", BigInteger, 0),  # in seconds, by the database's clock
    _required("attempts", Integer, 0),
    _required("progress", Float, 0),
)

# Files of watched folders that were queued once and stay where they are.
seen_files = Table("seen_files", metadata, Column("fingerprint", Text, primary_key=True))


def _admins_table(name: str, key: Column[Any], *columns: Column[Any]) -> Table:
    """`origin` is seed, changed (a seed that an admin changed), removed (likewise) or admin."""
    return Table(name, metadata, key, _required("version", Integer, 1), _required("origin", Text), *columns)


def _texts(*names: str) -> list[Column[Any]]:
    return [_required(name, Text) for name in names]


destinations = _admins_table(
    "destinations",
    Column("id", Text, primary_key=True),
    *_texts("name", "folder", "email"),
    _required("unit", Boolean),
    _required("aliases", JSON),
    _required("subjects", JSON),
    _required("active", Boolean),
    _required("position", Integer),
    Column("duties", Text, nullable=False, server_default=""),
)

rules = _admins_table(
    "rules",
    Column("id", Text, primary_key=True),
    *_texts("destination", "agency", "citation", "sector", "keyword", "issuer", "kind", "role"),
    _required("priority", Integer),
    _required("active", Boolean),
)

delegations = _admins_table(
    "delegations",
    Column("id", Text, primary_key=True),
    *_texts("to", "code", "title", "sector", "basis"),
    Column("since", Date),
    Column("until", Date),
)

calendar_days = _admins_table(
    "calendar_days", Column("day", Date, primary_key=True), _required("working", Boolean), *_texts("name")
)

# Names that the directory does not know. `agency` is empty until an admin links one.
agency_names = _admins_table("agency_names", Column("name", Text, primary_key=True), *_texts("agency"))

catalogue = Table("catalogue", metadata, _id(), *_texts("code", "title", "sector"), _required("agencies", JSON))

# Rows that an admin corrected or imported. Each stands in place of the bundled table's.
laws = Table(
    "laws",
    metadata,
    Column("key", Text, primary_key=True),
    _required("version", Integer, 1),
    Column("name", Text, index=True),
    _required("law", JSON),
    _required("saved_on", Date),
)
