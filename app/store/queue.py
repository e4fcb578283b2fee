"""Background work, as rows that any number of workers take turns on.

A worker holds a job by a lease that it renews. When it dies the lease runs out and another takes the job. Results are
written in the transaction that removes the job, so a worker that was only slow cannot write them a second time.
"""

import uuid
from collections.abc import Collection
from typing import Literal, get_args

from msgspec import Struct
from sqlalchemy import BigInteger, Connection, case, cast, delete, exists, func, insert, literal, or_, select, update

from app.store.database import Database
from app.store.rows.entry import UNDECIDED
from app.store.tables import entries, jobs

Kind = Literal["admit", "read", "admit_scan", "admit_long_scan", "reconsider", "relearn"]
KINDS: tuple[Kind, ...] = get_args(Kind)  # in the turn that a lone worker gives them: what is quick and new goes first
ADMITTING: tuple[Kind, ...] = ("admit", "admit_scan", "admit_long_scan")
# "reconsider" follows a new model or rule. "relearn" follows a person's decision on another entry: it tags nothing,
# and stores nothing unless the entry would now go elsewhere, or be more or less sure.
# Each lane has a thread of its own, so that no file waits for its number behind one that is much slower.
LANES: tuple[tuple[Kind, ...], ...] = (
    ("admit",),
    ("admit_scan",),
    ("admit_long_scan",),
    ("read", "reconsider", "relearn"),
)

LONGEST_LEASE = 60  # seconds

_NOW = cast(func.extract("epoch", func.now()), BigInteger)
# A lease that ends later than any can was taken under a clock that has since been set back.
_UNLEASED = or_(jobs.c.leased_until <= _NOW, jobs.c.leased_until > _NOW + 2 * LONGEST_LEASE)
_TURN = case({kind: turn for turn, kind in enumerate(KINDS)}, value=jobs.c.kind)


class Withdrawn(Exception):
    """The job was cancelled, replaced, or given to another worker."""


class Job(Struct, frozen=True):
    entry_id: int
    kind: Kind
    token: str
    attempts: int


def put(connection: Connection, entry_id: int, kind: Kind, host: str | None = None, batch: str | None = None) -> None:
    """An entry has one job at most: this replaces an earlier one."""
    withdraw(connection, entry_id)
    connection.execute(insert(jobs).values(entry_id=entry_id, kind=kind, host=host, batch=batch))


def put_for_undecided(connection: Connection, kind: Kind, among: Collection[int] | None = None) -> None:
    """Gives a job to each undecided entry that has none. A "relearn" is replaced, as it may be half done."""
    undecided = select(entries.c.id).where(entries.c.status.in_(UNDECIDED))
    if among is not None:
        undecided = undecided.where(entries.c.id.in_(among))
    connection.execute(delete(jobs).where(jobs.c.kind == "relearn", jobs.c.entry_id.in_(undecided)))
    idle = undecided.where(entries.c.id.not_in(select(jobs.c.entry_id))).add_columns(literal(kind))
    connection.execute(insert(jobs).from_select(["entry_id", "kind"], idle))


def withdraw(connection: Connection, entry_id: int) -> None:
    connection.execute(delete(jobs).where(jobs.c.entry_id == entry_id))


def take(database: Database, host: str, lease: int, kinds: tuple[Kind, ...]) -> Job | None:
    """Leases the next job that this machine can do, for `lease` seconds: at most LONGEST_LEASE."""
    earlier = jobs.alias()
    free = (
        select(jobs.c.id, jobs.c.entry_id, jobs.c.kind, jobs.c.attempts)
        .where(_UNLEASED, jobs.c.kind.in_(kinds), or_(jobs.c.host.is_(None), jobs.c.host == host))
        .where(~exists().where(earlier.c.batch == jobs.c.batch, earlier.c.id < jobs.c.id))
        .order_by(_TURN, jobs.c.id)
        .limit(1)
    )
    with database.reading() as connection:  # an idle worker must not keep taking SQLite's write lock
        if not connection.execute(free).first():
            return None
    with database.transaction() as connection:
        if not (row := connection.execute(free.with_for_update(skip_locked=True, of=jobs)).first()):
            return None
        job = Job(row.entry_id, row.kind, uuid.uuid4().hex, row.attempts + 1)
        connection.execute(
            update(jobs)
            .where(jobs.c.id == row.id)
            .values(token=job.token, attempts=job.attempts, leased_until=_NOW + lease, progress=0)
        )
    return job


def renew(database: Database, job: Job, lease: int, progress: float) -> bool:
    """False once the job is no longer this worker's."""
    return _change(database, job, leased_until=_NOW + lease, progress=progress)


def give_back(database: Database, job: Job) -> None:
    """For a stop that is not the document's fault, and so does not count as an attempt."""
    _change(database, job, token=None, leased_until=0, attempts=job.attempts - 1, progress=0)


def move(database: Database, job: Job, kind: Kind) -> None:
    """Gives a job back as another kind. It then waits only for those of its batch that were moved the same way."""
    batch = jobs.c.batch + f" {kind}"
    _change(database, job, kind=kind, batch=batch, token=None, leased_until=0, attempts=0, progress=0)


def kind_for(connection: Connection, entry_id: int) -> Kind | None:
    """Returns the kind of the entry's job, or None where it has none."""
    kind: Kind | None = connection.scalar(select(jobs.c.kind).where(jobs.c.entry_id == entry_id))
    return kind


def finish(connection: Connection, job: Job) -> None:
    """Call this first in the transaction that writes the job's result."""
    if not connection.execute(delete(jobs).where(jobs.c.entry_id == job.entry_id, jobs.c.token == job.token)).rowcount:
        raise Withdrawn


def waiting(connection: Connection, host: str | None = None, kinds: tuple[Kind, ...] | None = None) -> int:
    """How many jobs are left, those in hand included."""
    query = select(func.count()).select_from(jobs)
    if host:
        query = query.where(or_(jobs.c.host.is_(None), jobs.c.host == host))
    if kinds:
        query = query.where(jobs.c.kind.in_(kinds))
    return connection.execute(query).scalar_one()


def _change(database: Database, job: Job, **values: object) -> bool:
    mine = update(jobs).where(jobs.c.entry_id == job.entry_id, jobs.c.token == job.token)
    with database.transaction() as connection:
        return bool(connection.execute(mine.values(**values)).rowcount)
