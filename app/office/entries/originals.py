"""Keeps the stored files and the rows that refer to them in step."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

from sqlalchemy import Connection, select

from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import queue
from app.store.files import StorageError
from app.store.rows.entry import Entry
from app.store.tables import assignments, files, pieces, stacks
from nlp.messages import UserError

_REFERENCES = (files.c.checksum, assignments.c.slip, pieces.c.answer_checksum, stacks.c.checksum)


@contextmanager
def keep_originals(
    workspace: Workspace, contents: Sequence[bytes], action: Action | None = None, entry: Entry | None = None
) -> Iterator[tuple[Connection, list[str]]]:
    """Copies files in, then opens the transaction that is to refer to them. The program's own step has no action."""
    if action:
        workspace.require(action, entry)
    checksums = list(map(workspace.originals.keep, contents))
    transaction = workspace.acting(action, entry) if action else workspace.database.writing()
    try:
        with transaction as connection:
            for checksum, data in zip(checksums, contents, strict=True):
                if not workspace.originals.path(checksum).exists():  # a deletion came in between
                    workspace.originals.keep(data)
            yield connection, checksums
    except (queue.Withdrawn, UserError):
        with suppress(StorageError):
            drop_unused(workspace, checksums)
        raise


def drop_unused(workspace: Workspace, checksums: Iterable[str]) -> None:
    """In a transaction of its own, after the one that dropped the references is safe."""
    with workspace.database.writing() as connection:
        for checksum in checksums:
            uses = (select(column).where(column == checksum) for column in _REFERENCES)
            if not any(map(connection.scalar, uses)):
                workspace.originals.remove(checksum)
